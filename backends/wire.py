"""Messages between the main process and a worker. They hold only built-in types, so the two may differ in numpy."""

import pickle
import select
import socket
import struct
from functools import cache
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

    @property
    def has_more(self) -> bool:
        return bool(self._buffer or select.select([self.connection], [], [], 0)[0])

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
    """An array bit for bit, a list of values, or None. Anything else is only described."""
    if value is None:
        return ("none",)
    if isinstance(value, list | tuple):
        return ("list", [pack(item) for item in value])
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        if array.dtype.kind in "OSUT":
            return _pack_strings(array)
        if name := _name(array.dtype):
            return ("array", name, array.shape, array.tobytes())
        return ("other", f"an array of {array.dtype}")
    return ("other", type(value).__name__)


def _pack_strings(array: np.ndarray[Any, Any]) -> tuple[Any, ...]:
    """Python has several forms for a tensor of strings: numpy's own dtypes, and objects that are text or UTF-8."""
    items = array.ravel().tolist()
    if others := {type(item).__name__ for item in items if not isinstance(item, str | bytes)}:
        return ("other", f"an array of {min(others)} objects")
    texts = [item.decode(errors="surrogateescape") if isinstance(item, bytes) else str(item) for item in items]
    return ("strings", array.shape, texts)


def unpack(packed: tuple[Any, ...]) -> Any:
    if packed[0] == "none":
        return None
    if packed[0] == "strings":
        return np.array(packed[2], dtype=object).reshape(packed[1])
    if packed[0] == "list":
        return [unpack(item) for item in packed[1]]
    if packed[0] == "array":
        _, dtype, shape, data = packed
        return np.frombuffer(data, dtype=_dtype(dtype)).reshape(shape).copy()
    return packed[1]


@cache
def _name(dtype: np.dtype[Any]) -> str:
    """Empty for a dtype that its name does not bring back."""
    return dtype.name if dtype.isnative and _dtype(dtype.name) == dtype else ""


@cache
def _dtype(name: str) -> np.dtype[Any] | None:
    try:
        return np.dtype(getattr(ml_dtypes, name, name))
    except TypeError:
        return None
