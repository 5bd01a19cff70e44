"""Values as they travel between the main process and a worker.

They are packed into built-in types, so that the two processes may have different versions of numpy.
"""

from __future__ import annotations

import contextlib
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Literal, TypeVar, Union

import numpy as np
from numpy.typing import NDArray

LARGEST_ARRAY = 2**30  # bytes, far above any case's answer. A larger one would only fill the main process

# Results files hold digests of these tuples, so their layout cannot change.
Packed = Union[  # noqa: UP007 - Python 3.9
    tuple[Literal["array"], str, tuple[int, ...], bytes],  # the dtype's name, the shape and the elements
    tuple[Literal["strings"], tuple[int, ...], list[str]],  # the shape and the elements
    tuple[Literal["list"], list["Packed"]],  # a sequence, or all the inputs or outputs of a call
    tuple[Literal["map"], tuple[Any, ...], "Packed", bool],  # the fields of a Map
    tuple[Literal["none"]],  # an empty optional
    tuple[Literal["other"], str],  # the description of something that is no ONNX value
]


_T = TypeVar("_T")


@dataclass(frozen=True)
class Map(Generic[_T]):
    """An ONNX map as the main process holds it. An adapter and a reference have a dict in its place."""

    keys: tuple[int | str, ...]
    values: _T  # a tensor of one axis, in the order of the keys
    is_typed: bool = True  # False if a backend gave Python's own numbers, or none, so that no dtype is known


def pack(value: Any) -> Packed:
    """Packs an array bit for bit, a map, a list of values, or None. Anything else is only described."""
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
    if isinstance(value, Map):
        return ("map", value.keys, pack(value.values), value.is_typed)
    return _pack_mapping(value) if isinstance(value, Mapping) else ("other", type(value).__name__)


def _pack_mapping(held: Mapping[Any, Any]) -> Packed:
    if any(getattr(each, "ndim", 0) for each in held.values()):  # as where a backend returns its outputs by name
        return ("other", type(held).__name__)
    keys = tuple(key.item() if isinstance(key, np.generic) else key for key in held)
    keys = tuple(key.decode(errors="surrogateescape") if isinstance(key, bytes) else key for key in keys)
    key_kinds = {type(key) for key in keys}
    if not (key_kinds <= {int} or key_kinds <= {str}):
        return ("other", f"a map with keys of {' and '.join(sorted(kind.__name__ for kind in key_kinds))}")
    if any(isinstance(key, int) and not -(2**63) <= key < 2**63 for key in keys):
        return ("other", "a map with keys beyond int64")
    items = [each[()] if isinstance(each, np.ndarray) and not each.ndim else each for each in held.values()]
    kinds = {type(item) for item in items}
    if all(issubclass(kind, (str, bytes)) for kind in kinds):
        return ("map", keys, pack(np.array(items, dtype=object)), bool(items))
    is_typed = len(kinds) == 1 and isinstance(items[0], np.generic)
    values = pack(np.array(items)) if is_typed or kinds <= {int, float} else None
    if values is None or values[0] != "array":
        return ("other", f"a map with values of {' and '.join(sorted(kind.__name__ for kind in kinds))}")
    return ("map", keys, values, is_typed)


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
    if packed[0] == "map":
        return Map(packed[1], unpack(packed[2]), packed[3])
    return packed[1]


def with_dicts(value: Any) -> Any:
    """A value in which each Map has become a dict of numpy scalars, or of strings."""
    if isinstance(value, Map):
        return dict(zip(value.keys, value.values))  # noqa: B905 - Python 3.9
    return [with_dicts(item) for item in value] if isinstance(value, list) else value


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
