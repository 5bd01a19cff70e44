"""The spawn launcher, for systems that cannot fork safely. Each worker is a new program, with a watchdog beside it."""

import contextlib
import shutil
import subprocess
import sys
from subprocess import DEVNULL, PIPE

from opconform.backends.worker.channel import Channel
from opconform.backends.worker.messages import Exited
from opconform.backends.worker.starting import new_scratch_path
from opconform.common.processes import find_process, is_alive, kill_marked, new_mark
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.launchers.pipes import ThreadedChannel, ThreadedLog
from opconform.harness.execution.launchers.process_tree import ProcessTree, start_apart

_WATCHDOG = "opconform.harness.execution.launchers.watchdog"
_DYING_SECONDS = 2.0


class SpawnTree(ProcessTree):
    """One worker, which is ended together with all that it has started."""

    announcements: ThreadedChannel

    def __init__(self, address: str, interpreter: Interpreter) -> None:
        self._mark, self._scratch = new_mark(), new_scratch_path()
        command, briefing = interpreter.command("spawn", str(self._scratch)), interpreter.briefing(address)
        watching = [sys.executable, "-P", "-m", _WATCHDOG, self._mark, str(self._scratch)]
        self._watchdog = start_apart(watching, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, bufsize=0)
        try:
            environment = interpreter.environment() | {self._mark: "1", "PYTHONIOENCODING": "utf-8:backslashreplace"}
            self._worker = start_apart(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0, env=environment)
        except BaseException:
            self._dismiss_watchdog()
            raise
        self.pid, self._root = self._worker.pid, find_process(self._worker.pid)
        assert self._watchdog.stdin and self._worker.stdin and self._worker.stdout and self._worker.stderr  # noqa: PT018
        with contextlib.suppress(OSError):
            self._watchdog.stdin.write(b"%d\n" % self.pid)
        self._log = ThreadedLog(self._worker.stderr)
        self.announcements = ThreadedChannel(self._worker.stdin, self._worker.stdout)
        self.announcements.send(briefing)

    def request_worker(self, send_seconds: float) -> Channel:
        return self.announcements

    def interrupt(self) -> None:
        self.announcements.close()  # whoever waits for the worker then ends it

    def end(self, *, has_started: bool) -> Exited:
        if self.announcements.has_ended or self._has_outlived_its_worker():
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._worker.wait(_DYING_SECONDS)  # or our own kill could take the place of its status
        kill_marked(self._mark, self._root)
        self.announcements.close()
        self.is_ours = self.announcements.was_greeted
        exited = Exited(self._worker.wait(), self._log.last_words())
        shutil.rmtree(self._scratch, ignore_errors=True)
        self._dismiss_watchdog()
        return exited

    def _has_outlived_its_worker(self) -> bool:
        """Whether we started only a wrapper, as a virtual environment's python.exe is, and the real worker is dead."""
        return self.worker is not None and self.worker != self._root and not is_alive(self.worker)

    def _dismiss_watchdog(self) -> None:
        self._watchdog.kill()
        self._watchdog.communicate()
