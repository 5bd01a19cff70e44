"""Operators that add elements at the ends of axes, or take them away."""

import numpy as np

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


def _sources_of_either_order(size: int, before: int, after: int, mode: str) -> Array:
    """The text does not say whether a negative pad removes its elements before the other end is padded, or after."""
    removed, kept = max(-before, 0), size + min(before, 0) + min(after, 0)
    require(size + before + after >= 0, "no more elements are removed than there are")
    require(mode == "constant" or size > 0 or before == after == 0, "there are elements to pad with")
    unspecified(kept < 0, "the text does not say whether a negative pad may remove the other end's padding")
    unspecified(
        mode == "reflect" and max(before, after) > max(kept - 1, 0),
        "the text does not say whether a reflection may be wider than what it reflects: "
        "an example of one stands in opsets 11 to 18 and is withdrawn in 19",
    )
    sources = _sources(size, before, after, mode)
    if 0 <= kept < size:
        cropped_first = _sources(kept, max(before, 0), max(after, 0), mode)
        unspecified(
            np.any(sources != np.where(cropped_first == _FILL, _FILL, cropped_first + removed)),
            "the text does not say whether padding may copy elements that a negative pad removes",
        )
    return sources


def pad(data: Array, pads: Indices, fill: Array | None = None, axes: Indices | None = None, *, mode: str) -> Array:
    chosen = list(range(data.ndim)) if axes is None else distinct_axes(axes, data.ndim)
    require(len(pads) == 2 * len(chosen), "there are two pads for each axis")
    require(fill is None or fill.ndim == 0, "constant_value is a scalar")
    lacks_default = fill is None and node().output_dtype().name == "float8_e8m0fnu"
    fill = zero_like(data) if fill is None else fill
    for axis, before, after in zip(chosen, pads[: len(chosen)], pads[len(chosen) :], strict=True):
        sources = _sources_of_either_order(data.shape[axis], int(before), int(after), mode)
        unspecified(lacks_default and _FILL in sources, "the default constant is 0, which float8e8m0 cannot hold")
        filler = np.full((*data.shape[:axis], 1, *data.shape[axis + 1 :]), fill, data.dtype)
        data = np.concatenate([data, filler], axis).take(sources, axis)  # _FILL indexes the last
    return data


def pad_by_attributes(data: Array, *, pads: Indices, mode: str, value: float) -> Array:
    unspecified(
        mode == "constant" and not np.isnan(value) and float(round_to(value, node().output_dtype())) != value,
        "the text does not say how `value` is rounded to the data's type",
    )
    return pad(data, pads, np.asarray(value), mode=mode)


def center_crop_pad(data: Array, shape: Array, *, axes: Indices | None = None) -> Array:
    """Of an odd difference, the larger part is added or removed at the end. The body pads with Pad's default."""
    chosen = list(range(data.ndim)) if axes is None else distinct_axes(axes, data.ndim)
    require(len(shape) == len(chosen) and np.all(shape >= 0), "there is a size for each axis")
    unspecified(shape.dtype == np.int32, "the schema allows an int32 shape, on which the function body is ill-typed")
    growth = [int(size) - data.shape[axis] for axis, size in zip(chosen, shape, strict=True)]
    before = [total // 2 if total > 0 else -(-total // 2) for total in growth]
    after = [total - first for total, first in zip(growth, before, strict=True)]
    return pad(data, before + after, axes=chosen, mode="constant")
