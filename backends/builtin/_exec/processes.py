"""A runner's processes on this machine. Its descendants can be found only on Linux."""

from __future__ import annotations

import contextlib
import mmap
import os
import signal
from pathlib import Path


def with_descendants(pid: int) -> list[int]:
    children: dict[int, list[int]] = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            parent = int(stat.read_bytes().rpartition(b")")[2].split()[1])
            children.setdefault(parent, []).append(int(stat.parent.name))
    members = [pid]
    for member in members:
        members += children.get(member, [])
    return members


def largest_mib(pid: int) -> float:
    """The resident memory of the process, or of its largest descendant if that has more."""
    pages = [0]
    for member in with_descendants(pid):
        with contextlib.suppress(OSError):
            pages.append(int(Path(f"/proc/{member}/statm").read_text().split()[1]))
    return max(pages) * mmap.PAGESIZE / 2**20


def kill(pid: int) -> None:
    """Kills the process and its descendants."""
    for member in with_descendants(pid):
        with contextlib.suppress(OSError):
            os.kill(member, getattr(signal, "SIGKILL", signal.SIGTERM))
