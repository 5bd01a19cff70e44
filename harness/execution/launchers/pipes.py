"""The main process's ends of a spawned worker's three pipes. Windows cannot poll a pipe, so each has a thread."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from typing import IO

from opconform.backends.worker.channel import CHUNK, Channel, write_all
from opconform.backends.worker.log import NAP_SECONDS, Printout
from opconform.backends.worker.spawned import GREETING

_MOST_WAITING = 1 << 24  # bytes of answers, so that a worker can go on while this process is busy, but not without end
_LAST_WORDS_SECONDS = 2.0  # a process that has escaped being killed may hold the pipe open for ever


def _in_background(work: Callable[[IO[bytes]], None], pipe: IO[bytes]) -> threading.Thread:
    """Runs `work` in a thread that then closes the pipe. On Windows, another's close would wait for the read."""

    def run() -> None:
        with contextlib.suppress(OSError), pipe:
            work(pipe)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


class ThreadedChannel(Channel):
    """A channel over two unbuffered pipes. Sending never waits, and receiving can have a time limit."""

    def __init__(self, to_worker: IO[bytes], from_worker: IO[bytes]) -> None:
        super().__init__()
        self.was_greeted = False
        self.has_ended = False  # the worker has closed its end
        self._is_closed = False
        self._outgoing: queue.SimpleQueue[memoryview | None] = queue.SimpleQueue()
        self._incoming = bytearray()
        self._changed = threading.Condition()
        _in_background(self._keep_writing, to_worker)
        _in_background(self._keep_reading, from_worker)

    def close(self) -> None:
        """Closes the channel, from any thread. A thread that is receiving gets EOFError."""
        self._outgoing.put(None)
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def _write(self, data: memoryview) -> None:
        self._outgoing.put(data)

    def _read(self, timeout: float | None) -> bytes | None:
        with self._changed:
            if not self._changed.wait_for(lambda: self._incoming or self.has_ended or self._is_closed, timeout):
                return None
            chunk, self._incoming = self._incoming, bytearray()
            self._changed.notify_all()
        return bytes(chunk)

    def _keep_writing(self, pipe: IO[bytes]) -> None:
        while (data := self._outgoing.get()) is not None:
            write_all(pipe.fileno(), data)

    def _keep_reading(self, pipe: IO[bytes]) -> None:
        try:
            chunk = self._after_greeting(pipe)
            while not self._is_closed:
                with self._changed:
                    self._incoming += chunk
                    self._changed.notify_all()
                    self._changed.wait_for(lambda: len(self._incoming) < _MOST_WAITING or self._is_closed)
                if not (chunk := pipe.read(CHUNK)):
                    break
        finally:
            with self._changed:
                self.has_ended = True
                self._changed.notify_all()

    def _after_greeting(self, pipe: IO[bytes]) -> bytes:
        seen = b""
        while GREETING not in seen and (chunk := pipe.read(CHUNK)):
            seen = seen[-len(GREETING) :] + chunk
        self.was_greeted = GREETING in seen
        return seen.partition(GREETING)[2]


class ThreadedLog:
    """Keeps what a worker prints. The pipe must be unbuffered."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._printout = Printout()
        self._thread = _in_background(self._keep_reading, pipe)

    def last_words(self) -> str:
        """What the worker printed in its last step. Call this once the worker is dead."""
        self._thread.join(_LAST_WORDS_SECONDS)
        return self._printout.text()

    def _keep_reading(self, pipe: IO[bytes]) -> None:
        while chunk := pipe.read(CHUNK):
            if not self._printout.add(chunk):
                time.sleep(NAP_SECONDS)
