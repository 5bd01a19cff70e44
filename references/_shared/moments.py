"""Means and variances with bounds that admit the usual ways to compute them, in a precision that the caller names."""

from contextlib import AbstractContextManager
from typing import NamedTuple

import numpy as np

from opconform.references.context import Evaluation, evaluating, node, unspecified
from opconform.references.estimate import Estimate, Operand, constant, finite_part
from opconform.references.numbers import Array, DType, round_to

Axes = tuple[int, ...]


class Moments(NamedTuple):
    """A mean and a variance. The reduced axes are kept, with length 1."""

    mean: Estimate
    variance: Estimate


def computing_in(*dtypes: DType) -> AbstractContextManager[Evaluation]:
    """Makes the estimates within a block round as the narrowest of `dtypes` does, not as the node's type."""
    return evaluating(Evaluation(dtypes, (), node().unspecified, narrow=node().narrow))


def in_float32_range() -> AbstractContextManager[Evaluation]:
    """Makes the estimates within a block round as float16 does, while a sum overflows only where float32 would."""
    half, single = np.dtype(np.float16), np.dtype(np.float32)
    return evaluating(Evaluation((half,), (), node().unspecified, range_of=single, narrow=node().narrow))


def overflows_float16(x: Array) -> bool:
    """Whether the node computes in float16, and some finite element of `x` is too large for that."""
    return node().working_dtype == np.float16 and bool(np.any(finite_part(x) > node().format.max))


def cast(x: Array) -> Estimate:
    """Casts an input to the working type. The bound also admits a backend that keeps more of its digits."""
    rounded = round_to(x, node().working_dtype).astype(np.float64)
    unspecified(np.isinf(rounded) & np.isfinite(x), "the input overflows the type that it is cast to")
    return Estimate(rounded, np.abs(finite_part(rounded - x)))


def rounded(x: Estimate) -> Estimate:
    """Adds the rounding of a cast to the working type, for a result that was computed in another."""
    return x * 1.0


def squares(x: Operand) -> Estimate:
    """The square of each element. A square below the normal range may be flushed to zero."""
    exact = Estimate.of(x) * x
    return Estimate(exact.value, exact.error + np.where(exact.value < node().format.tiny, exact.value, 0.0))


def two_pass_moments(x: Estimate, axes: Axes) -> Moments:
    """The population variance, as the mean of squared deviations. Welford's update is within the same bound."""
    mean = x.mean(axes, keepdims=True)
    return Moments(mean, squares(x - mean).mean(axes, keepdims=True))


def one_pass_error(x: Estimate, mean: Estimate, axes: Axes) -> Array:
    """The error of the variance when it is computed as E[x^2] - E[x]^2."""
    return (squares(x).mean(axes, keepdims=True) - squares(mean)).errors


def moments(x: Estimate, axes: Axes, epsilon: float = 0.0) -> Moments:
    """The mean and the variance, with a bound that also admits E[x^2] - E[x]^2, as in ONNX's function bodies.

    `epsilon` is what the caller will add to the variance under the root.
    """
    mean, variance = two_pass_moments(x, axes)
    one_pass = one_pass_error(x, mean, axes)
    unspecified(
        np.broadcast_to(2 * one_pass > variance.value + epsilon, x.shape),
        "the variance is lost to cancellation in E[x^2] - E[x]^2, a form that ONNX itself uses",
    )
    unspecified(np.isinf(x.value), "whether an infinity makes the mean infinite or NaN depends on the method")
    return Moments(mean, Estimate(variance.value, np.maximum(variance.error, one_pass)))


def deviation(x: Estimate, mean: Estimate) -> Estimate:
    """x - mean. Kernels often fold the mean into the bias, and so scale each of the two before they cancel."""
    difference = x - mean
    scaled_apart = node().format.epsilon * (np.abs(finite_part(x.value)) + np.abs(finite_part(mean.value)))
    return Estimate(difference.value, difference.error + scaled_apart)


def inverse_root(x: Estimate, epsilon: float) -> Estimate:
    """1 / sqrt(x + epsilon). An epsilon below the normal range may be flushed."""
    added = constant(epsilon)
    return 1 / (x + Estimate(added.value, epsilon if 0 < epsilon < node().format.tiny else added.error)).sqrt()
