"""Filling fresh memory with one byte, so that a read of uninitialised memory gives the same wrong value in each run.

This is glibc's own debugging aid. With another C library nothing is filled.
"""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# It reads as 90 in int8, 203.25 in float16 and 1.5e16 in float32: in no dtype as 0, 1, NaN or an extreme, which an
# empty reduction may rightly give. Freed memory is filled with its complement.
FRESH_BYTE = 0x5A
_M_PERTURB = -6
_NO_THREAD_CACHE = "glibc.malloc.tcache_count=0"  # a small block from that cache is handed out unfilled
_mallopt = getattr(ctypes.CDLL(None), "mallopt", None) if sys.platform == "linux" else None


def starting_environment(environment: Mapping[str, str]) -> dict[str, str]:
    """The environment in which a process has to start for `poison` to reach every block."""
    tunables = filter(None, [_NO_THREAD_CACHE, environment.get("GLIBC_TUNABLES")])
    return {**environment, "GLIBC_TUNABLES": ":".join(tunables)}


def poison(on: bool) -> None:
    """Switches the filling on or off, for this process and for the programs that it starts from now on."""
    setting = FRESH_BYTE ^ 0xFF if on else 0
    os.environ["MALLOC_PERTURB_"] = str(setting)
    if _mallopt is not None:
        _mallopt(_M_PERTURB, setting)


@contextmanager
def unpoisoned() -> Iterator[None]:
    """Suspends the filling, for a step in which a runtime reads freed memory and would get nowhere with it."""
    was_on = os.environ.get("MALLOC_PERTURB_", "0") != "0"
    poison(False)
    try:
        yield
    finally:
        poison(was_on)
