"""A value on its way from one node of a graph to the next, with how far from it a sound backend's may be."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.cases.values import widened
from opconform.oracle.answer import Expected
from opconform.references.narrow import FULL_WIDTH, Narrow
from opconform.references.numbers import Array, DType, FloatFormat, float_format, is_float


@dataclass(frozen=True)
class Carried:
    """A tensor in the graph, as the nodes that read it get it."""

    array: Array  # rounded to its dtype
    error: Array | float = 0.0  # how far from `array` a sound backend may be
    signed_zero: Array | bool = True  # where the sign of a zero is decided
    grid: DType | None = None  # see `Expected.grid`
    is_unrounded: bool = True  # no node has had to round it, or anything that it was computed from
    narrow: Narrow = FULL_WIDTH

    @classmethod
    def of_input(cls, x: Array, narrow: Narrow) -> "Carried":
        """An input or an initializer. It is exact, unless narrow hardware has to round it."""
        if not narrow.narrows(x.dtype):
            return cls(x)
        error = narrow.rounding_error(widened(x))
        return cls(x, error, is_unrounded=not error.any(), narrow=narrow)

    @property
    def format(self) -> FloatFormat:
        """The format of the type that holds this tensor of floats on its hardware."""
        return float_format(self.narrow.held(self.array.dtype))

    @cached_property
    def is_exact(self) -> bool:
        """Whether every sound backend has just this value, however it orders or fuses the steps that lead to it."""
        return self.is_unrounded and (not is_float(self.array.dtype) or _is_short(self.array, self.format.precision))


def with_methods_joined(result: Expected) -> Expected:
    """Folds each alternative that differs only in its error into the bound, which saves a run of the graph."""
    error, others = result.error, []
    for each in result.alternatives:
        if each.is_method and is_float(each.dtype) and np.array_equal(each.value, result.value, equal_nan=True):
            error = np.maximum(error, each.error)
        else:
            others.append(each)
    return result if error is result.error else replace(result, error=error, alternatives=tuple(others))


def _is_short(x: Array, digits: int) -> bool:
    """Whether the numbers use at most half of `digits` bits, and are of a moderate size.

    Then a sum of a few of them, or a product of two, is exact in any order.
    """
    wide = widened(x)
    on_the_grid = np.ldexp(wide, digits // 3) % 1 == 0
    return bool(
        np.all(on_the_grid & (np.abs(wide) < 2 ** (digits // 2)) & (np.ldexp(np.frexp(wide)[0], digits // 2) % 1 == 0))
    )
