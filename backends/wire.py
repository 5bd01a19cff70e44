"""Messages between the main process and a worker. They hold only built-in types, so the two may differ in numpy."""

import pickle
import select
import socket
import struct
from typing import Any

import ml_dtypes
import numpy as np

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
            if timeout is not None and not select.select([self.connection], [], [], timeout)[0]:
                return None
            try:
                chunk = self.connection.recv(1 << 18)
            except ConnectionError:
                chunk = b""
            if not chunk:
                raise EOFError
            self._buffer += chunk


def pack(value: Any) -> tuple[Any, ...]:
    """An array bit for bit, or a list of them. Anything else is only described."""
    if isinstance(value, list | tuple):
        return ("list", [pack(item) for item in value])
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        if array.dtype.isnative and array.dtype.kind not in "OSU" and _dtype(array.dtype.name) == array.dtype:
            return ("array", array.dtype.name, array.shape, array.tobytes())
        return ("other", f"an array of {array.dtype}")
    return ("other", type(value).__name__)


def unpack(packed: tuple[Any, ...]) -> Any:
    if packed[0] == "list":
        return [unpack(item) for item in packed[1]]
    if packed[0] == "array":
        _, dtype, shape, data = packed
        return np.frombuffer(data, dtype=_dtype(dtype)).reshape(shape).copy()
    return packed[1]


def _dtype(name: str) -> np.dtype[Any] | None:
    try:
        return np.dtype(getattr(ml_dtypes, name, name))
    except TypeError:
        return None
