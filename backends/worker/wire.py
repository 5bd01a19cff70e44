"""Values as they go between the main process and a worker: in built-in types, so that the two may differ in numpy."""

from __future__ import annotations

import contextlib
import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

_LARGEST_ARRAY = 2**30  # bytes, far above any case's answer. A larger one would only fill the main process


def pack(value: Any) -> tuple[Any, ...]:
    """An array bit for bit, a list of values, or None. Anything else is only described."""
    if value is None:
        return ("none",)
    if isinstance(value, (list, tuple)):
        return ("list", [pack(item) for item in value])
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        if array.nbytes > _LARGEST_ARRAY:
            return ("other", f"an array of {array.nbytes} bytes, of shape {list(array.shape)}")
        if array.dtype.kind in "OSUT":
            return _pack_strings(array)
        if name := _name(array.dtype):
            return ("array", name, array.shape, array.tobytes())
        return ("other", f"an array of {array.dtype}")
    return ("other", type(value).__name__)


def _pack_strings(array: np.ndarray[Any, Any]) -> tuple[Any, ...]:
    """Python has several forms for a tensor of strings: numpy's own dtypes, and objects that are text or UTF-8."""
    items = array.ravel().tolist()
    if others := {type(item).__name__ for item in items if not isinstance(item, (str, bytes))}:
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
    with contextlib.suppress(ImportError):  # another environment may lack it
        import ml_dtypes

        name = getattr(ml_dtypes, name, name)
    try:
        return np.dtype(name)
    except TypeError:
        return None


def digest_of(packed: tuple[Any, ...]) -> str:
    """Of a value as it goes over the wire. It tells a change from none, and is no defence against a forger."""
    running = 0
    for piece in _pieces(packed):
        running = zlib.crc32(piece, running)
    return f"{running:08x}"


def _pieces(packed: tuple[Any, ...]) -> Iterator[bytes]:
    if packed[0] == "list":
        yield b"["
        for item in packed[1]:
            yield from _pieces(item)
        yield b"]"
    else:
        yield from (part if isinstance(part, bytes) else ascii(part).encode() for part in packed)
