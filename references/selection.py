"""Elementwise operators whose result is an operand, a limit or a whole number, and so has no rounding error."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, is_float


def unordered(*operands: Array | float) -> None:
    """Mark each NaN that would pass through a max, a min or a sort."""
    for x in operands:
        unspecified(x != x, "ONNX does not say how NaN is ordered in a max, a min or a sort")


def maximum(*operands: Array) -> Array:
    unordered(*operands)
    return reduce(np.maximum, operands)


def minimum(*operands: Array) -> Array:
    unordered(*operands)
    return reduce(np.minimum, operands)


def clip(x: Array, min: Array | None = None, max: Array | None = None) -> Array:
    """`Min(max, Max(input, min))`, so `max` wins where the limits cross."""
    require(all(limit is None or limit.ndim == 0 for limit in (min, max)), "each limit is a scalar")
    if is_float(x.dtype):
        unspecified(
            (np.isneginf(x) & (min is None)) | (np.isposinf(x) & (max is None)),
            "an absent limit is the type's finite extreme in the text, and no limit in the function body",
        )
    x = x if min is None else maximum(x, min)
    return x if max is None else minimum(x, max)


def clip_ordered(x: Array, min: Array | None = None, max: Array | None = None) -> Array:
    result = clip(x, min, max)
    if min is not None and max is not None:
        unspecified(min > max, "before opset 13, ONNX does not say which limit wins when min exceeds max")
    return result


def clip_by_attributes(x: Array, *, min: float, max: float) -> Array:
    """The default limits are float32's extremes whatever the type, while the text says the type's own."""
    widest = float(np.finfo(np.float32).max)
    unspecified(
        ((x < min) & (min == -widest)) | ((x > max) & (max == widest)),
        "an absent limit may be float32's extreme, the type's own, or no limit",
    )
    return clip_ordered(x, np.asarray(min), np.asarray(max))


def sign(x: Array) -> Array:
    unspecified(x != x, "the text gives the sign of numbers above, below and equal to zero, and NaN is none of them")
    return np.asarray(np.sign(x))


def _keeping_zeros(rounding: Callable[[Array], Array], x: Array) -> Estimate:
    """The text has a zero returned as itself, so with its sign."""
    return Estimate(rounding(x), signed_zero=x == 0)


def ceil(x: Array) -> Estimate:
    return _keeping_zeros(np.ceil, x)


def floor(x: Array) -> Estimate:
    return _keeping_zeros(np.floor, x)


def round_half_even(x: Array) -> Estimate:
    return _keeping_zeros(np.rint, x)
