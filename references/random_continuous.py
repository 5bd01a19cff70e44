"""RandomUniform, RandomNormal and their Like forms. A reference gives one typical sample, and a checker takes any."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import special

from opconform.references._shared.chance import demand_coins, demand_counts, pairs, resolution, typical_uniform
from opconform.references.context import demand, node, require, unspecified
from opconform.references.numbers import Array

_FLOAT = 1  # in TensorProto.DataType
_QUANTILES = np.array([0.001, 0.004, 0.01, 0.02, *np.arange(1, 32) / 32, 0.98, 0.99, 0.996, 0.999])
_MOST_DEVIATIONS = 40  # the Box-Muller transform makes 38.6 of the least positive float64


def _stated_shape(shape: Sequence[int], dtype: int) -> tuple[int, ...]:
    require(dtype != _FLOAT or node().output_dtype() == np.float32, "without dtype, the output is float32")
    return tuple(shape)


def _copied_shape(x: Array, dtype: int | None) -> tuple[int, ...]:
    require(dtype or node().output_dtype() == node().input_dtype(), "without dtype, the output has the input's type")
    return x.shape


def _mark_overflow(farthest: float) -> None:
    unspecified(farthest > node().format.max, "the output's type cannot hold every value that may be drawn")


def _uniform(shape: tuple[int, ...], low: float, high: float) -> Array:
    unspecified(low >= high, "ONNX does not say what is drawn from an empty or reversed range")
    _mark_overflow(max(abs(low), abs(high)))
    return low + (high - low) * typical_uniform(shape)


def _normal(shape: tuple[int, ...], mean: float, scale: float) -> Array:
    unspecified(scale <= 0, "ONNX does not say what is drawn when the standard deviation is not positive")
    _mark_overflow(abs(mean) + _MOST_DEVIATIONS * scale)
    return np.asarray(mean + scale * special.ndtri(typical_uniform(shape)))


def uniform(*, shape: Sequence[int], low: float, high: float, dtype: int, seed: float | None = None) -> Array:
    return _uniform(_stated_shape(shape, dtype), low, high)


def uniform_like(x: Array, *, low: float, high: float, dtype: int | None = None, seed: float | None = None) -> Array:
    return _uniform(_copied_shape(x, dtype), low, high)


def normal(*, shape: Sequence[int], mean: float, scale: float, dtype: int, seed: float | None = None) -> Array:
    return _normal(_stated_shape(shape, dtype), mean, scale)


def normal_like(x: Array, *, mean: float, scale: float, dtype: int | None = None, seed: float | None = None) -> Array:
    return _normal(_copied_shape(x, dtype), mean, scale)


def _demand_within(sample: Array, low: float, high: float, rule: str) -> None:
    outside = sample[~((low <= sample) & (sample <= high))]
    demand(not outside.size, f"{outside.size} of {sample.size} elements are not {rule}, such as {outside[:1]}")


def _interval_chances(cuts: Array, cdf: Callable[[Array], Array], rounding: Array | float) -> tuple[Array, Array]:
    """The least and the greatest chance of (cuts[i], cuts[j]], if an element at a cut may be `rounding` away."""
    below, above = cdf(cuts - rounding), cdf(cuts + rounding)
    step = resolution(node().output_dtype())
    return np.maximum(below - above[:, None] - step, 0), np.minimum(above - below[:, None] + step, 1)


def _demand_distribution(sample: Array, cuts: Array, cdf: Callable[[Array], Array], rounding: Array | float) -> None:
    """Tests that each interval between two quantiles, the `cuts`, holds its share of independent elements."""
    ends = np.array([-np.inf, *cuts, np.inf])
    low, high = _interval_chances(ends, cdf, np.pad(np.broadcast_to(rounding, cuts.shape), 1))
    up_to = np.searchsorted(np.sort(sample, axis=None), ends, side="right")
    first, last = pairs(ends.size)

    def lie_in(i: int, j: int) -> str:
        return f"lie in ({ends[i]:.7g}, {ends[j]:.7g}]"

    counts = up_to[last] - up_to[first]
    demand_counts(
        counts, sample.size, low[first, last], high[first, last], lambda k: f"elements {lie_in(first[k], last[k])}"
    )
    lower, median, upper = 1 + np.searchsorted(_QUANTILES, [0.25, 0.5, 0.75])
    for i, j in ((0, median), (lower, upper)):  # which side of the middle, and how far from it
        inside = (ends[i] < sample) & (sample <= ends[j])
        demand_coins(inside, (low[i, j] + high[i, j]) / 2, (high[i, j] - low[i, j]) / 2, lie_in(i, j))


def is_uniform(got: tuple[Array], _expected: tuple[Array], *_like: Array, low: float, high: float) -> None:
    """Checks that a sample is uniform.

    Each step of low + (high - low) * u may round in the output's type, so either boundary can be reached.
    """
    (sample,), (low, high) = got, sorted((low, high))
    rounding = resolution(node().output_dtype()) * (max(-low, high) + high - low) + node().format.tiny
    _demand_within(sample, low - rounding, high + rounding, f"in [{low:.7g}, {high:.7g}]")
    if low < high:
        cuts = low + (high - low) * _QUANTILES
        _demand_distribution(sample, cuts, lambda t: np.clip((t - low) / (high - low), 0, 1), rounding)


def is_normal(got: tuple[Array], _expected: tuple[Array], *_like: Array, mean: float, scale: float) -> None:
    """Checks that a sample is normal. Each step of mean + scale * z may round in the output's type."""
    (sample,), scale = got, abs(scale)

    def rounding(deviations: Array | float) -> Array:
        return np.asarray(
            resolution(node().output_dtype()) * (abs(mean) + 2 * scale * np.abs(deviations)) + node().format.tiny
        )

    reach = _MOST_DEVIATIONS * scale + float(rounding(_MOST_DEVIATIONS))
    _demand_within(sample, mean - reach, mean + reach, f"within {_MOST_DEVIATIONS} standard deviations of {mean:.7g}")
    if scale:
        z = special.ndtri(_QUANTILES)
        _demand_distribution(sample, mean + scale * z, lambda t: special.ndtr((t - mean) / scale), rounding(z))
