"""A worker process, seen from the main one: starting it, waiting for it within limits, and telling how it died."""

import contextlib
import threading
import time
from dataclasses import replace
from typing import Literal

import psutil

from opconform.backends.adapter import Unavailable
from opconform.backends.worker import messages
from opconform.backends.worker.channel import Channel
from opconform.common.processes import find_process
from opconform.common.text import printable_lines
from opconform.harness.execution.death import Death, death_of
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.launchers.choice import launcher
from opconform.harness.execution.launchers.process_tree import ProcessTree
from opconform.harness.execution.limits import WorkerLimits

_POLL_SECONDS = 0.05
_POLLS_BETWEEN_CENSUSES = 8  # finding a process's descendants means reading the whole process table


class WorkerProcess:
    """Holds one worker at a time. After that is retired, `spawn` starts another, from the same tree if that lives."""

    def __init__(self, address: str, interpreter: Interpreter, limits: WorkerLimits) -> None:
        """Begins to import the backend, and does not wait for that."""
        self._address, self._interpreter, self.limits = address, interpreter, limits
        self._launcher = launcher()
        self._tree: ProcessTree | None = None
        self._channel: Channel | None = None
        self._watched: psutil.Process | None = None  # whose life and memory are checked while we wait
        self._is_fork = False  # whether the worker can be ended without ending the tree
        self._has_started = self._interrupted = False
        self._lock = threading.Lock()  # guards `_tree` against `interrupt`
        self.one_of = 1  # the number of workers that its backend has
        self.loaded: list[str] = []  # files of code that its workers have loaded since their start
        with contextlib.suppress(Unavailable):  # `spawn` meets it again
            self._ensure_tree()

    @property
    def alive(self) -> bool:
        return self._channel is not None

    @property
    def is_interrupted(self) -> bool:
        return self._interrupted

    def spawn(self) -> None:
        """Starts a worker. Raises Unavailable, or Death if importing the backend ends in one."""
        tree = self._ensure_tree()
        self._channel = tree.request_worker(self.limits.seconds)
        self._is_fork, self._watched = False, find_process(tree.pid)
        try:
            answer = self._wait_for(tree.announcements, self.limits.startup_seconds)
        except Death as death:
            if tree.is_ours or self._interpreter.python is None:
                raise
            last_line = "".join(f": {line}" for line in death.stderr.splitlines()[-1:])
            raise Unavailable(f"{self._interpreter.python} is no Python that can run a worker{last_line}") from None
        self._has_started = True
        if isinstance(answer, messages.CannotStart):
            self.retire()
            raise Unavailable(printable_lines(answer.reason))
        assert isinstance(answer, messages.Spawned)
        self._is_fork, self._watched = answer.is_fork, find_process(answer.pid)
        tree.worker = self._watched

    def send(self, message: messages.Message) -> None:
        assert self._channel is not None
        with contextlib.suppress(ConnectionError, BlockingIOError):  # `receive` will find it dead, or hung
            self._channel.send(message)

    def receive(self, seconds: float) -> messages.Message:
        """The worker's next message. If it dies or passes a limit first, this retires it and raises Death."""
        assert self._channel is not None
        while isinstance(message := self._wait_for(self._channel, seconds), messages.CodeLoaded):
            self.loaded += message.files
        match message:
            case messages.OverMemory():
                raise self._kill_for_memory()
            case messages.Died(cause, "worker"):
                raise death_of(cause, self.retire().printed)
        return message

    def _wait_for(self, channel: Channel, seconds: float) -> messages.Message:
        """Polls the channel, and checks the worker between polls.

        What a check finds is acted on only after one more poll, so that all that the worker had sent by then counts.
        """
        deadline, polls, is_late = time.monotonic() + seconds, 0, False
        resident: float | None = 0.0
        while True:
            try:
                if (message := channel.receive(_POLL_SECONDS)) is not None:
                    return message
            except EOFError:
                raise death_of(self.retire()) from None
            except Exception:
                raise self._kill("crash", "killed for writing into the socket that carries its answers") from None
            if resident is None:  # it is dead, and a process that it started holds the channel open
                raise death_of(self.retire())
            if resident > self.limits.memory_mib:
                raise self._kill_for_memory()
            if is_late:
                raise self._kill("timeout", f"killed after {seconds:g} s without an answer")
            polls += 1
            resident = _resident_mib(self._watched, with_descendants=polls % _POLLS_BETWEEN_CENSUSES == 0)
            is_late = time.monotonic() > deadline

    def retire(self) -> messages.Exited:
        """Ends the worker, and with it the whole tree unless it is a fork. Returns how it ended."""
        assert self._tree is not None
        exited = self._tree.end_worker() if self._is_fork else None
        if exited is None:
            with self._lock:
                tree, self._tree = self._tree, None
            exited = tree.end(has_started=self._has_started)
        if self._channel is not None:
            self._channel.close()
        self._channel, self._is_fork = None, False
        return exited

    def interrupt(self) -> None:
        """Has the worker killed, and no other started. Any thread may call it."""
        with self._lock:
            self._interrupted = True
            if self._tree is not None:
                self._tree.interrupt()

    def close(self) -> None:
        """Ends all the processes, and waits for that."""
        self.interrupt()
        if self._tree is not None:
            self._is_fork = False
            self.retire()

    def _ensure_tree(self) -> ProcessTree:
        with self._lock:
            if self._interrupted:
                raise Unavailable("the run has ended")
            self._tree = self._tree or self._launcher(self._address, self._interpreter)
            return self._tree

    def _kill_for_memory(self) -> Death:
        death = self._kill("crash", f"killed for using over {self.limits.memory_mib} MiB of memory")
        return replace(death, is_for_memory=True)

    def _kill(self, outcome: Literal["crash", "timeout"], message: str) -> Death:
        return Death(outcome, message, "SIGKILL", self.retire().printed)


def _resident_mib(process: psutil.Process | None, *, with_descendants: bool) -> float | None:
    """The resident memory of the process, or of its largest descendant if that has more. None if it is dead."""
    try:
        if process is None or process.status() == psutil.STATUS_ZOMBIE:
            return None
        sizes = [process.memory_info().rss]
        descendants = process.children(recursive=True) if with_descendants else []
    except psutil.Error:
        return None
    for descendant in descendants:
        with contextlib.suppress(psutil.Error):
            sizes.append(descendant.memory_info().rss)
    return max(sizes) / 2**20
