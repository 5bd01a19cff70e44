"""Ending a program with all that it has started, in the same way on Linux, macOS and Windows.

A process whose parent has died can no longer be found by its ancestry. So the program gets a mark, a variable in its
environment that its descendants inherit.
"""

import os
import subprocess
import time
from contextlib import suppress
from typing import Any

import psutil

# The arguments of Popen for a program that neither Ctrl-C nor the closing of the terminal reaches.
APART: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0),
}
_PATIENCE_SECONDS = 10.0  # a process that is stuck in a driver may never go


def new_mark() -> str:
    """The name of a variable to set in a program's environment."""
    return f"OPCONFORM_WORKER_{os.urandom(8).hex().upper()}"  # Windows has its names in capitals


def find_process(pid: int) -> psutil.Process | None:
    """A handle that goes on meaning this process, even if another one later gets its number."""
    try:
        return psutil.Process(pid)
    except psutil.Error:
        return None


def is_alive(process: psutil.Process | None) -> bool:
    try:
        return process is not None and process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def kill_marked(mark: str, root: psutil.Process | None) -> None:
    """Kills `root`, every process that has the mark, and all their descendants. Returns when they are gone."""
    deadline, doomed = time.monotonic() + _PATIENCE_SECONDS, {root} if root else set()
    # Each may have started another before it died, so the search goes on until it finds nothing.
    while (doomed := {each for each in doomed | _marked(mark) if is_alive(each)}) and time.monotonic() < deadline:
        for process in list(doomed):
            with suppress(psutil.Error):
                doomed.update(process.children(recursive=True))
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.005)


def _marked(mark: str) -> set[psutil.Process]:
    found = set()
    for process in filter(None, map(find_process, psutil.pids())):
        with suppress(psutil.Error, OSError):  # it is gone, or another user's
            if mark in process.environ():
                found.add(process)
    return found
