"""Forking, and leaving no descendant behind."""

from __future__ import annotations

import contextlib
import ctypes
import mmap
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from opconform.backends.worker.channel import readable
from opconform.backends.worker.log import Log

_PR_SET_CHILD_SUBREAPER = 36


def leave_after(work: Callable[[], object]) -> NoReturn:
    """The whole life of a fork."""
    status = 1
    try:
        work()
        status = 0
    except (EOFError, ConnectionError):  # the main process has gone
        status = 0
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else 1
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def _run_in_fork(work: Callable[[], object]) -> tuple[int, str]:
    """Its exit status and its last words."""
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        os.dup2(writing, 1)
        os.dup2(writing, 2)
        leave_after(work)
    os.close(writing)
    log = Log(reading)
    try:
        while not (ended := os.waitpid(pid, 0 if log.ended else os.WNOHANG))[0]:
            readable([reading], 0.05)
            log.drain()
        return os.waitstatus_to_exitcode(ended[1]), log.last_words()
    finally:
        os.close(reading)


def run_steps_in_fork(steps: Sequence[Callable[[], object]]) -> tuple[int, int, str]:
    """How many of them it finished, its exit status and its last words."""
    with mmap.mmap(-1, 8) as finished:

        def work() -> None:
            for count, step in enumerate(steps, start=1):
                step()
                finished[:] = count.to_bytes(8, "little")

        status, words = _run_in_fork(work)
        return int.from_bytes(finished[:], "little"), status, words


def adopt_orphans() -> None:
    """On Linux, a descendant whose parent dies becomes this process's child, even if it has left its group."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def end(child: int) -> int:
    """Kills a child, its process group and every orphan. Returns its exit status, negative for a signal."""
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    while has_children() and [orphan for orphan in _children() if _reap(orphan)]:
        pass
    return status


def has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except (ChildProcessError, AttributeError):  # macOS lacks waitid, and adopts none
        return False
    return True


def _reap(child: int) -> bool:
    try:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
    except OSError:
        return False
    return True


def _children() -> Iterator[int]:
    for file in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if int((file / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                yield int(file.name)
