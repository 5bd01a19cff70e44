"""A worker process, seen from the main one: starting it, waiting for it within limits, and telling how it died."""

import contextlib
import math
import signal
import socket
import struct
import threading
import time
from dataclasses import dataclass, replace
from typing import Any, Literal

import psutil

from opconform.backends.adapter import Unavailable
from opconform.backends.worker.channel import Channel
from opconform.common.text import printable_lines
from opconform.harness.execution.interpreter import Interpreter
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.execution.process_tree import ProcessTree

_POLL_SECONDS = 0.05
_LEAST_FOR_LOADING = 5.0  # seconds
_POLLS_BETWEEN_CENSUSES = 8  # finding a process's descendants means reading the whole process table


Limits = WorkerLimits


@dataclass
class Death(Exception):
    outcome: Literal["crash", "timeout", "error"]
    message: str
    signal: str = ""
    stderr: str = ""
    is_for_memory: bool = False  # it was killed for passing the limit
    given_up_after: float = 0.0  # seconds, if it was not given the whole time. That is no death of its own

    def __post_init__(self) -> None:
        self.message, self.stderr = printable_lines(self.message), printable_lines(self.stderr)


def death_of(status: int, stderr: str) -> Death:
    if status < 0:
        name = signal.Signals(-status).name if -status in set(signal.Signals) else f"signal {-status}"
        return Death("crash", f"the worker died of {name}", name, stderr)
    return Death("crash", f"the worker exited with status {status}", "", stderr)


class WorkerProcess:
    """One worker after another. They come from one nursery for as long as that lasts."""

    def __init__(self, name: str, interpreter: Interpreter, limits: Limits) -> None:
        self._name, self._interpreter, self._limits = name, interpreter, limits
        self._family: ProcessTree | None = None
        self._channel: Channel | None = None
        self._watched: psutil.Process | None = None
        self._forked = self._has_served = self._interrupted = False
        self._lock = threading.Lock()
        self.loaded: list[str] = []  # files of code that its workers have loaded since their start
        with contextlib.suppress(Unavailable):  # `spawn` meets it again
            self._ensure_family()

    @property
    def alive(self) -> bool:
        return self._channel is not None

    def spawn(self) -> None:
        """Raises Unavailable, or Death if the import ends in one."""
        family = self._ensure_family()
        ours, theirs = socket.socketpair()
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 22)  # it answers while this process is busy
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", math.ceil(self._limits.seconds), 0))
        with theirs:
            family.ask_for_worker(theirs)
        self._channel, self._forked, self._watched = Channel(ours), False, _process(family.pid)
        try:
            kind, detail = self._receive(family.nursery, self._limits.startup_seconds)
        except Death as death:
            if family.had_keeper or self._interpreter.python is None:
                raise
            said = "".join(f": {line}" for line in death.stderr.splitlines()[-1:])
            raise Unavailable(f"{self._interpreter.python} is no Python that can run a worker{said}") from None
        self._has_served = True
        if kind == "unavailable":
            self.retire()
            raise Unavailable(printable_lines(detail))
        self._forked, self._watched = kind == "forked", _process(detail)

    def send(self, *message: Any) -> None:
        assert self._channel is not None
        with contextlib.suppress(ConnectionError, BlockingIOError):  # `receive` will find it dead, or hung
            self._channel.send(*message)

    def receive(self, seconds: float) -> tuple[Any, ...]:
        assert self._channel is not None
        while (message := self._receive(self._channel, seconds))[0] == "code":
            self.loaded += message[1]
        if message[0] == "over_memory":
            raise self._over_memory()
        if message[0] == "exhausted":
            raise Death("error", message[2], "", self.retire()[1])
        if message[0] == "perished":  # the fork that was answering for it
            self.retire()
            raise death_of(*message[1:])
        return message

    def _receive(self, channel: Channel, seconds: float) -> tuple[Any, ...]:
        """It is judged only after a poll that began later, so that what it had sent by then counts in its favour."""
        deadline, polls, late = time.monotonic() + seconds, 0, False
        resident: float | None = 0.0
        while True:
            try:
                if (message := channel.receive(_POLL_SECONDS)) is not None:
                    return message
            except EOFError:
                raise death_of(*self.retire()) from None
            except Exception:
                raise self._killed("crash", "killed for writing into the socket that carries its answers") from None
            if resident is None:  # while a process that it started holds the socket open
                raise death_of(*self.retire())
            if resident > self._limits.memory_mib:
                raise self._over_memory()
            if late:
                raise self._killed("timeout", f"killed after {seconds:g} s without an answer")
            polls += 1
            resident = self._resident_mib(with_descendants=polls % _POLLS_BETWEEN_CENSUSES == 0)
            late = time.monotonic() > deadline

    def retire(self) -> tuple[int, str]:
        """End the worker. Returns its exit status, negative for a signal, and its last words."""
        assert self._family is not None
        ended = (self._family.end_worker() if self._forked else None) or self._end_family()
        if self._channel is not None:
            self._channel.connection.close()
        self._channel, self._forked = None, False
        return ended

    def interrupt(self) -> None:
        """From another thread: has the worker killed, and no other started."""
        with self._lock:
            self._interrupted = True
            if self._family is not None:
                self._family.interrupt()

    def close(self) -> None:
        self.interrupt()
        if self._family is not None:
            self._forked = False
            self.retire()

    def _ensure_family(self) -> ProcessTree:
        with self._lock:
            if self._interrupted:
                raise Unavailable("the run has ended")
            self._family = self._family or ProcessTree(self._name, self._interpreter)
            return self._family

    def _end_family(self) -> tuple[int, str]:
        with self._lock:
            family, self._family = self._family, None
        assert family is not None
        return family.end(started=self._has_served)

    def _resident_mib(self, *, with_descendants: bool) -> float | None:
        """Of the largest process. None if the worker is dead."""
        try:
            if self._watched is None or self._watched.status() == psutil.STATUS_ZOMBIE:
                return None
            sizes = [self._watched.memory_info().rss]
            descendants = self._watched.children(recursive=True) if with_descendants else []
        except psutil.Error:
            return None
        for descendant in descendants:
            with contextlib.suppress(psutil.Error):
                sizes.append(descendant.memory_info().rss)
        return max(sizes) / 2**20

    def _over_memory(self) -> Death:
        death = self._killed("crash", f"killed for using over {self._limits.memory_mib} MiB of memory")
        return replace(death, is_for_memory=True)

    def _killed(self, outcome: Literal["crash", "timeout"], message: str) -> Death:
        return Death(outcome, message, "SIGKILL", self.retire()[1])


def _process(pid: int) -> psutil.Process | None:
    try:
        return psutil.Process(pid)
    except psutil.Error:
        return None
