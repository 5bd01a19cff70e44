"""DeformConv: a convolution whose every tap reads the input at a displaced, interpolated location."""

import itertools
import math
from typing import Any

import numpy as np

from opconform.references._shared.windows import WindowAxis, flat_channels, flat_places, window_coordinates
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, sum_of_products
from opconform.references.nn import convolution_axes
from opconform.references.numbers import Array


def _beside_the_edge(locations: Array, axes: list[WindowAxis]) -> Array:
    """Which locations lie outside the padded input, yet less than one step from an element."""
    along = list(zip(locations, axes, strict=True))
    outside = [(at < -axis.before) | (at > axis.size - 1 + axis.after) for at, axis in along]
    near = [(at > -1) & (at < axis.size) for at, axis in along]
    return np.asarray(np.array(outside) & np.all(near, axis=0))


def _interpolate(x: Array, locations: Array, uncertainty: Array) -> Estimate:
    """Samples x at `locations`, whose shape is [axis, N, C, sample]. Elements beyond its edges are zero."""
    rank, sizes, flat = len(locations), x.shape[2:], flat_channels(x, outside=0.0)
    locations = np.clip(locations, -2, max(sizes) + 1)
    below = np.floor(locations)
    fraction = locations - below
    value, error = np.zeros((2, *locations.shape[1:]))
    for steps in itertools.product((0, 1), repeat=rank):
        corner = np.reshape(steps, (rank, 1, 1, 1))
        element = np.take_along_axis(flat, flat_places(below.astype(np.int64) + corner, sizes), axis=2)
        weights = np.where(corner, fraction, 1 - fraction)
        value += element * weights.prod(axis=0)
        # A shift along one axis changes only that axis's weight, and by as much. Then each axis costs two roundings.
        shifted = sum(uncertainty[i] * np.delete(weights, i, axis=0).prod(axis=0) for i in range(rank))
        error += np.abs(element) * (shifted + rank * node().format.epsilon * weights.prod(axis=0))
    return Estimate(value, error)


def deform_conv(
    x: Array,
    w: Array,
    offset: Array,
    b: Array | None = None,
    mask: Array | None = None,
    *,
    group: int,
    offset_group: int,
    **geometry: Any,
) -> Estimate:
    """DeformConv.

    The channels of `offset` run over [offset group, offset in the kernel, axis], as its shape is written.
    """
    axes = convolution_axes(x, w, group, **geometry)
    batch, channels, rank, maps = x.shape[0], x.shape[1], len(axes), w.shape[0]
    shape, kernel = [axis.positions for axis in axes], math.prod(w.shape[2:])
    positions = math.prod(shape)
    require(channels % offset_group == 0, "the offset groups divide the channels")
    require(offset.shape == (batch, offset_group * kernel * rank, *shape), "each tap has an offset along each axis")
    require(mask is None or mask.shape == (batch, offset_group * kernel, *shape), "each tap has one mask value")
    unspecified(mask is not None and rank > 2, "the text gives a mask one value a tap in 2-D, and n in n-D")
    unspecified(~np.isfinite(x), "ONNX does not say whether an element of weight zero takes part in an interpolation")
    require(np.isfinite(offset).all(), "an offset names a location")

    # These are [axis, N, offset group, offset in the kernel, position].
    shifts = np.moveaxis(offset.reshape(batch, offset_group, kernel, rank, positions), 3, 0)
    unspecified(
        rank > 2 and (shifts != shifts[0]).any(),
        "the text does not say which of a tap's offsets goes with which axis, and ONNX's vectors show it only in 2-D",
    )
    locations = window_coordinates(axes).swapaxes(1, 2)[:, None, None] + shifts
    unspecified(
        np.moveaxis(_beside_the_edge(locations, axes), 0, 3).reshape(offset.shape),
        "just outside the input, the text gives zero and the papers that it cites interpolate towards zero",
    )

    def by_channel(each: Array) -> Array:
        samples = each.reshape(*each.shape[:-2], kernel * positions)
        return np.repeat(samples, channels // offset_group, axis=-2)

    # A location is a rounded sum, which may be counted from the start of the padding.
    padding = max(axis.before for axis in axes)
    uncertainty = (np.abs(locations) + padding + 1) * (node().format.epsilon / 2)
    samples = _interpolate(x, by_channel(locations), by_channel(uncertainty))
    if mask is not None:
        samples = samples * by_channel(mask.reshape(batch, offset_group, kernel, positions))

    # The bias is one more term of the sum: a weight whose sample is always 1.
    columns = samples.moved(lambda each: each.reshape(batch, group, w.shape[1] * kernel, positions))
    last_row = [(0, 0), (0, 0), (0, 1), (0, 0)]
    columns = Estimate(np.pad(columns.value, last_row, constant_values=1), np.pad(columns.errors, last_row))
    weights = np.column_stack([w.reshape(maps, -1), np.zeros(maps) if b is None else b])
    y = sum_of_products(np.matmul, weights.reshape(group, maps // group, -1), columns)
    return y.moved(lambda each: each.reshape(batch, maps, *shape))
