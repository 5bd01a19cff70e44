"""The most resident memory that this process has had. A worker's environment need not have psutil."""

from __future__ import annotations

import ctypes
import sys
from functools import cache
from typing import Any

_inherited_mib = 0.0


def forget_inherited_peak() -> None:
    """Ignores the peak that a new program may inherit from its parent. Call this before the program has grown."""
    global _inherited_mib
    _inherited_mib = _recorded_peak_mib()


def peak_mib() -> float:
    """This process's peak resident memory. 0 if the system does not say, or if an inherited peak hides it."""
    peak = _recorded_peak_mib()
    return peak if peak > _inherited_mib else 0.0


if sys.platform == "win32":

    def _recorded_peak_mib() -> float:
        # PROCESS_MEMORY_COUNTERS is two 32-bit numbers and then eight sizes, of which the first is the peak.
        counters = ctypes.create_string_buffer(8 + 8 * ctypes.sizeof(ctypes.c_size_t))
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, len(counters))
        return ctypes.c_size_t.from_buffer(counters, 8).value / 2**20

else:

    def _recorded_peak_mib() -> float:
        if (resource := _resource()) is None:
            return 0.0
        per_mib = 2**20 if sys.platform == "darwin" else 2**10
        return float(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / per_mib)


@cache
def _resource() -> Any:
    try:
        import resource
    except ImportError:
        return None
    return resource
