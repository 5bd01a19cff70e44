"""A keeper and its fork server, seen from the main process. backends/worker/ describes them."""

import contextlib
import math
import os
import signal
import socket
import struct
import subprocess

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.log import PrintLog
from opconform.backends.worker.messages import EndAll, Exited, Message, Printed, ShowPrinted
from opconform.harness.execution.interpreter import Interpreter

_PROMPT_SECONDS = 20.0  # for what a keeper or a fork server does at once, even on a crowded machine
_DOUBTFUL_SECONDS = 2.0  # the same for a program that has yet to show that it is a keeper
_ANSWER_BUFFER = 1 << 22  # bytes, so that a worker can go on answering while this process is busy


class ProcessTree:
    """Starts the processes from which a backend's workers come, and ends them."""

    def __init__(self, address: str, interpreter: Interpreter) -> None:
        """Starts the keeper, and does not wait for the backend to be imported. Raises Unavailable."""
        (lifeline, keepers_end), (control, fork_servers_end) = socket.socketpair(), socket.socketpair()
        printed, printing = os.pipe()
        self._lifeline, self.fork_server, self._log = Channel(lifeline), Channel(control), PrintLog(printed)
        passed = [keepers_end.fileno(), fork_servers_end.fileno(), printed]
        with keepers_end, fork_servers_end, os.fdopen(printing, "wb") as output:
            try:
                self._keeper = subprocess.Popen(
                    interpreter.command(passed),
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    env=interpreter.environment(),
                    pass_fds=passed,
                    start_new_session=True,  # Ctrl-C is for the main process
                )
            except (OSError, Unavailable) as error:
                self._close_descriptors()
                why = f"cannot start {error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
                raise Unavailable(why) from None
        self.pid = self._keeper.pid
        self.had_keeper = True  # until `end` finds that the program which was started never answered as one
        lifeline.settimeout(_PROMPT_SECONDS)
        with contextlib.suppress(OSError):  # asking for a worker will find it dead
            self._lifeline.send(interpreter.briefing(address))

    def request_worker(self, send_seconds: float) -> Channel:
        """Asks for a worker, and returns the channel to it. `fork_server` answers once the import is done.

        Sending on that channel gives up after `send_seconds`, so that a frozen worker cannot hold the run.
        """
        ours, theirs = socket.socketpair()
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _ANSWER_BUFFER)
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", math.ceil(send_seconds), 0))
        with theirs, contextlib.suppress(OSError):
            socket.send_fds(self.fork_server.connection, [b"+"], [theirs.fileno()])
        return Channel(ours)

    def end_worker(self) -> Exited | None:
        """Kills the forked worker, and returns how it ended. None if the fork server or the keeper is gone."""
        with contextlib.suppress(OSError, EOFError):
            self.fork_server.connection.sendall(b"-")
            exited = self.fork_server.receive(_PROMPT_SECONDS)
            if isinstance(exited, Exited) and isinstance(printed := self._ask_keeper(ShowPrinted()), Printed):
                return Exited(exited.status, printed.text)
        return None

    def interrupt(self) -> None:
        """Has the keeper kill all the rest. Any thread may call it."""
        for channel, how in ((self._lifeline, socket.SHUT_WR), (self.fork_server, socket.SHUT_RDWR)):
            with contextlib.suppress(OSError):
                channel.connection.shutdown(how)

    def end(self, *, has_started: bool) -> Exited:
        """Ends the whole tree. Returns how the fork server ended, or else the program that never became a keeper."""
        answer = self._ask_keeper(EndAll(), _PROMPT_SECONDS if has_started else _DOUBTFUL_SECONDS)
        if answer is None:
            self.had_keeper = False
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._keeper.wait(0.5)
            if self._keeper.returncode is None:
                os.killpg(self.pid, signal.SIGKILL)
        keeper_exited = Exited(self._keeper.wait(), self._log.text())
        self._close_descriptors()
        return answer if isinstance(answer, Exited) else keeper_exited

    def _ask_keeper(self, request: Message, seconds: float = _PROMPT_SECONDS) -> Message | None:
        with contextlib.suppress(OSError):  # after `interrupt` nothing can be sent, but the keeper still answers
            self._lifeline.send(request)
        try:
            return self._lifeline.receive(seconds)
        except (OSError, EOFError):
            return None

    def _close_descriptors(self) -> None:
        self._lifeline.connection.close()
        self.fork_server.connection.close()
        os.close(self._log.descriptor)
