"""A tensor's bytes as ONNX lays them out, with elements narrower than a byte packed from the low bits up."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray


@cache
def width(dtype: np.dtype[Any]) -> int:
    """The number of bits in one element."""
    if dtype.isbuiltin == 1 or dtype.itemsize > 1:
        return 8 * dtype.itemsize
    import ml_dtypes  # another environment may lack it, and then has no such array

    return int((ml_dtypes.iinfo if "int" in dtype.name else ml_dtypes.finfo)(dtype).bits)


def size_in_bytes(dtype: np.dtype[Any], shape: Sequence[int]) -> int:
    return (math.prod(shape) * width(dtype) + 7) // 8


def to_bytes(array: NDArray[Any]) -> bytes:
    if (bits := width(array.dtype)) >= 8:
        return array.tobytes()
    rows = np.unpackbits(array.reshape(-1, 1).view(np.uint8), axis=1, count=bits, bitorder="little")
    return np.packbits(rows, bitorder="little").tobytes()


def from_bytes(data: bytes, dtype: np.dtype[Any], shape: Sequence[int]) -> NDArray[Any]:
    if (bits := width(dtype)) >= 8:
        return np.frombuffer(data, dtype).reshape(shape)
    stream = np.unpackbits(np.frombuffer(data, np.uint8), count=math.prod(shape) * bits, bitorder="little")
    return np.packbits(stream.reshape(-1, bits), axis=1, bitorder="little").view(dtype).reshape(shape)
