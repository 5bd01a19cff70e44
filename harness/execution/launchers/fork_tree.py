"""The fork launcher, for Linux: a keeper and its fork server, seen from the main process. backends/worker/ has them."""

import contextlib
import math
import os
import signal
import socket
import struct
import subprocess

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.channel import Channel, SocketChannel
from opconform.backends.worker.log import PrintLog
from opconform.backends.worker.messages import EndAll, Exited, Message, Printed, ShowPrinted
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.launchers.process_tree import ProcessTree, start_apart

_PROMPT_SECONDS = 20.0  # for what a keeper or a fork server does at once, even on a crowded machine
_DOUBTFUL_SECONDS = 2.0  # the same for a program that has yet to show that it is a keeper
_ANSWER_BUFFER = 1 << 22  # bytes, so that a worker can go on answering while this process is busy


class ForkTree(ProcessTree):
    """A keeper, its fork server, and the worker that is a fork of that."""

    announcements: SocketChannel  # to the fork server

    def __init__(self, address: str, interpreter: Interpreter) -> None:
        (lifeline, keepers_end), (control, fork_servers_end) = socket.socketpair(), socket.socketpair()
        printed, printing = os.pipe()
        self._lifeline, self.announcements = SocketChannel(lifeline), SocketChannel(control)
        self._log = PrintLog(printed)
        passed = [keepers_end.fileno(), fork_servers_end.fileno(), printed]
        with keepers_end, fork_servers_end, os.fdopen(printing, "wb") as output:
            try:
                self._keeper = start_apart(
                    interpreter.command("fork", *map(str, passed)),
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    env=interpreter.environment(),
                    pass_fds=passed,
                )
            except Unavailable:
                self._close_descriptors()
                raise
        self.pid = self._keeper.pid
        lifeline.settimeout(_PROMPT_SECONDS)
        with contextlib.suppress(OSError):  # asking for a worker will find it dead
            self._lifeline.send(interpreter.briefing(address))

    def request_worker(self, send_seconds: float) -> Channel:
        ours, theirs = socket.socketpair()
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _ANSWER_BUFFER)
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", math.ceil(send_seconds), 0))
        with theirs, contextlib.suppress(OSError):
            socket.send_fds(self.announcements.connection, [b"+"], [theirs.fileno()])
        return SocketChannel(ours)

    def end_worker(self) -> Exited | None:
        with contextlib.suppress(OSError, EOFError):
            self.announcements.connection.sendall(b"-")
            exited = self.announcements.receive(_PROMPT_SECONDS)
            if isinstance(exited, Exited) and isinstance(printed := self._ask_keeper(ShowPrinted()), Printed):
                return Exited(exited.status, printed.text)
        return None

    def interrupt(self) -> None:
        for channel, how in ((self._lifeline, socket.SHUT_WR), (self.announcements, socket.SHUT_RDWR)):
            with contextlib.suppress(OSError):
                channel.connection.shutdown(how)

    def end(self, *, has_started: bool) -> Exited:
        answer = self._ask_keeper(EndAll(), _PROMPT_SECONDS if has_started else _DOUBTFUL_SECONDS)
        if answer is None:
            self.is_ours = False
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
        self._lifeline.close()
        self.announcements.close()
        os.close(self._log.descriptor)
