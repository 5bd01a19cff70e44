"""A worker process, seen from the main one: starting it, waiting for it within limits, and telling how it died."""

import contextlib
import fcntl
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from typing import Any, Literal

import psutil

from opconform.backends.wire import Channel
from opconform.backends.worker import REPLY, last_words
from opconform.harness.flags import WORKER_MIB, WORKER_SECONDS

_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Limits:
    seconds: float = WORKER_SECONDS  # for each stage of a case
    memory_mib: int = WORKER_MIB  # resident, so that runtimes may still reserve address space freely

    @property
    def startup_seconds(self) -> float:
        return max(4 * self.seconds, 20.0)


@dataclass
class Death(Exception):
    outcome: Literal["crash", "timeout"]
    message: str
    signal: str
    stderr: str


def death_of(status: int | None, stderr: str) -> Death:
    if status is not None and status < 0:
        name = signal.Signals(-status).name if -status in set(signal.Signals) else f"signal {-status}"
        return Death("crash", f"the worker died of {name}", name, stderr)
    return Death("crash", f"the worker exited with status {status}", "", stderr)


class WorkerProcess:
    """The nursery of backends/worker.py and its current worker."""

    def __init__(self, name: str, limits: Limits) -> None:
        self._limits = limits
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115 - open as long as the process lives
        fcntl.fcntl(self._log, fcntl.F_SETFL, os.O_APPEND)  # tempfile ignores the mode, and the worker empties the file
        self._control, theirs = socket.socketpair()
        self._control.settimeout(limits.startup_seconds)
        with theirs:
            self._nursery = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", "opconform.backends.worker", str(theirs.fileno()), name],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C is for the main process
            )
        self._channel: Channel | None = None
        self._worker: psutil.Process | None = None
        self._next_check = 0.0
        self.forks = False  # whether the worker runs each case in a fork

    @property
    def alive(self) -> bool:
        return self._channel is not None

    def spawn(self) -> None:
        ours, theirs = socket.socketpair()
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 22)  # it answers while this process is busy
        with theirs:
            try:
                socket.send_fds(self._control, [b"+"], [theirs.fileno()])
                self._worker = psutil.Process(self._reply())
            except OSError as error:
                ours.close()
                outcome: Literal["crash", "timeout"] = "timeout" if isinstance(error, TimeoutError) else "crash"
                raise Death(outcome, "the worker could not be started", "", self._tail()) from None
        self._channel = Channel(ours)

    def send(self, *message: Any) -> None:
        assert self._channel is not None
        with contextlib.suppress(ConnectionError):  # `receive` will find it dead
            self._channel.send(*message)

    def receive(self, seconds: float) -> tuple[Any, ...]:
        assert self._channel is not None
        deadline, found_dead = time.monotonic() + seconds, False
        while True:
            try:
                message = self._channel.receive(_POLL_SECONDS)
            except EOFError:
                raise self._died() from None
            # A worker that is ahead of its answers may be using memory for a later case.
            if message is not None and (time.monotonic() < self._next_check or self._channel.has_more):
                return message
            self._next_check = time.monotonic() + _POLL_SECONDS
            resident = self._resident_mib()
            if resident is not None and resident > self._limits.memory_mib:
                raise self._killed("crash", f"killed for using over {self._limits.memory_mib} MiB of memory")
            if message is not None:
                return message
            if found_dead:  # while a process that it started holds the socket open
                raise self._died()
            found_dead = resident is None  # what it sent just before it died is read first
            if time.monotonic() > deadline:
                raise self._killed("timeout", f"killed after {seconds:g} s without an answer")

    def retire(self) -> int | None:
        """End the worker. Returns its exit status, negative for a signal."""
        channel, self._channel = self._channel, None
        try:
            self._control.sendall(b"-")
            return self._reply()
        except OSError:
            return None
        finally:
            if channel is not None:
                channel.connection.close()

    def interrupt(self) -> None:
        """From another thread: makes the nursery kill the worker, and fail to start any more."""
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.interrupt()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._nursery.wait(1.0 if self._worker else 0.0)
        self._nursery.kill()
        self._nursery.wait()
        for resource in (self._control, self._log, self._channel.connection if self._channel else None):
            if resource is not None:
                resource.close()

    def _reply(self) -> int:
        data = self._control.recv(REPLY.size)
        if len(data) != REPLY.size:
            raise ConnectionResetError
        return int(REPLY.unpack(data)[0])

    def _resident_mib(self) -> float | None:
        assert self._worker is not None
        try:
            if self._worker.status() == psutil.STATUS_ZOMBIE:
                return None
            resident = self._worker.memory_info().rss
        except psutil.Error:
            return None
        with contextlib.suppress(psutil.Error):
            resident = max(
                [resident, *(fork.memory_info().rss for fork in (self._worker.children() if self.forks else ()))]
            )
        return resident / 2**20

    def _died(self) -> Death:
        return death_of(self.retire(), self._tail())

    def _killed(self, outcome: Literal["crash", "timeout"], message: str) -> Death:
        self.retire()
        return Death(outcome, message, "SIGKILL", self._tail())

    def _tail(self) -> str:
        return last_words(self._log.fileno())
