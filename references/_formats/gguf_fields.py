"""Reading the fields of GGUF blocks. Every array here has one row for each block."""

import math

import numpy as np

from opconform.references.numbers import Array


class Blocks:
    """Packed bytes as blocks of one size. Each call reads the next field of all the blocks at once."""

    def __init__(self, payload: Array, size: int) -> None:
        self._rest = payload.reshape(-1, size)

    def _take(self, code: str, count: int) -> Array:
        length = np.dtype(code).itemsize * count
        field, self._rest = self._rest[:, :length], self._rest[:, length:]
        return np.ascontiguousarray(field).view(code)

    def scale(self, code: str = "<f2") -> Array:
        return self._take(code, 1).astype(np.float32)

    def integers(self, count: int, code: str = "u1") -> Array:
        return self._take(code, count).astype(np.int64)


def rows(x: Array) -> Array:
    """Flattens all the axes but the first."""
    return x.reshape(len(x), math.prod(x.shape[1:]))


def fields(words: Array, bits: int, count: int) -> Array:
    """Splits each word into its lowest `count` fields of `bits` bits, and lays those side by side."""
    return rows(words[..., None] >> bits * np.arange(count) & (2**bits - 1))


def planes(x: Array, bits: int, run: int) -> Array:
    """Splits each `run` of bytes into the lowest field of every byte, then the next field of every byte, and so on."""
    return rows(x.reshape(len(x), -1, 1, run) >> np.arange(0, 8, bits)[:, None] & (2**bits - 1))


def times(scales: Array, *factors: Array | float) -> Array:
    """Multiplies from left to right, rounding each product to float32.

    A factor that has fewer columns than the next is repeated, so that one scale serves a run of elements.
    """
    product = scales.astype(np.float32)
    for factor in (np.asarray(each, dtype=np.float32) for each in factors):
        product = (product.repeat(factor.shape[1] // product.shape[1], axis=1) if factor.ndim else product) * factor
    return product
