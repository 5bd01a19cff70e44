"""Pooling: the mean, the largest element or a norm of each window, and the partial inverse of the largest."""

import math
from typing import Any

import numpy as np

from opconform.references._shared.pool_geometry import Wording, pool_axes
from opconform.references._shared.windows import Ints, WindowAxis, flat_channels, window_places
from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import node, require, several_answers, unspecified
from opconform.references.estimate import Estimate, finite_part, scaled
from opconform.references.numbers import Array, integer_range, is_float
from opconform.references.selection import unordered


def _windows(x: Array, axes: list[WindowAxis], *, padding: float) -> tuple[Array, Array]:
    """Returns the windows' elements, and the flat index of each in its channel, which is -1 for padding.

    The elements have the shape [N, C, *position, offset in the kernel].
    """
    places = window_places(axes).reshape(*(axis.positions for axis in axes), -1)
    return flat_channels(x, outside=padding)[:, :, places], places


def _mark_empty(counts: Array) -> None:
    unspecified((counts == 0).any(), "a window holds only padding, which the text excludes")


def _counts_with_pads(axes: list[WindowAxis]) -> Array:
    """How many of each window's elements lie in the input or its pads."""
    counts = np.ones(())
    for axis in axes:
        counts = np.multiply.outer(counts, np.count_nonzero(axis.coordinates < axis.size + axis.after, axis=1))
    return counts


def _average_pool(x: Array, wording: Wording, *, count_include_pad: int, **geometry: Any) -> Estimate | OneOf:
    """The text does not say whether what ceil_mode covers beyond the pads counts as padding, so either is right."""
    axes = pool_axes(x, wording, **geometry)
    windows, places = _windows(x, axes, padding=0.0)
    counts = _counts_with_pads(axes) if count_include_pad else np.count_nonzero(places >= 0, axis=-1)
    _mark_empty(counts)
    total, kernel = Estimate.of(windows).sum(-1), places.shape[-1]
    y = total * (1 / Estimate.of(counts))
    return one_of(y, reading(total * (1 / Estimate.of(kernel)), counts < kernel)) if count_include_pad else y


def average_pool_7(x: Array, **attributes: Any) -> Estimate | OneOf:
    return _average_pool(x, Wording(same_keeps_size=True), **attributes)


def average_pool_11(x: Array, **attributes: Any) -> Estimate | OneOf:
    return _average_pool(x, Wording(floors_auto_pad=True), **attributes)


def average_pool_19(x: Array, **attributes: Any) -> Estimate | OneOf:
    return _average_pool(x, Wording(), **attributes)


def average_pool(x: Array, **attributes: Any) -> Estimate | OneOf:
    return _average_pool(x, Wording(ignores_late_windows=True), **attributes)


def _indices(x: Array, places: Array, is_largest: Array, storage_order: int) -> Array:
    """MaxPool's Indices: the flat index in all of x of each window's largest element."""
    channels, sizes = x.shape[:2], x.shape[2:]
    first_of_channel = np.arange(math.prod(channels)).reshape(*channels, *[1] * len(sizes)) * math.prod(sizes)
    tied = np.zeros(x.size, dtype=bool)
    tied[(first_of_channel[..., None] + places)[is_largest & (np.cumsum(is_largest, axis=-1) > 1)]] = True
    several_answers(tied.reshape(x.shape), "ONNX does not say which of two equal elements is the selected one")
    chosen = np.max(np.where(is_largest & (np.cumsum(is_largest, axis=-1) == 1), places, 0), axis=-1)
    if storage_order:
        unspecified(
            math.prod(channels) > 1, "ONNX does not say whether column-major order takes in the batch and the channel"
        )
        chosen = np.ravel_multi_index(np.unravel_index(chosen, sizes), sizes, order="F")
    return np.asarray(first_of_channel + chosen)


def _max_pool(x: Array, wording: Wording, *, storage_order: int = 0, **geometry: Any) -> tuple[Array, ...]:
    unordered(x)
    lowest = -np.inf if is_float(x.dtype) else integer_range(x.dtype)[0]
    windows, places = _windows(x, pool_axes(x, wording, **geometry), padding=lowest)
    _mark_empty(np.count_nonzero(places >= 0, axis=-1))
    y = windows.max(axis=-1)
    if all(dtype is None for dtype in node().output_dtypes[1:]):
        return (y,)
    return y, _indices(x, places, (windows == y[..., None]) & (places >= 0), storage_order)


def max_pool_1(x: Array, **attributes: Any) -> tuple[Array, ...]:
    return _max_pool(x, Wording(same_keeps_size=True), **attributes)


def max_pool_12(x: Array, **attributes: Any) -> tuple[Array, ...]:
    return _max_pool(x, Wording(), **attributes)


def max_pool(x: Array, **attributes: Any) -> tuple[Array, ...]:
    return _max_pool(x, Wording(ignores_late_windows=True), **attributes)


def _power(x: Array, exponent: float) -> Estimate:
    """x to a power, with the error of the usual route exp(exponent * log(x)) and of a rounded exponent."""
    value = x**exponent
    conditioning = 1 + np.abs(finite_part(exponent * np.log(x)))
    return Estimate(value, scaled(node().format.epsilon * conditioning, finite_part(value)))


def _norm(x: Array, p: int) -> Estimate:
    """(sum of |x|^p)^(1/p) along the last axis."""
    require(p >= 1, "an Lp norm has a p of at least 1")
    powers = _power(np.abs(x), p)
    underflow = np.where(powers.value < node().format.tiny, powers.value, 0.0)
    total = Estimate(powers.value, powers.error + underflow).sum(-1)
    root = _power(total.value, 1 / p)
    # The root is concave, so a sum that comes out too small moves it most.
    carried = finite_part(root.value - np.maximum(total.value - total.error, 0.0) ** (1 / p))
    return Estimate(root.value, root.error + carried)


def _lp_pool(x: Array, wording: Wording, *, p: int, **geometry: Any) -> Estimate:
    """LpPool. Padding adds nothing to a norm, whether it is zeros or is left out."""
    return _norm(_windows(x, pool_axes(x, wording, **geometry), padding=0.0)[0], p)


def lp_pool_2(x: Array, **attributes: Any) -> Estimate:
    return _lp_pool(x, Wording(same_keeps_size=True), **attributes)


def lp_pool(x: Array, **attributes: Any) -> Estimate:
    return _lp_pool(x, Wording(), **attributes)


def _whole_channels(x: Array) -> Array:
    """Reshapes x into one window for each channel, which covers all the spatial axes."""
    require(x.ndim >= 3 and 0 not in x.shape[2:], "the equivalent kernel has at least one axis, and none of size 0")
    return x.reshape(*x.shape[:2], *[1] * (x.ndim - 2), math.prod(x.shape[2:]))


def global_average_pool(x: Array) -> Estimate:
    return Estimate.of(_whole_channels(x)).mean(-1)


def global_max_pool(x: Array) -> Array:
    unordered(x)
    return np.asarray(_whole_channels(x).max(axis=-1))


def global_lp_pool(x: Array, *, p: int) -> Estimate:
    return _norm(_whole_channels(x), p)


def max_unpool(
    x: Array,
    indices: Array,
    output_shape: Array | None = None,
    *,
    kernel_shape: Ints,
    pads: Ints | None = None,
    strides: Ints | None = None,
) -> Array:
    """MaxUnpool.

    The indices count through the whole output, which is by default the smallest that pools to the shape of x.
    """
    rank = x.ndim - 2
    pads, strides = pads or [0] * 2 * rank, strides or [1] * rank
    sizes = [strides[i] * (x.shape[2 + i] - 1) + kernel_shape[i] - pads[i] - pads[rank + i] for i in range(rank)]
    y = np.zeros((*x.shape[:2], *sizes) if output_shape is None else output_shape.tolist())
    require(indices.shape == x.shape, "I has the shape of X")
    require(np.all((indices >= 0) & (indices < y.size)), "each index lies within the output")
    y.flat[indices.ravel()] = x.ravel()
    kept = y.ravel()[indices]
    unspecified(
        (kept != x) & ~(np.isnan(kept) & np.isnan(x)), "ONNX does not say which of two values for one place stays"
    )
    return y
