"""Interpolation filters, and weighted averages taken along one axis after another."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from opconform.references._shared.complex_parts import by_parts
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, is_whole
from opconform.references.numbers import Array, float_format, integer_range, is_float

SINGLE = np.dtype(np.float32)


class Filter(NamedTuple):
    """An interpolation kernel, with the figures from which its error bound follows."""

    weight: Callable[[Array], Array]  # gives the weight of a pixel at a distance
    radius: int
    slope: float  # the steepest that `weight` gets
    roundings: int  # how many epsilons a weight may be out by. It is absolute, as in a + (b - a) * t


LINEAR = Filter(lambda s: np.maximum(1 - s, 0.0), radius=1, slope=1.0, roundings=1)


def cubic(a: float) -> Filter:
    """Keys's cubic convolution kernel."""

    def weight(s: Array) -> Array:
        near, far = (a + 2) * s**3 - (a + 3) * s**2 + 1, a * (s - 1) * (s - 2) ** 2
        return np.where(s <= 1, near, np.where(s < 2, far, 0.0))

    return Filter(weight, radius=2, slope=1.5 + abs(a) / 2, roundings=3)


class Weights(NamedTuple):
    """The share of each pixel in each sample, and how far each share may be out. Pixels run along the last axis."""

    share: Array
    slack: Array


def weights_at(
    coordinate: Array,
    error: Array | float,
    length: int,
    kernel: Filter,
    *,
    padding: Callable[[Array], Array],
    stretch: float = 1.0,
    exclude_outside: bool = False,
    epsilon: float | None = None,
) -> Weights:
    """The weights for samples at these coordinates, which may be out by `error`, along an axis of `length` pixels.

    `padding` maps an index to the pixel that stands for it. An index that it leaves outside the axis counts as zero.
    """
    reach = int(np.ceil(kernel.radius * stretch))
    index = np.floor(coordinate).astype(np.int64)[..., None] + np.arange(-reach, reach + 2)
    distance, drift = np.abs(index - coordinate[..., None]) / stretch, np.asarray(error)[..., None]
    counted = (index >= 0) & (index < length) if exclude_outside else np.True_
    share = kernel.weight(distance) * counted
    slack = kernel.roundings * (epsilon or node().format.epsilon) + kernel.slope * drift / stretch
    slack = slack * (counted & (distance <= kernel.radius + drift))
    if exclude_outside or stretch != 1:
        total = share.sum(axis=-1, keepdims=True)
        share = share / total
        slack = (slack + np.abs(share) * slack.sum(axis=-1, keepdims=True)) / np.abs(total)
    is_pixel = padding(index)[..., None] == np.arange(length)
    return Weights(*(np.einsum("...t,...tl->...l", each, is_pixel) for each in (share, slack)))


def clamped(length: int) -> Callable[[Array], Array]:
    return lambda index: np.clip(index, 0, length - 1)


def exact_if_whole(x: Array, axes: Sequence[Weights], epsilon: float) -> Sequence[Weights]:
    """Takes the slack from linear weights at exact coordinates, if no step of any method has to round.

    That holds for halves and quarters of whole pixels that leave room in the mantissa, for a difference too.
    """
    if x.dtype.kind != "f" or not is_whole(x, *(4 * axis.share for axis in axes)):
        return axes
    steps = math.prod(2 if is_whole(2 * axis.share) else 4 for axis in axes)
    if np.abs(x).max(initial=0.0) * steps > 1 / epsilon:
        return axes
    return [Weights(axis.share, np.zeros_like(axis.slack)) for axis in axes]


def interpolate(x: Array, axes: Sequence[Weights], apply: Callable[[int, Array, Array], Array]) -> Estimate:
    """Takes weighted averages along one axis after another.

    `apply(i, matrix, tensor)` multiplies a tensor by a matrix of the i-th weights, along their axis.
    """
    require(x.dtype.kind != "O", "strings have no weighted average")
    if x.dtype.kind == "c":
        return by_parts(lambda part: interpolate(part, axes, apply), x)
    value = x.astype(np.float64)
    unspecified(not np.isfinite(value).all(), "ONNX does not say whether a pixel of weight zero spreads its NaN")
    size, error = np.abs(value), np.zeros(value.shape)
    for i, (share, slack) in enumerate(axes):
        error = apply(i, np.abs(share), error) + apply(i, slack, size)
        value, size = apply(i, share, value), apply(i, np.abs(share), size)
    return Estimate(value, error)


def in_output_type(y: Estimate, *, exact: bool) -> Estimate | Array:
    """An average in the output's type. `exact` says that no weight has been rounded.

    ONNX decides an integer result only where the average is both exact and whole.
    """
    dtype = node().output_dtype()
    if is_float(dtype) or dtype.kind == "c":
        return y
    lowest, highest = (0, 1) if dtype.kind == "b" else integer_range(dtype)
    whole = np.clip(np.trunc(y.value), lowest, highest)
    digits = 2.0 ** (float_format(SINGLE).precision - 8)  # a weight takes the rest
    unspecified(
        (whole != y.value) | (np.abs(whole) > digits) | (not exact),
        "ONNX does not say how a weighted average is rounded to an integer, or in what precision it is taken",
    )
    return np.asarray(whole.astype(dtype))
