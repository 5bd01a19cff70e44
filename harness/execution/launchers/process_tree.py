"""What a launcher does: it starts the processes from which a backend's workers come, and ends them."""

import subprocess
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import psutil

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.messages import Exited
from opconform.common.processes import APART


class ProcessTree(ABC):
    """The processes of one backend's worker. The constructor starts them, and raises Unavailable if it cannot."""

    pid: int  # of the process under which the backend is imported
    announcements: Channel  # on which a request for a worker is answered, with Spawned or CannotStart
    worker: psutil.Process | None = None  # the latest that was announced, which the caller sets
    is_ours = True  # until `end` finds that the program which was started never ran our code

    @abstractmethod
    def request_worker(self, send_seconds: float) -> Channel:
        """Asks for a worker, and returns the channel to it.

        Sending on that channel takes at most `send_seconds`, so that a frozen worker cannot hold the run.
        """

    def end_worker(self) -> Exited | None:
        """Kills a forked worker, and returns how it ended. None if the whole tree has to end."""
        return None

    @abstractmethod
    def interrupt(self) -> None:
        """Has all the processes killed, and does not wait for that. Any thread may call it."""

    @abstractmethod
    def end(self, *, has_started: bool) -> Exited:
        """Ends the whole tree. Returns the exit of the backend's process, or of the program if `is_ours` is false."""


def start_apart(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """Starts a program that Ctrl-C does not reach, since that is for the main process. Raises Unavailable."""
    try:
        return subprocess.Popen(command, **APART, **options)
    except OSError as error:
        raise Unavailable(f"cannot start {command[0]}: {error.strerror}") from None
