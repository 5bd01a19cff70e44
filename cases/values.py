"""What flows through a graph. A tensor is an array, a sequence is a list of them, and an empty optional is None."""

from collections.abc import Callable, Hashable
from typing import TypeAlias, TypeVar

import numpy as np

from opconform.references.numbers import Array, DType, is_float, is_integer

_T = TypeVar("_T")
_U = TypeVar("_U")

# A value with something else in the place of each tensor, such as its name or its right answer.
Held: TypeAlias = _T | list[_T] | None
Value: TypeAlias = Held[Array]


def tensors(value: Held[_T]) -> list[_T]:
    """The tensors that a value holds: one, several or none."""
    return [] if value is None else value if isinstance(value, list) else [value]


def each_tensor(function: Callable[[_T], _U], value: Held[_T]) -> Held[_U]:
    """The same kind of value, with the function applied to each of its tensors."""
    return None if value is None else [*map(function, value)] if isinstance(value, list) else function(value)


def fingerprint(x: Array) -> Hashable:
    """A key that is equal for arrays of one shape and dtype that hold the same elements."""
    return tuple(x.flat) if x.dtype.kind == "O" else x.tobytes()  # the bytes of strings would be addresses


def widened(x: Array) -> Array:
    """A copy, as a reference gets it: floats in 64 bits, and integers in at least 8."""
    if is_float(x.dtype):
        with np.errstate(invalid="ignore"):  # a signalling NaN
            return x.astype(np.float64)
    if is_integer(x.dtype) and x.dtype.kind not in "iu":
        return x.astype(np.uint8 if x.dtype.name.startswith("u") else np.int8)
    return x.astype(np.complex128) if x.dtype.kind == "c" else x.copy()


def cast(x: Array, dtype: DType) -> Array:
    """Casts an array of any width. ml_dtypes' floats cannot be made from a long double, so floats go by float64."""
    return (x.astype(np.float64) if is_float(dtype) else x).astype(dtype)
