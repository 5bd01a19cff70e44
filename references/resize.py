"""Resize and Upsample."""

import itertools
import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from opconform.references._shared.complex_parts import by_parts
from opconform.references._shared.interpolation import (
    LINEAR,
    SINGLE,
    Filter,
    clamped,
    cubic,
    in_output_type,
    interpolate,
    weights_at,
)
from opconform.references._shared.resize_coordinates import ResizedAxis, coordinates, decisions, scale_readings
from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import OutOfReach, node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.layout import distinct_axes, zero_like
from opconform.references.numbers import Array, float_format, round_to

_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round_prefer_floor": lambda x: np.ceil(x - 0.5),
    "round_prefer_ceil": lambda x: np.floor(x + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}
_CONVENTIONS = ("asymmetric", "half_pixel", "align_corners")  # before opset 11, which first names them


def _pixels(axis: ResizedAxis, transformation: str, nearest_mode: str) -> list[Array]:
    return decisions(axis, transformation, lambda at: np.clip(_ROUNDINGS[nearest_mode](at), 0, axis.original - 1))


def _nearest(x: Array, axes: dict[int, ResizedAxis], transformation: str, *nearest_modes: str) -> list[Array]:
    """The answers of mode nearest: one for each way to choose, along each axis, among the pixels that may be taken."""
    answers = [x]
    for position, axis in axes.items():
        choices = dict.fromkeys(tuple(each) for mode in nearest_modes for each in _pixels(axis, transformation, mode))
        answers = [np.take(y, np.array(index, dtype=np.int64), axis=position) for y in answers for index in choices]
    return answers


def _filtered(
    x: Array,
    axes: dict[int, ResizedAxis],
    transformation: str,
    kernel: Filter,
    *,
    antialias: int = 0,
    exclude_outside: int = 0,
) -> Estimate | Array:
    """Resizes with a linear or a cubic filter. A pixel outside the tensor repeats the edge, as in the examples.

    `scales` is float32, so a coordinate that is not exact may have that precision even in a float64 node.
    """
    epsilon = max(node().format.epsilon, float_format(SINGLE).epsilon)
    weights, exact = {}, not antialias and not exclude_outside
    for position, axis in axes.items():
        readings = coordinates(axis, transformation)
        at = readings[0]
        is_exact = bool((readings == at).all() and (round_to(at, node().working_dtype) == at).all())
        if is_exact and np.array_equal(at, np.arange(axis.original)):
            continue
        error = 0.0 if is_exact else 2 * epsilon * (np.abs(at) + np.abs(at[0]) + 1)
        stretch = max(1.0, axis.original / (axis.filter_width or axis.width)) if antialias else 1.0
        weights[position] = weights_at(
            np.clip(at, -1, axis.original),  # any further, and the sample is extrapolated
            error,
            axis.original,
            kernel,
            padding=clamped(axis.original),
            stretch=stretch,
            exclude_outside=bool(exclude_outside),
        )
        exact &= is_exact
    positions = list(weights)

    def apply(i: int, matrix: Array, tensor: Array) -> Array:
        return np.moveaxis(np.moveaxis(tensor, positions[i], -1) @ matrix.T, -1, positions[i])

    return in_output_type(interpolate(x, list(weights.values()), apply), exact=exact)


def _is_beyond(axis: ResizedAxis) -> list[Array]:
    return decisions(axis, "tf_crop_and_resize", lambda at: (at < 0) | (at > axis.original - 1))


def _extrapolated(y: Estimate | Array, axes: dict[int, ResizedAxis], fill: float) -> Estimate | Array:
    outside = np.zeros(y.shape, dtype=bool)
    for position, axis in axes.items():
        beyond, *others = _is_beyond(axis)
        unspecified(bool(others), "a coordinate lies on the tensor's edge, and its rounding decides on which side")
        np.moveaxis(outside, position, -1)[..., beyond] = True
    if isinstance(y, Estimate):
        return Estimate(np.where(outside, fill, y.value), np.where(outside, 0.0, y.error))
    held = zero_like(y) if y.dtype.kind == "O" else np.asarray(fill).astype(y.dtype)
    unspecified(outside.any() and y.dtype.kind not in "fc" and held != fill, "the type cannot hold extrapolation_value")
    return np.where(outside, held, y)


def _scaled(length: int, scale: float, start: float = 0.0, end: float = 1.0) -> ResizedAxis:
    """An axis that is resized by one of `scales`."""
    require(scale > 0, "a scale is greater than 0")
    width = length * (end - start) * scale
    unspecified(
        end - start != 1,
        "the text multiplies the output's length by the extent of roi, and shape inference does not",
        shape_too=True,
    )
    unspecified(
        math.floor(width) != math.floor(np.float32(width)),
        "the length times the scale is whole in float32, and just short of that in float64",
        shape_too=True,
    )
    require(width >= 0, "no length is negative")
    return ResizedAxis(length, math.floor(width), width, start, end)


def _sized(lengths: list[int], sizes: list[int], policy: str) -> list[ResizedAxis]:
    """The axes that are resized to `sizes`, under a keep_aspect_ratio_policy."""
    if policy == "stretch":
        return [ResizedAxis(length, size, size) for length, size in zip(lengths, sizes, strict=True)]
    require(all(lengths), "an empty tensor has no aspect ratio")
    scale = (min if policy == "not_larger" else max)(map(Fraction, sizes, lengths))
    return [
        ResizedAxis(length, math.floor(scale * length + Fraction(1, 2)), float(scale * length)) for length in lengths
    ]


def _resize(
    x: Array,
    roi: Array | None,
    scales: Array | None,
    sizes: Array | None,
    *,
    version: int,
    antialias: int = 0,
    axes: Sequence[int] | None = None,
    coordinate_transformation_mode: str,
    cubic_coeff_a: float,
    exclude_outside: int,
    extrapolation_value: float,
    keep_aspect_ratio_policy: str = "stretch",
    mode: str,
    nearest_mode: str,
) -> OneOf | Array:
    transformation, crops = coordinate_transformation_mode, coordinate_transformation_mode == "tf_crop_and_resize"
    positions = distinct_axes(range(x.ndim) if axes is None else axes, x.ndim)
    lengths, count = [x.shape[position] for position in positions], len(positions)
    require(roi is not None or not crops, "tf_crop_and_resize has a roi")
    require(roi is None or roi.shape == (2 * count,), "roi has a start and an end for each axis")
    require(scales is not None or sizes is not None, "one of scales and sizes is given")
    require(scales is None or sizes is None, "scales and sizes are not both given")
    require(all(each is None or each.shape == (count,) for each in (scales, sizes)), "each axis has a scale or a size")
    regions = roi.reshape(2, count).T.tolist() if crops and roi is not None else [(0.0, 1.0)] * count
    if sizes is not None:
        sized = _sized(lengths, sizes.tolist(), keep_aspect_ratio_policy)
        found = [axis._replace(start=start, end=end) for axis, (start, end) in zip(sized, regions, strict=True)]
    elif scales is not None:
        if keep_aspect_ratio_policy != "stretch":  # the text calls it "not applicable", and does not forbid it
            raise OutOfReach("keep_aspect_ratio_policy is for sizes")
        found = [_scaled(n, scale, *region) for n, scale, region in zip(lengths, scales.tolist(), regions, strict=True)]
    by_position = dict(zip(positions, found, strict=True))
    shape = [by_position[i].resized if i in by_position else length for i, length in enumerate(x.shape)]
    if not all(shape):
        return np.zeros(shape, dtype=x.dtype)
    require(x.size, "an empty tensor has nothing to sample")
    unspecified(  # from opset 19, the operator's example takes the first pixel
        version < 19 and transformation == "align_corners" and any(axis.resized == 1 < axis.original for axis in found),
        "align_corners divides by zero where length_resized is 1",
    )
    answers: list[Estimate | Array] = []
    for read in scale_readings(by_position, transformation, antialias):
        sampled: Sequence[Estimate | Array]
        if mode == "nearest":
            sampled = _nearest(x, read, transformation, nearest_mode)
        else:
            kernel = LINEAR if mode == "linear" else cubic(cubic_coeff_a)
            sampled = [_filtered(x, read, transformation, kernel, antialias=antialias, exclude_outside=exclude_outside)]
        answers += [_extrapolated(y, read, extrapolation_value) if crops else y for y in sampled]
    return one_of(answers[0], *map(reading, answers[1:]))


def resize(
    x: Array, roi: Array | None = None, scales: Array | None = None, sizes: Array | None = None, **attributes: Any
) -> OneOf | Array:
    require(attributes["coordinate_transformation_mode"] != "tf_half_pixel_for_nn", "only opset 11 has that mode")
    return _resize(x, roi, scales, sizes, version=19, **attributes)


def resize_13(
    x: Array, roi: Array | None = None, scales: Array | None = None, sizes: Array | None = None, **attributes: Any
) -> OneOf | Array:
    require(attributes["coordinate_transformation_mode"] != "tf_half_pixel_for_nn", "only opset 11 has that mode")
    require(attributes["coordinate_transformation_mode"] != "half_pixel_symmetric", "that mode came with opset 19")
    return _resize(x, roi, scales, sizes, version=13, **attributes)


def resize_11(x: Array, roi: Array, scales: Array, sizes: Array | None = None, **attributes: Any) -> OneOf | Array:
    """Resize-11, whose roi and scales cannot be left out, so that an empty tensor stands for none."""
    require(attributes["coordinate_transformation_mode"] != "half_pixel_symmetric", "that mode came with opset 19")
    return _resize(x, roi if roi.size else None, scales if scales.size else None, sizes, version=11, **attributes)


def _linear_by_any_convention(x: Array, axes: dict[int, ResizedAxis]) -> Estimate:
    """A bound that spans the linear answers under the transformations that opset 11 names.

    The answer of mode nearest lies outside it.
    """
    answers = [Estimate.of(_filtered(x, axes, each, LINEAR)) for each in _CONVENTIONS]
    values = np.array([answer.value for answer in answers])
    rounding = np.max([answer.errors for answer in answers], axis=0)
    return Estimate((values.min(axis=0) + values.max(axis=0)) / 2, np.ptp(values, axis=0) / 2 + rounding)


def _without_convention(x: Array, scales: Array | Sequence[float], mode: str) -> Estimate | Array:
    """Resizes before opset 11, whose text gives no transformation of coordinates. Most runtimes take `asymmetric`.

    With nearest, a whole scale then repeats each pixel. A constant stays one under any convention.
    """
    require(len(scales) == x.ndim, "each axis has a scale")
    require(mode in ("nearest", "linear"), "the modes are nearest and linear")
    axes = {i: _scaled(length, float(scale)) for i, (length, scale) in enumerate(zip(x.shape, scales, strict=True))}
    if not all(axis.resized for axis in axes.values()):
        return np.zeros([axis.resized for axis in axes.values()], dtype=x.dtype)
    if mode == "linear" and x.dtype.kind in "fc" and all(float(scale).is_integer() for scale in scales):
        return by_parts(lambda part: _linear_by_any_convention(part, axes), x)
    for position, axis in list(axes.items()):
        repeats = float(scales[position]).is_integer() and (mode == "nearest" or scales[position] == 1)
        is_constant = bool((x == np.take(x, [0], axis=position)).all())
        unspecified(not repeats and not is_constant, "before Resize-11, ONNX does not say where a sample lies")
        if is_constant:
            axes[position] = axis._replace(width=axis.resized)
    if mode == "linear":
        return _filtered(x, axes, "asymmetric", LINEAR)
    for position, axis in axes.items():
        x = np.take(x, (np.arange(axis.resized) * axis.original // axis.width).astype(np.int64), axis=position)
    return x


def resize_10(x: Array, scales: Array | Sequence[float], *, mode: str = "nearest") -> Estimate | OneOf | Array:
    """Resize-10.

    No example says which pixel nearest takes, so that of each convention is right, with a tie going either way.
    """
    y = _without_convention(x, scales, mode)
    if mode != "nearest" or 0 in y.shape:
        return y
    axes = {i: ResizedAxis(length, size, size) for i, (length, size) in enumerate(zip(x.shape, y.shape, strict=True))}
    others = [_nearest(x, axes, each, "round_prefer_floor", "round_prefer_ceil") for each in _CONVENTIONS]
    return one_of(y, *map(reading, itertools.chain(*others)))


def upsample_7(x: Array, scales: Sequence[float], *, mode: str = "nearest") -> Estimate | OneOf | Array:
    require(all(scale >= 1 for scale in scales), "a scale is at least 1")
    return resize_10(x, scales, mode=mode)


def upsample(x: Array, scales: Array | Sequence[float], *, mode: str = "nearest") -> Estimate | Array:
    """Upsample-9, whose example shows that nearest repeats each pixel."""
    require(all(scale >= 1 for scale in scales), "a scale is at least 1")
    return _without_convention(x, scales, mode)
