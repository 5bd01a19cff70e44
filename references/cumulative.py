"""Running sums and products along one axis."""

import numpy as np

from opconform.references._shared import folds
from opconform.references.context import checked_axis, node, require
from opconform.references.estimate import Estimate, finite_part, sum_of_products
from opconform.references.numbers import Array, float_format, is_integer


def _scan(operation: np.ufunc, rank: int, axis: Array, exclusive: int, reverse: int) -> folds.Fold:
    """Returns a function that runs `operation` along the axis, as CumSum and CumProd do."""
    require(axis.ndim == 0, "axis is a 0-D tensor")
    along = checked_axis(int(axis), rank)

    def fold(x: Array) -> Array:
        rows = np.moveaxis(x, along, 0)[:: -1 if reverse else 1]
        if exclusive:
            rows = np.concatenate([np.full_like(rows[:1], operation.identity), rows[:-1]])
        return np.moveaxis(operation.accumulate(rows, axis=0)[:: -1 if reverse else 1], 0, along)

    return fold


def cum_sum(x: Array, axis: Array, *, exclusive: int, reverse: int) -> Estimate | Array:
    add = _scan(np.add, x.ndim, axis, exclusive, reverse)
    return folds.integer_sum(add, x) if is_integer(x.dtype) else sum_of_products(add, x)


def cum_prod(x: Array, axis: Array, *, exclusive: int, reverse: int) -> Estimate | Array:
    return folds.product(_scan(np.multiply, x.ndim, axis, exclusive, reverse), x)


def log_cum_sum_exp(x: Array, *, axis: int) -> Estimate:
    """The logarithm of a running sum of exponentials. logaddexp keeps the text's rules for NaN and infinities.

    The text has the 16-bit types accumulate in float32 at least, so their error is that of float32. Each step rounds
    a running logarithm, and evaluates a log1p and an exp whose results lie within [0, 1].
    """
    axis = checked_axis(axis, x.ndim)
    value = np.logaddexp.accumulate(x, axis=axis)
    epsilon = min(node().format.epsilon, float_format(np.dtype(np.float32)).epsilon)
    steps = np.cumsum(np.isfinite(x), axis=axis)
    return Estimate(value, steps * epsilon * (np.abs(finite_part(value)) / 2 + 1))
