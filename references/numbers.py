"""Number formats: their limits, their spacing, and exact arithmetic on integers."""

from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
DType = np.dtype[Any]


class FloatFormat(NamedTuple):
    """The size, the precision and the range of a float type."""

    bits: int
    precision: int  # significant bits, the hidden one included
    epsilon: float
    tiny: float  # the smallest normal number
    max: float


@cache
def is_float(dtype: DType) -> bool:
    return "float" in dtype.name


@cache
def is_integer(dtype: DType) -> bool:
    return "int" in dtype.name


@cache
def bit_width(dtype: DType) -> int:
    """The bits of an element as ONNX stores it. numpy gives a whole byte to an element of 2, 4 or 6 bits."""
    if is_float(dtype):
        return float_format(dtype).bits
    return int(ml_dtypes.iinfo(dtype).bits) if is_integer(dtype) else 8 * dtype.itemsize  # type: ignore[no-untyped-call]


def part_dtype(dtype: DType) -> DType:
    """The dtype of a complex type's real and imaginary parts."""
    return np.dtype(f"f{dtype.itemsize // 2}")


def parts(x: Array) -> Array:
    """The real and imaginary parts, along a new last axis."""
    return np.stack([x.real, x.imag], axis=-1)


@cache
def float_format(dtype: DType) -> FloatFormat:
    info = ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]
    return FloatFormat(info.bits, info.nmant + 1, float(info.eps), float(info.smallest_normal), float(info.max))


@cache
def integer_range(dtype: DType) -> tuple[int, int]:
    info = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
    return int(info.min), int(info.max)


def ulp(x: Array | float, dtype: DType) -> Array:
    """The distance from |x| up to the next number of `dtype`. Past the largest, it stays what it is there."""
    return spacing(x, float_format(dtype))


def spacing(x: Array | float, form: FloatFormat) -> Array:
    """As `ulp`, for a format that need have no dtype."""
    _, exponent = np.frexp(np.fmin(np.fmax(np.abs(x), form.tiny), form.max))
    return np.asarray(np.ldexp(1.0, exponent - form.precision))


def round_to(x: Array | float, dtype: DType) -> Array:
    """Round float64 to `dtype`, ties to even. A plain cast to bfloat16 would round twice, through float32."""
    with np.errstate(all="ignore"):
        if dtype.isbuiltin != 1:
            step = ulp(x, dtype)
            x = np.rint(x / step) * step
        return np.asarray(x).astype(dtype)


def exactly(x: Array) -> Array:
    """Integers as Python ints, so that arithmetic on them cannot wrap. Floats are left as they are."""
    return x.astype(object) if is_integer(x.dtype) else x


def wrap(x: Array, dtype: DType) -> Array:
    """Keep the low bits of exact integers, read as two's complement."""
    low_bits = np.asarray(exactly(np.asarray(x)) & (2**64 - 1), dtype=object)
    return low_bits.astype(np.uint64).astype(dtype)
