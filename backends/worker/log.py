"""What a backend prints goes into a pipe, of which only the head and the end are kept. So it fills no disk."""

from __future__ import annotations

import contextlib
import os

_KEPT = 2000  # bytes, at each end
_GAP = b"\n...\n"
_NEW_PAGE = b"\0\f\0"
_CHUNK = 1 << 16
_MOST_CHUNKS = 32  # at a time, which is more than a pipe holds, so that a flood cannot keep its reader


def forget_words() -> None:
    """Starts a new page: the reader drops what was printed before."""
    with contextlib.suppress(OSError):
        os.write(2, _NEW_PAGE)


class Log:
    """The reading end."""

    def __init__(self, descriptor: int) -> None:
        os.set_blocking(descriptor, False)
        self.descriptor, self._page = descriptor, b""
        self.ended = False

    def drain(self) -> bool:
        """Says whether anything was printed."""
        printed = False
        with contextlib.suppress(BlockingIOError):
            for _ in range(_MOST_CHUNKS):
                chunk = os.read(self.descriptor, _CHUNK)
                self.ended = not chunk
                if self.ended:
                    break
                printed = printed or len(chunk) > len(_NEW_PAGE) * chunk.count(_NEW_PAGE)
                page = (self._page + chunk).rpartition(_NEW_PAGE)[2]
                self._page = page if len(page) <= 2 * _KEPT + len(_GAP) else page[:_KEPT] + _GAP + page[-_KEPT:]
        return printed

    def last_words(self) -> str:
        self.drain()
        return self._page.decode(errors="backslashreplace").strip()
