"""Sending messages between two processes. Each is pickled, and preceded by its length."""

from __future__ import annotations

import io
import os
import pickle
import select
import socket
import struct
from abc import ABC, abstractmethod

from opconform.backends.worker.messages import Message

CHUNK = 1 << 18  # bytes that are read at a time
_LENGTH = struct.Struct("<Q")
_PICKLE_PROTOCOL = 4  # fixed, since the other end may be an older Python


class Channel(ABC):
    """One end of a connection between two processes. A subclass carries the bytes."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def send(self, message: Message) -> None:
        frame = io.BytesIO()  # so that a large model is copied only once
        frame.write(bytes(_LENGTH.size))
        pickle.dump(message, frame, _PICKLE_PROTOCOL)
        data = frame.getbuffer()
        _LENGTH.pack_into(data, 0, len(data) - _LENGTH.size)
        self._write(data)

    def receive(self, timeout: float | None = None) -> Message | None:
        """The next message, or None if the other end is silent for `timeout` seconds. EOFError if it has gone."""
        while True:
            if len(self._buffer) >= _LENGTH.size:
                end = _LENGTH.size + _LENGTH.unpack_from(self._buffer)[0]
                if len(self._buffer) >= end:
                    message: Message = pickle.loads(memoryview(self._buffer)[_LENGTH.size : end])
                    del self._buffer[:end]  # which copies none of the later messages
                    return message
            if (chunk := self._read(timeout)) is None:
                return None
            if not chunk:
                raise EOFError
            self._buffer += chunk

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _write(self, data: memoryview) -> None: ...

    @abstractmethod
    def _read(self, timeout: float | None) -> bytes | None:
        """Some bytes, no bytes if the other end has gone, or None if the time is up."""


class SocketChannel(Channel):
    """A channel of the fork launcher."""

    def __init__(self, connection: socket.socket) -> None:
        super().__init__()
        self.connection = connection

    def close(self) -> None:
        self.connection.close()

    def _write(self, data: memoryview) -> None:
        self.connection.sendall(data)

    def _read(self, timeout: float | None) -> bytes | None:
        if timeout is not None and not readable([self.connection.fileno()], timeout):
            return None
        try:
            return self.connection.recv(CHUNK)
        except ConnectionError:
            return b""


class PipeChannel(Channel):
    """A spawned worker's end of its channel. It has no time limits, since a worker needs none."""

    def __init__(self, reading: int, writing: int) -> None:
        super().__init__()
        self._reading, self._writing = reading, writing

    def close(self) -> None:
        os.close(self._reading)
        os.close(self._writing)

    def _write(self, data: memoryview) -> None:
        write_all(self._writing, data)

    def _read(self, timeout: float | None) -> bytes:
        return os.read(self._reading, CHUNK)


def write_all(descriptor: int, data: bytes | memoryview) -> None:
    """Writes all the data, although one write to a pipe may take only a part."""
    left = memoryview(data)
    while left:
        left = left[os.write(descriptor, left) :]


def readable(descriptors: list[int], timeout: float | None) -> list[int]:
    """Waits for descriptors that have something to read, or have ended. `select` would refuse a number above 1023."""
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    return [descriptor for descriptor, _ in poll.poll(None if timeout is None else 1000 * timeout)]
