"""Elementwise operators whose result is an operand, a limit or a whole number, and so has no rounding error."""

import itertools
from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import node, of_one_shape, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, is_float


def unordered(*operands: Array | float) -> None:
    """Mark each NaN that would pass through a max, a min or a sort."""
    for x in operands:
        unspecified(x != x, "ONNX does not say how NaN is ordered in a max, a min or a sort")


def _any_operand_beside_nan(result: Array, operands: Sequence[Array]) -> OneOf:
    """Where the result is NaN, also admits each operand.

    IEEE 754 has one maximum that keeps a NaN and one that drops it, and a comparison with a choice keeps either
    operand.
    """
    return one_of(result, *(reading(x, result != result) for x in operands))


def _extreme(pick: np.ufunc, operands: Sequence[Array]) -> OneOf:
    unordered(reduce(np.fmax, operands))  # among NaNs alone, a search that drops them finds nothing
    return _any_operand_beside_nan(reduce(pick, operands), operands)


def maximum(*operands: Array) -> OneOf:
    return _extreme(np.maximum, operands)


def minimum(*operands: Array) -> OneOf:
    return _extreme(np.minimum, operands)


def maximum_6(*operands: Array) -> OneOf:
    return maximum(*of_one_shape(operands))


def minimum_6(*operands: Array) -> OneOf:
    return minimum(*of_one_shape(operands))


def _clipped(x: Array, lows: Sequence[Array], highs: Sequence[Array]) -> OneOf:
    """Clips x under each reading of the two limits. The first reading is the one that is shown."""
    first, *others = (
        _any_operand_beside_nan(np.minimum(np.maximum(x, low), high), (x, low, high))
        for low, high in itertools.product(lows, highs)
    )
    return one_of(first, *map(reading, others))


def _absent_limits(sign: int) -> list[Array]:
    """The two readings of an absent limit: none, as in the function body, or the type's extreme, as in the text."""
    return [np.asarray(sign * size) for size in (np.inf, node().format.max)]


def clip(x: Array, min: Array | None = None, max: Array | None = None) -> Array | OneOf:
    """`Min(max, Max(input, min))`, so `max` wins where the limits cross."""
    require(all(limit is None or limit.ndim == 0 for limit in (min, max)), "each limit is a scalar")
    if is_float(x.dtype):
        return _clipped(x, _absent_limits(-1) if min is None else [min], _absent_limits(1) if max is None else [max])
    x = x if min is None else np.maximum(x, min)
    return x if max is None else np.minimum(x, max)


def _mark_crossed(min: Array | float, max: Array | float) -> None:
    unspecified(min > max, "before opset 13, ONNX does not say which limit wins when min exceeds max")


def clip_ordered(x: Array, min: Array | None = None, max: Array | None = None) -> Array | OneOf:
    """Clip at opsets 11 and 12, which do not say what happens when min exceeds max."""
    result = clip(x, min, max)
    if min is not None and max is not None:
        _mark_crossed(min, max)
    return result


def clip_by_attributes(x: Array, *, min: float, max: float) -> OneOf:
    """Clip before opset 11.

    The default limits are float32's extremes whatever the type, while the text says the type's own.
    """
    _mark_crossed(min, max)
    widest = float(np.finfo(np.float32).max)
    lows = [np.asarray(min), *(_absent_limits(-1) if min == -widest else ())]
    highs = [np.asarray(max), *(_absent_limits(1) if max == widest else ())]
    return _clipped(x, lows, highs)


def sign(x: Array) -> Array:
    unspecified(x != x, "the text gives the sign of numbers above, below and equal to zero, and NaN is none of them")
    return np.asarray(np.sign(x))


def _keeping_zeros(rounding: Callable[[Array], Array], x: Array) -> Estimate:
    """Rounds to whole numbers. The text returns a zero as itself, so its sign must survive."""
    return Estimate(rounding(x), signed_zero=x == 0)


def ceil(x: Array) -> Estimate:
    return _keeping_zeros(np.ceil, x)


def floor(x: Array) -> Estimate:
    return _keeping_zeros(np.floor, x)


def round_half_even(x: Array) -> Estimate:
    return _keeping_zeros(np.rint, x)
