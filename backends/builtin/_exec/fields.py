"""The fields of the runner protocol, to bytes and back: numbers, bytes, texts, lists and ONNX values."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends import maps, packing
from opconform.backends.adapter import NotRun

NUMBER = struct.Struct("<Q")
_EMPTY, _TENSOR, _SEQUENCE, _MAP = range(4)  # the kinds of value
_DEEPEST = 8  # sequences in sequences
_HIGHEST_RANK = 64  # numpy's

Item = TypeVar("Item")


class Garbled(Exception):
    """What a runner has sent breaks the protocol. The message says how."""


def number(value: int) -> bytes:
    return NUMBER.pack(value)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def text(value: str) -> bytes:
    return sized(value.encode(errors="surrogateescape"))


def listed(items: Collection[bytes]) -> bytes:
    return b"".join([number(len(items)), *items])


def value(held: Any, declared: onnx.TypeProto) -> bytes:
    """Encodes one input. The declared type is needed only for what a sequence or a map holds."""
    if held is None:
        return number(_EMPTY)
    if declared.HasField("optional_type"):
        return value(held, declared.optional_type.elem_type)
    if isinstance(held, list):
        inner = declared.sequence_type.elem_type
        return number(_SEQUENCE) + number(inner.tensor_type.elem_type) + listed([value(each, inner) for each in held])
    if isinstance(held, dict):
        return b"".join([number(_MAP), *(value(each, onnx.TypeProto()) for each in maps.as_tensors(held, declared))])
    if not isinstance(held, np.ndarray):
        raise NotRun(f"the runner protocol cannot carry an input that is a {type(held).__name__}")
    code = onnx.helper.np_dtype_to_tensor_dtype(held.dtype)
    data = b"".join(map(text, held.flat)) if code == onnx.TensorProto.STRING else packing.to_bytes(held)
    return b"".join([number(_TENSOR), number(code), listed([*map(number, held.shape)]), number(len(data)), data])


class Reader:
    """Reads the fields of a body in turn. It trusts no count or size, and raises Garbled for one that is wrong."""

    def __init__(self, body: bytes | bytearray | memoryview) -> None:
        self._body, self._at = memoryview(body), 0

    @property
    def _left(self) -> int:
        return len(self._body) - self._at

    def _take(self, size: int) -> memoryview:
        if size > self._left:
            raise Garbled(f"a field needs {size} bytes, and only {self._left} are left")
        self._at += size
        return self._body[self._at - size : self._at]

    def number(self) -> int:
        return int(NUMBER.unpack(self._take(NUMBER.size))[0])

    def sized(self) -> memoryview:
        return self._take(self.number())

    def text(self, errors: str = "backslashreplace") -> str:
        return str(self.sized(), "utf-8", errors)

    def listed(self, read: Callable[[], Item]) -> list[Item]:
        return self._several(self.number(), read)

    def _several(self, count: int, read: Callable[[], Item]) -> list[Item]:
        if count * NUMBER.size > self._left:  # every item begins with a number
            raise Garbled(f"{count} items are announced, and only {self._left} bytes are left")
        return [read() for _ in range(count)]

    def end(self) -> None:
        if self._left:
            raise Garbled(f"{self._left} bytes follow the last field")

    def value(self, depth: int = 0) -> Any:
        """An array, a dict, a list of values, or None."""
        kind = self.number()
        if kind == _EMPTY:
            return None
        if kind == _TENSOR:
            return self._tensor()
        if kind == _MAP:
            return self._map()
        if kind != _SEQUENCE:
            raise Garbled(f"{kind} is no kind of value")
        if depth == _DEEPEST:
            raise Garbled(f"sequences are nested over {_DEEPEST} deep")
        self.number()  # the type of its tensors, which each gives again
        return self.listed(lambda: self.value(depth + 1))

    def _map(self) -> dict[Any, Any]:
        pair = []
        for part in ("keys", "values"):
            if self.number() != _TENSOR:
                raise Garbled(f"the {part} of a map are no tensor")
            pair.append(self._tensor())
        try:
            return maps.from_tensors(*pair)
        except ValueError as error:
            raise Garbled(str(error)) from None

    def _tensor(self) -> NDArray[Any]:
        code, rank = self.number(), self.number()
        if code not in onnx.helper.get_all_tensor_dtypes():
            raise Garbled(f"{code} is no element type of ONNX")
        if rank > _HIGHEST_RANK:
            raise Garbled(f"a tensor has {rank} axes")
        dtype, shape, data = onnx.helper.tensor_dtype_to_np_dtype(code), self._several(rank, self.number), self.sized()
        try:
            if code == onnx.TensorProto.STRING:
                return Reader(data)._strings(shape)
            if len(data) != (size := packing.size_in_bytes(dtype, shape)):
                raise Garbled(f"a tensor of {dtype.name} and shape {shape} has {len(data)} bytes, and needs {size}")
            return packing.from_bytes(bytes(data), dtype, shape)
        except ValueError:  # it is empty, and its other axes are too long for numpy
            raise Garbled(f"no array can have the shape {shape}") from None

    def _strings(self, shape: list[int]) -> NDArray[Any]:
        """Reads a tensor of strings. Bytes that are not UTF-8 are kept, so that they never equal a right answer."""
        strings = self._several(math.prod(shape), lambda: self.text("surrogateescape"))
        self.end()
        return np.array(strings, dtype=object).reshape(shape)
