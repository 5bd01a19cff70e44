"""Forking, and leaving no descendant behind."""

from __future__ import annotations

import contextlib
import ctypes
import mmap
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from opconform.backends.worker.channel import readable
from opconform.backends.worker.log import PrintLog
from opconform.backends.worker.messages import Exited

_PR_SET_CHILD_SUBREAPER = 36


def exit_after(work: Callable[[], object]) -> NoReturn:
    """Does the work, and ends the process without running the clean-up that it has inherited from its parent."""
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


def has_other_threads() -> bool:
    """Whether the process has more than one thread. True where the system does not say."""
    return len(list(Path("/proc/self/task").glob("*"))) != 1


def run_steps_in_fork(
    begin: Callable[[], object], steps: Sequence[Callable[[], object]], *, on_new_thread: bool = False
) -> tuple[int, Exited]:
    """Calls `begin` and then each step in a fork. Returns how many steps that finished, and how it ended.

    A fork has only the thread that made it. A runtime that keeps a pool for that thread would wait for ever for the
    pool's lost threads, but starts another pool `on_new_thread`.
    """
    with mmap.mmap(-1, 8) as finished:
        reading, writing = os.pipe()

        def work() -> None:
            os.dup2(writing, 1)
            os.dup2(writing, 2)
            begin()
            for count, step in enumerate(steps, start=1):
                step()
                finished[:] = count.to_bytes(8, "little")

        if (pid := os.fork()) == 0:
            exit_after(partial(_on_new_thread, work) if on_new_thread else work)
        os.close(writing)
        exited = _wait_and_listen(pid, reading)
        return int.from_bytes(finished[:], "little"), exited


def _on_new_thread(work: Callable[[], object]) -> None:
    thread = threading.Thread(target=exit_after, args=[work])
    thread.start()
    thread.join()


def _wait_and_listen(pid: int, pipe: int) -> Exited:
    """Waits for a child, and reads what it prints. The pipe need not end with it: its own children may hold that."""
    log = PrintLog(pipe)
    try:
        while not (ended := os.waitpid(pid, 0 if log.ended else os.WNOHANG))[0]:
            readable([pipe], 0.05)
            log.drain()
        return Exited(os.waitstatus_to_exitcode(ended[1]), log.text())
    finally:
        os.close(pipe)


def adopt_orphans() -> None:
    """On Linux, makes a descendant whose parent dies this process's child, even if it has left its group."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def kill_tree(child: int) -> int:
    """Kills a child, its process group and every orphan. Returns its exit status, negative for a signal."""
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    while has_children() and _kill_children():  # each may leave orphans of its own
        pass
    return status


def has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except (ChildProcessError, AttributeError):  # macOS lacks waitid, and adopts none
        return False
    return True


def _kill_children() -> int:
    """Kills this process's children and waits for them. Returns how many there were."""
    killed = 0
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            parent = int((folder / "stat").read_bytes().rpartition(b")")[2].split()[1])
            if parent == os.getpid():
                os.kill(int(folder.name), signal.SIGKILL)
                os.waitpid(int(folder.name), 0)
                killed += 1
    return killed
