"""Values as they travel between the main process and a worker.

They are packed into built-in types, so that the two processes may have different versions of numpy.
"""

from __future__ import annotations

import contextlib
import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, Union

import numpy as np
from numpy.typing import NDArray

LARGEST_ARRAY = 2**30  # bytes, far above any case's answer. A larger one would only fill the main process

# Results files hold digests of these tuples, so their layout cannot change.
Packed = Union[  # noqa: UP007 - Python 3.9
    tuple[Literal["array"], str, tuple[int, ...], bytes],  # the dtype's name, the shape and the elements
    tuple[Literal["strings"], tuple[int, ...], list[str]],  # the shape and the elements
    tuple[Literal["list"], list["Packed"]],  # a sequence, or all the inputs or outputs of a call
    tuple[Literal["none"]],  # an empty optional
    tuple[Literal["other"], str],  # the description of something that is no ONNX value
]


def pack(value: Any) -> Packed:
    """Packs an array bit for bit, a list of values, or None. Anything else is only described."""
    if value is None:
        return ("none",)
    if isinstance(value, (list, tuple)):
        return ("list", [pack(item) for item in value])
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        if array.nbytes > LARGEST_ARRAY:
            return ("other", f"an array of {array.nbytes} bytes, of shape {list(array.shape)}")
        if array.dtype.kind in "OSUT":
            return _pack_strings(array)
        if name := _name(array.dtype):
            return ("array", name, array.shape, array.tobytes())
        return ("other", f"an array of {array.dtype}")
    return ("other", type(value).__name__)


def _pack_strings(array: NDArray[Any]) -> Packed:
    """Python has several forms for a tensor of strings: numpy's own dtypes, and objects that are text or UTF-8."""
    items = array.ravel().tolist()
    if others := {type(item).__name__ for item in items if not isinstance(item, (str, bytes))}:
        return ("other", f"an array of {min(others)} objects")
    texts = [item.decode(errors="surrogateescape") if isinstance(item, bytes) else str(item) for item in items]
    return ("strings", array.shape, texts)


def unpack(packed: Packed) -> Any:
    """The value that was packed, or the description of one that could not be."""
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


@cache  # numpy works a dtype's name out in Python, each time
def _name(dtype: np.dtype[Any]) -> str:
    """The dtype's name, or nothing if that name would not give the same dtype back."""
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


def digest_of(packed: Packed) -> str:
    """A short checksum of a packed value. It shows that a value has changed, and is no defence against a forger."""
    running = 0
    for piece in _pieces(packed):
        running = zlib.crc32(piece, running)
    return f"{running:08x}"


def size_of(packed: Packed) -> int:
    """About how many bytes a packed value takes."""
    if packed[0] == "list":
        return sum(map(size_of, packed[1]))
    return len(packed[3]) if packed[0] == "array" else sum(map(len, _pieces(packed)))


def _pieces(packed: Packed) -> Iterator[bytes]:
    if packed[0] == "list":
        yield b"["
        for item in packed[1]:
            yield from _pieces(item)
        yield b"]"
    else:
        yield from (part if isinstance(part, bytes) else ascii(part).encode() for part in packed)
