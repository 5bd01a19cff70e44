"""LRN, which normalizes each element by the squares in its neighbouring channels."""

from contextlib import nullcontext

import numpy as np

from opconform.references._shared.moments import in_float32_range
from opconform.references.alternatives import OneOf, method, one_of
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, constant, finite_part, scaled, summation_error
from opconform.references.numbers import Array


def _square_sums(x: Array, size: int) -> Estimate:
    """For each channel c, the sum of squares from c - floor((size - 1) / 2) to c + ceil((size - 1) / 2)."""
    channels, squared = x.shape[1], x * x
    regions = [slice(max(0, c - (size - 1) // 2), c + size // 2 + 1) for c in range(channels)]
    sums = np.stack([squared[:, region].sum(axis=1) for region in regions], axis=1)
    # A running sum, which adds one channel and drops another, carries the rounding of each region before.
    largest = finite_part(sums).max(axis=1, keepdims=True)
    return Estimate(sums, summation_error(largest, min(size, channels) + 2 * channels, whole=False))


def _follows_a_non_finite_square(x: Array, size: int) -> Array:
    """The elements whose region has moved past a NaN or an infinity, after which a running sum stays NaN."""
    met = np.logical_or.accumulate(~np.isfinite(x), axis=1)
    dropped = np.arange(x.shape[1]) - (size - 1) // 2 - 1
    return np.asarray(met[:, np.maximum(dropped, 0)] & (dropped >= 0).reshape(-1, *[1] * (x.ndim - 2)))


def lrn(x: Array, *, alpha: float, beta: float, bias: float, size: int) -> OneOf:
    require(x.ndim >= 3 and x.shape[1] > 0 and size > 0, "X has the shape (N, C, D1, ...), and size is positive")
    # alpha / size is a coefficient too, which a backend may work out in the attribute's own float32.
    coefficient = Estimate(np.asarray(alpha / size), constant(alpha).error / size + constant(alpha / size).error)
    base = constant(bias) + coefficient * _square_sums(x, size)
    unspecified(2 * base.error > base.value, "the base of the power is within its rounding error of zero")
    # exp(beta * log(base)) is the usual route, and its inner product is rounded.
    logarithm = np.abs(finite_part(np.log(base.value)))
    relative = scaled(base.error, beta / base.value) + logarithm * constant(beta).error
    relative += node().format.epsilon * (2 + abs(beta) * logarithm)
    power = base.value**beta
    result = Estimate.of(x) / Estimate(power, scaled(relative, finite_part(power)))
    return one_of(result, method(np.nan, _follows_a_non_finite_square(x, size)))


def lrn_13(x: Array, *, alpha: float, beta: float, bias: float, size: int) -> OneOf:
    """LRN-13. In ONNX's own example the squares overflow float16 and the result is right, so it has float32's range."""
    is_half = node().working_dtype == np.float16
    with in_float32_range() if is_half else nullcontext():
        return lrn(x, alpha=alpha, beta=beta, bias=bias, size=size)
