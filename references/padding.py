"""Operators that add elements at the ends of axes, or take them away."""

from collections.abc import Mapping

import numpy as np

from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import node, require, unspecified
from opconform.references.layout import Indices, distinct_axes, zero_like
from opconform.references.numbers import Array, round_to

_FILL = -1  # in place of an index: the element is the constant


def _sources(size: int, before: int, after: int, mode: str) -> Array:
    """For each position of a padded axis, the index of the element that it copies."""
    position = np.arange(-before, size + after)
    if mode == "constant" or size == 0:
        return np.where((position >= 0) & (position < size), position, _FILL)
    if mode == "edge":
        return np.clip(position, 0, size - 1)
    if mode == "wrap":
        return position % size
    period = max(2 * (size - 1), 1)
    return np.asarray(np.minimum(position % period, -position % period))


def _sources_of_each_order(size: int, before: int, after: int, mode: str, *, since_25: bool) -> tuple[Array, Array]:
    """Two results of `_sources`: with a negative pad applied before the other end is padded, and after.

    ONNX's tests take the first order, and the text does not say which is right.
    """
    removed, kept = max(-before, 0), size + min(before, 0) + min(after, 0)
    require(size + before + after >= 0, "no more elements are removed than there are")
    require(mode == "constant" or size > 0 or before == after == 0, "there are elements to pad with")
    unspecified(
        kept < 0 and not (since_25 and mode == "constant"),  # ONNX's tests of version 25 have an example of that
        "the text does not say whether a negative pad may remove the other end's padding",
    )
    unspecified(
        mode == "reflect" and max(before, after) > max(kept - 1, 0),
        "the text does not say whether a reflection may be wider than what it reflects: "
        "an example of one stands in opsets 11 to 18 and is withdrawn in 19",
    )
    padded_first = _sources(size, before, after, mode)
    if mode == "constant" or kept <= 0:
        unspecified(
            mode != "constant" and kept == 0 and padded_first.size > 0,
            "the text does not say whether padding may copy elements that a negative pad removes",
        )
        return padded_first, padded_first
    return _sources(kept, max(before, 0), max(after, 0), mode) + removed, padded_first


def _taken(data: Array, sources: Mapping[int, Array], fill: Array) -> Array:
    """Builds the padded tensor from the index, along each axis, of the element that each position copies."""
    for axis, indices in sources.items():
        filler = np.full((*data.shape[:axis], 1, *data.shape[axis + 1 :]), fill, data.dtype)
        data = np.concatenate([data, filler], axis).take(indices, axis)  # _FILL indexes the last
    return data


def pad(
    data: Array,
    pads: Indices,
    fill: Array | None = None,
    axes: Indices | None = None,
    *,
    mode: str,
    since_25: bool = False,
) -> Array | OneOf:
    chosen = list(range(data.ndim)) if axes is None else distinct_axes(axes, data.ndim)
    require(len(pads) == 2 * len(chosen), "there are two pads for each axis")
    require(fill is None or fill.ndim == 0, "constant_value is a scalar")
    lacks_default = fill is None and node().output_dtype().name == "float8_e8m0fnu"
    fill = zero_like(data) if fill is None else fill
    cropped_first, padded_first = dict[int, Array](), dict[int, Array]()
    for axis, before, after in zip(chosen, pads[: len(chosen)], pads[len(chosen) :], strict=True):
        both = _sources_of_each_order(data.shape[axis], int(before), int(after), mode, since_25=since_25)
        cropped_first[axis], padded_first[axis] = both
        unspecified(lacks_default and _FILL in both[0], "the default constant is 0, which float8e8m0 cannot hold")
    result = _taken(data, cropped_first, fill)
    if all(np.array_equal(cropped_first[axis], padded_first[axis]) for axis in chosen):
        return result
    return one_of(result, reading(_taken(data, padded_first, fill)))


def pad_25(
    data: Array, pads: Indices, fill: Array | None = None, axes: Indices | None = None, *, mode: str
) -> Array | OneOf:
    return pad(data, pads, fill, axes, mode=mode, since_25=True)


def pad_by_attributes(data: Array, *, pads: Indices, mode: str, value: float) -> Array | OneOf:
    """Pad before opset 11.

    The text does not say how `value` is rounded to the data's type, so either neighbour is right.
    """
    dtype = node().output_dtype()
    nearest = round_to(value, dtype)
    result = pad(data, pads, nearest.astype(np.float64), mode=mode)
    if mode != "constant" or np.isnan(value) or float(nearest) == value:
        return result
    other = np.nextafter(nearest, np.copysign(np.inf, value - float(nearest)).astype(dtype))
    return one_of(result, reading(pad(data, pads, np.asarray(other, np.float64), mode=mode)))


def center_crop_pad(data: Array, shape: Array, *, axes: Indices | None = None) -> Array | OneOf:
    """CenterCropPad. The larger half of an odd difference goes at the end, and the padding is Pad's default."""
    chosen = list(range(data.ndim)) if axes is None else distinct_axes(axes, data.ndim)
    require(len(shape) == len(chosen) and np.all(shape >= 0), "there is a size for each axis")
    unspecified(shape.dtype == np.int32, "the schema allows an int32 shape, on which the function body is ill-typed")
    growth = [int(size) - data.shape[axis] for axis, size in zip(chosen, shape, strict=True)]
    before = [total // 2 if total > 0 else -(-total // 2) for total in growth]
    after = [total - first for total, first in zip(growth, before, strict=True)]
    return pad(data, before + after, axes=chosen, mode="constant")
