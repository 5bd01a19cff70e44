"""Sending messages over a socket. Each is pickled, and preceded by its length."""

from __future__ import annotations

import io
import pickle
import select
import socket
import struct

from opconform.backends.worker.messages import Message

_LENGTH = struct.Struct("<Q")
_PICKLE_PROTOCOL = 4  # fixed, since the other end may be an older Python


class Channel:
    """One end of a socket between two processes."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self._buffer = bytearray()

    def send(self, message: Message) -> None:
        frame = io.BytesIO()  # so that a large model is copied only once
        frame.write(bytes(_LENGTH.size))
        pickle.dump(message, frame, _PICKLE_PROTOCOL)
        data = frame.getbuffer()
        _LENGTH.pack_into(data, 0, len(data) - _LENGTH.size)
        self.connection.sendall(data)

    def receive(self, timeout: float | None = None) -> Message | None:
        """The next message, or None if the other end is silent for `timeout` seconds. EOFError if it has gone."""
        while True:
            if len(self._buffer) >= _LENGTH.size:
                end = _LENGTH.size + _LENGTH.unpack_from(self._buffer)[0]
                if len(self._buffer) >= end:
                    message: Message = pickle.loads(memoryview(self._buffer)[_LENGTH.size : end])
                    self._buffer = self._buffer[end:]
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
    """Waits for descriptors that have something to read, or have ended. `select` would refuse a number above 1023."""
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    return [descriptor for descriptor, _ in poll.poll(None if timeout is None else 1000 * timeout)]
