"""Pooling over regions of interest."""

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from opconform.references._shared.interpolation import (
    LINEAR,
    SINGLE,
    Weights,
    clamped,
    exact_if_whole,
    interpolate,
    weights_at,
)
from opconform.references.alternatives import OneOf, either
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, float_format


def _is_exact(start: float, step: float, bins: int, count: int) -> bool:
    """Whether each sample's position has so few binary digits that no way to compute it rounds."""
    if node().format.bits > 16:
        return (step / count * 32).is_integer() and (start * 32).is_integer()
    has_exact_reciprocals = (bins * count).bit_count() == 1
    fits = (abs(start) + abs(step) * bins + 1) * 4 <= 2.0 ** node().format.precision
    return has_exact_reciprocals and fits and (step / count * 2).is_integer() and (start * 4).is_integer()


def _samples(
    start: float, end: float, bins: int, sampling_ratio: int, length: int, shift: float
) -> tuple[Weights, bool]:
    """The weights of RoiAlign's samples along one axis, and whether their positions are exact.

    Each bin is cut into equal parts, and sampled in the middle of each.

    With the weights comes whether the samples' positions are exact.
    """
    step = (end - start) / bins
    unspecified(step < 0 or step == 0 == sampling_ratio, "ONNX does not say how an empty or reversed region is sampled")
    unspecified(
        sampling_ratio == 0 and 0 < abs(step - round(step)) < 4 * node().format.epsilon * abs(end) / bins,
        "a bin's size is so nearly whole that its rounding decides the number of samples",
    )
    count = sampling_ratio or max(math.ceil(step), 1)
    at = start + (np.arange(bins * count) + 0.5) * step / count
    # In the operator's example of half_pixel, a sample that the shift moves before the first centre is that pixel.
    unspecified(
        ((at < -shift) | (at > length - 1)).any(), "ONNX does not say what a sample outside the pixels' centres is"
    )
    is_exact = _is_exact(start, step, bins, count)
    # spatial_scale is a float32, so a sample's position may have that precision even in a float64 node.
    error = 0.0 if is_exact else max(node().format.epsilon, float_format(SINGLE).epsilon) * (np.abs(at) + abs(start))
    share, slack = weights_at(at, error, length, LINEAR, padding=clamped(length))
    is_read = (at >= -1) & (at <= length)  # most runtimes read zero further out
    return Weights(share * is_read[:, None], slack), is_exact


def _largest_corners(image: Array, across: Weights, down: Weights) -> Array:
    """For each sample, the largest of its four corners' weighted values. A corner of weight zero gives 0."""
    for share in (across.share, down.share):
        weighted = np.where(share > 0, image[:, :, None] * share, -np.inf).max(axis=-1)
        image = np.where(np.count_nonzero(share, axis=-1) < 2, np.maximum(weighted, 0), weighted).swapaxes(1, 2)
    return image


def roi_align(
    x: Array,
    rois: Array,
    batch_indices: Array,
    *,
    coordinate_transformation_mode: str = "output_half_pixel",  # opset 10 has no shift
    mode: str,
    output_height: int,
    output_width: int,
    sampling_ratio: int,
    spatial_scale: float,
) -> Estimate | OneOf:
    """RoiAlign.

    With max, the text pools the samples, and the operator's example their weighted corners. Either is right.
    """
    require(x.ndim == 4 and rois.shape == (*batch_indices.shape, 4), "each region has four coordinates and an image")
    require(((batch_indices >= 0) & (batch_indices < len(x))).all(), "a batch index names an image")
    shift = 0.5 if coordinate_transformation_mode == "half_pixel" else 0.0
    unspecified(
        shift and spatial_scale != 1,
        "half_pixel shifts 'the input coordinates', which may be those before spatial_scale or those after",
    )
    channels, height, width = x.shape[1:]
    value, error, by_corners = np.zeros((3, len(rois), channels, output_height, output_width))
    for i, (x1, y1, x2, y2) in enumerate((rois * spatial_scale - shift).tolist()):
        if not shift and min(x2 - x1, y2 - y1) < 1:
            unspecified(True, "the 'backward-compatible behavior' may include widening a region to one pixel")
            x2, y2 = max(x2, x1 + 1), max(y2, y1 + 1)
        image = x[batch_indices[i]]
        across, is_exact_across = _samples(x1, x2, output_width, sampling_ratio, width, shift)
        down, is_exact_down = _samples(y1, y2, output_height, sampling_ratio, height, shift)
        if is_exact_across and is_exact_down:
            across, down = exact_if_whole(image, [across, down], node().format.epsilon)
        samples = interpolate(image, [across, down], lambda _, m, t: (t @ m.T).swapaxes(1, 2))
        rows, columns = len(down.share) // output_height, len(across.share) // output_width
        in_bins = (channels, output_height, rows, output_width, columns)
        samples = Estimate(samples.value.reshape(in_bins), samples.errors.reshape(in_bins))
        pooled = samples.mean((2, 4)) if mode == "avg" else samples.moved(lambda each: each.max(axis=(2, 4)))
        value[i], error[i] = pooled.value, pooled.errors
        if mode == "max":
            by_corners[i] = _largest_corners(image, across, down).reshape(in_bins).max(axis=(2, 4))
    y = Estimate(value, error)
    return either(y, Estimate(by_corners, error)) if mode == "max" else y


class _Bin(NamedTuple):
    """A bin's pixels along one axis: those that it holds under every reading, in Fast R-CNN, and under some reading."""

    certain: slice
    usual: slice
    possible: slice


def _bins(start: float, end: float, count: int, length: int) -> list[_Bin]:
    """Cuts one axis of a region into bins.

    The text says neither how corners and bins' edges are rounded, nor whether the last row and column count.
    """
    unspecified(count > 1 and (start < 0 or end > length), "a region may be cut to the image before or after binning")

    def edges(first: int, last: int) -> list[float]:
        return [min(max(first + (last - first) * i / count, 0), length) for i in range(count + 1)]

    first, last = (int(math.copysign(math.floor(abs(each) + 0.5), each)) for each in (start, end))
    usual = edges(first, max(last, first) + 1)
    least, most = edges(math.floor(start), math.floor(end)), edges(math.ceil(start), math.ceil(end) + 1)
    return [
        _Bin(
            slice(math.ceil(most[i]), math.floor(least[i + 1])),
            slice(math.floor(usual[i]), math.ceil(usual[i + 1])),
            slice(math.floor(least[i]), math.ceil(most[i + 1])),
        )
        for i in range(count)
    ]


def max_roi_pool(x: Array, rois: Array, *, pooled_shape: Sequence[int], spatial_scale: float) -> Array:
    """MaxRoiPool. A bin is decided where its maximum is among the pixels that it holds under every reading."""
    require(x.ndim == 4 and rois.ndim == 2 and rois.shape[1] == 5, "a region is [batch_id, x1, y1, x2, y2]")
    require(np.isin(rois[:, 0], np.arange(len(x))).all(), "batch_id names an image")
    unspecified(np.isnan(x), "MaxRoiPool does not mention NaN")
    y = np.zeros((len(rois), x.shape[1], *pooled_shape))
    contested = np.zeros(x.shape, dtype=bool)
    each_channel: dict[str, Any] = {"axis": (1, 2), "keepdims": True, "initial": -np.inf}
    for i, (batch_id, *corners) in enumerate(rois.tolist()):
        n, (x1, y1, x2, y2) = int(batch_id), (corner * spatial_scale for corner in corners)
        down, across = _bins(y1, y2, pooled_shape[0], x.shape[2]), _bins(x1, x2, pooled_shape[1], x.shape[3])
        for (row, rows), (column, columns) in itertools.product(enumerate(down), enumerate(across)):
            certain, usual, possible = (x[n, :, r, c] for r, c in zip(rows, columns, strict=True))
            unspecified(0 in certain.shape[1:], "a bin this small may hold no pixel, and then has no maximum")
            contested[n, :, rows.possible, columns.possible] |= possible > certain.max(**each_channel)
            y[i, :, row, column] = usual.max(axis=(1, 2)) if usual.size else 0.0
    unspecified(contested, "a bin's maximum lies on its edge, and ONNX does not say which bin such a pixel is in")
    return y
