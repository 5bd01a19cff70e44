"""What a backend prints. It goes into a pipe, of which only the head and the end are kept, so it fills no disk."""

from __future__ import annotations

import contextlib
import os

NAP_SECONDS = 0.02  # for a reader that has found only markers, or the start of every step would wake it
_KEPT = 2000  # bytes, at each end
_GAP = b"\n...\n"
_MARKER = b"\0\f\0"  # the reader drops all that came before it
_CHUNK = 1 << 16
_MOST_CHUNKS = 32  # read at a time: more than a pipe holds, and yet a flood cannot hold the reader for ever


def forget_printed() -> None:
    """Has the reader drop what was printed so far, so that a death is shown with the output of its own step alone."""
    with contextlib.suppress(OSError):
        os.write(2, _MARKER)


class Printout:
    """The head and the end of what was printed since the last marker."""

    def __init__(self) -> None:
        self._kept = b""

    def add(self, chunk: bytes) -> bool:
        """Takes what has come out of the pipe. Returns whether that was anything but markers."""
        kept = (self._kept + chunk).rpartition(_MARKER)[2]
        self._kept = kept if len(kept) <= 2 * _KEPT + len(_GAP) else kept[:_KEPT] + _GAP + kept[-_KEPT:]
        return len(chunk) > len(_MARKER) * chunk.count(_MARKER)

    def text(self) -> str:
        return self._kept.decode(errors="backslashreplace").replace("\r\n", "\n").strip()


class PrintLog:
    """The reading end of the pipe, for a process that can poll it."""

    def __init__(self, descriptor: int) -> None:
        os.set_blocking(descriptor, False)
        self.descriptor, self._printout = descriptor, Printout()
        self.ended = False  # every writer has closed the pipe

    def drain(self) -> bool:
        """Reads what is in the pipe. Returns whether that was anything but markers."""
        printed = False
        with contextlib.suppress(BlockingIOError):
            for _ in range(_MOST_CHUNKS):
                chunk = os.read(self.descriptor, _CHUNK)
                self.ended = not chunk
                if self.ended:
                    break
                printed |= self._printout.add(chunk)
        return printed

    def text(self) -> str:
        """The head and the end of what was printed since the last marker."""
        self.drain()
        return self._printout.text()
