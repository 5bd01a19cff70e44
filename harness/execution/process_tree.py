"""A keeper and its nursery (backends/worker/keeper.py, backends/worker/forkserver.py), seen from the main process."""

import contextlib
import os
import signal
import socket
import subprocess
from typing import Any

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.log import Log
from opconform.harness.execution.interpreter import Interpreter

_PROMPT_SECONDS = 20.0  # for what a keeper or a nursery does at once, even on a crowded machine


class ProcessTree:
    def __init__(self, name: str, interpreter: Interpreter) -> None:
        """Does not wait for the backend to be imported."""
        (lifeline, keepers), (control, nurserys) = socket.socketpair(), socket.socketpair()
        printed, printing = os.pipe()
        self._lifeline, self.nursery, self._log = Channel(lifeline), Channel(control), Log(printed)
        passed = [keepers.fileno(), nurserys.fileno(), printed]
        with keepers, nurserys, open(printing, "wb") as output:  # noqa: PTH123 - it is a descriptor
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
                self._release()
                why = f"cannot start {error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
                raise Unavailable(why) from None
        self.pid = self._keeper.pid
        self.had_keeper = True  # until `end` finds otherwise
        lifeline.settimeout(_PROMPT_SECONDS)
        with contextlib.suppress(OSError):  # asking for a worker will find it dead
            self._lifeline.send(*interpreter.briefing(name))

    def ask_for_worker(self, connection: socket.socket) -> None:
        """The answer comes from `nursery`, once the import is done."""
        with contextlib.suppress(OSError):
            socket.send_fds(self.nursery.connection, [b"+"], [connection.fileno()])

    def end_worker(self) -> tuple[int, str] | None:
        """Its exit status, negative for a signal, and its last words. None if the nursery or the keeper is gone."""
        with contextlib.suppress(OSError, EOFError):
            self.nursery.connection.sendall(b"-")
            if (status := self.nursery.receive(_PROMPT_SECONDS)) and (words := self._ask_keeper("words")):
                return status[0], words[0]
        return None

    def interrupt(self) -> None:
        """From any thread: has the keeper kill all the rest."""
        for channel, how in ((self._lifeline, socket.SHUT_WR), (self.nursery, socket.SHUT_RDWR)):
            with contextlib.suppress(OSError):
                channel.connection.shutdown(how)

    def end(self, *, started: bool) -> tuple[int, str]:
        """The nursery's exit status and last words, or those of whatever was started if that never became a keeper."""
        patience = _PROMPT_SECONDS if started else 2.0
        farewell = self._ask_keeper("end", patience)
        if farewell is None:
            self.had_keeper = False
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._keeper.wait(0.5)
            if self._keeper.returncode is None:
                os.killpg(self.pid, signal.SIGKILL)
        status = self._keeper.wait()
        words = self._log.last_words()
        self._release()
        return (farewell[0], farewell[1]) if farewell else (status, words)

    def _ask_keeper(self, request: str, seconds: float = _PROMPT_SECONDS) -> tuple[Any, ...] | None:
        with contextlib.suppress(OSError):
            self._lifeline.send(request)
        try:
            return self._lifeline.receive(seconds)
        except (OSError, EOFError):
            return None

    def _release(self) -> None:
        self._lifeline.connection.close()
        self.nursery.connection.close()
        os.close(self._log.descriptor)
