"""Finding the files of code that make up a runner on this machine. It works only on Linux."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from opconform.backends.builtin._exec.processes import with_descendants

_LINKS = ("ssh", "adb")  # what these run is elsewhere, and their own files, such as keys, are no part of it
_LAG_SECONDS = 0.02  # by which the clock that stamps files may be behind


def code_of(pid: int, started: float) -> list[str]:
    """The programs and libraries of a process and its descendants, and the files on their command lines.

    A file that has been written since they `started`, such as a log, is left out.
    """
    code = []
    for file in {file for member in with_descendants(pid) for file in _files_of(Path(f"/proc/{member}"))}:
        with contextlib.suppress(OSError):  # most words of a command name no file
            if file.is_file() and not started - _LAG_SECONDS <= file.stat().st_mtime <= time.time():
                code.append(os.path.normpath(file))
    return sorted(code)


def _files_of(process: Path) -> Iterator[Path]:
    with contextlib.suppress(OSError):  # it has ended, or is another user's
        if (process / "exe").readlink().name in _LINKS:
            return
        folder = (process / "cwd").readlink()
        yield from (folder / word for word in os.fsdecode((process / "cmdline").read_bytes()).split("\0")[1:])
        rows = (line.split(maxsplit=5) for line in os.fsdecode((process / "maps").read_bytes()).splitlines())
        yield from (Path(row[5]) for row in rows if len(row) == 6 and "x" in row[1] and row[5].startswith("/"))
