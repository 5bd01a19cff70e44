"""The option `threads=N` of the built-in adapters. Without it a runtime chooses for itself, as for its users."""

from __future__ import annotations

from collections.abc import Mapping

from opconform.backends.adapter import Unavailable

_MOST = 1024


def thread_count(settings: Mapping[str, str]) -> int | None:
    """The number of threads that was asked for, or None. Raises Unavailable if it is no such number."""
    if not (text := settings.get("threads")):
        return None
    if text not in map(str, range(1, _MOST + 1)):
        raise Unavailable(f"threads={text}: give a whole number from 1 to {_MOST}, or leave it out")
    return int(text)
