"""Messages between processes. They hold only built-in types, so the two ends may differ in Python and in numpy."""

from __future__ import annotations

import pickle
import select
import socket
import struct
from typing import Any

_LENGTH = struct.Struct("<Q")


class Channel:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self._buffer = bytearray()

    def send(self, *message: Any) -> None:
        data = pickle.dumps(message, protocol=4)
        self.connection.sendall(_LENGTH.pack(len(data)) + data)

    def receive(self, timeout: float | None = None) -> tuple[Any, ...] | None:
        """The next message, or None if the other end is silent for `timeout`. EOFError if it has gone."""
        while True:
            if len(self._buffer) >= _LENGTH.size:
                end = _LENGTH.size + _LENGTH.unpack_from(self._buffer)[0]
                if len(self._buffer) >= end:
                    message: tuple[Any, ...] = pickle.loads(self._buffer[_LENGTH.size : end])
                    del self._buffer[:end]
                    return message
            if timeout is not None and not readable([self.connection.fileno()], timeout):
                return None
            try:
                chunk = self.connection.recv(1 << 18)
            except ConnectionError:
                chunk = b""
            if not chunk:
                raise EOFError
            self._buffer += chunk


def readable(descriptors: list[int], timeout: float | None) -> list[int]:
    """Those that have something to read, or have ended. `select` would refuse one numbered above 1023."""
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    return [descriptor for descriptor, _ in poll.poll(None if timeout is None else 1000 * timeout)]
