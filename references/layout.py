"""Operators that join tensors, or take parts of one."""

from collections.abc import Sequence

import numpy as np

from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, is_float

Indices = Sequence[int] | Array


def distinct_axes(axes: Indices, rank: int) -> list[int]:
    """Returns `axes` counted from the front. Raises Invalid if one is out of range or repeated."""
    from_front = [checked_axis(int(axis), rank) for axis in axes]
    require(len(set(from_front)) == len(from_front), "no axis is repeated")
    return from_front


def concat(*inputs: Array, axis: int) -> Array:
    axis = checked_axis(axis, inputs[0].ndim)
    require(len({(x.shape[:axis], x.shape[axis + 1 :]) for x in inputs}) == 1, "the other axes match")
    return np.concatenate(inputs, axis=axis)


def _output_count() -> int:
    return sum(dtype is not None for dtype in node().output_dtypes)


def split(x: Array, split: Indices | None = None, *, axis: int) -> tuple[Array, ...]:
    """Split. Without `split`, the parts are equal and as many as the node's outputs."""
    axis, count = checked_axis(axis, x.ndim), _output_count()
    lengths = [x.shape[axis] // count] * count if split is None else [int(length) for length in split]
    require(len(lengths) == count and min(lengths) >= 0, "each output has a length")
    require(sum(lengths) == x.shape[axis], "the lengths add up to the axis")
    return tuple(np.split(x, np.cumsum(lengths)[:-1], axis))


def split_18(
    x: Array, lengths: Indices | None = None, *, axis: int, num_outputs: int | None = None
) -> tuple[Array, ...]:
    """Of `num_outputs` parts only the last is smaller, so 7 in 3 gives 3, 3, 1, and 4 in 3 gives 2, 2, 0."""
    require((lengths is None) != (num_outputs is None), "either `split` or `num_outputs` is specified")
    if num_outputs is not None:
        size = x.shape[checked_axis(axis, x.ndim)]
        part = -(-size // num_outputs)
        lengths = [part] * (num_outputs - 1) + [size - part * (num_outputs - 1)]
    return split(x, lengths, axis=axis)


def _slice_indices(size: int, start: int, end: int, step: int) -> range:
    """The indices that a slice takes from an axis, clamped as the text of opset 13 spells out."""
    require(step != 0, "a step is not 0")
    start, end = start + size if start < 0 else start, end + size if end < 0 else end
    if step > 0:
        return range(min(max(start, 0), size), min(max(end, 0), size), step)
    unspecified(
        start < 0 and end < 0 and size > 0,
        "stepping back from before the first element selects it by the text's clamping, and nothing in numpy, "
        "to which the text also points",
        shape_too=True,
    )
    return range(min(max(start, 0), size - 1), min(max(end, -1), size - 1), step)


def slice_axes(
    data: Array, starts: Indices, ends: Indices, axes: Indices | None = None, steps: Indices | None = None
) -> Array:
    if axes is None:
        unspecified(len(starts) < data.ndim, "the text's default axes are all of them, which is more than the starts")
        axes = range(len(starts))
    steps = [1] * len(starts) if steps is None else steps
    require(len(starts) == len(ends) == len(axes) == len(steps), "one start, end and step an axis")
    for axis, start, end, step in zip(distinct_axes(axes, data.ndim), starts, ends, steps, strict=True):
        chosen = _slice_indices(data.shape[axis], int(start), int(end), int(step))
        data = np.take(data, np.array(list(chosen), dtype=np.int64), axis=axis)
    return data


def slice_10(data: Array, starts: Array, ends: Array, axes: Array | None = None, steps: Array | None = None) -> Array:
    if steps is not None and len(steps) == len(ends):
        unspecified(
            np.any((steps < 0) & (ends >= np.iinfo(np.int32).max)),
            "at opset 10 the text offers INT_MAX for slicing to the end, whatever the direction",
            shape_too=True,
        )
    return slice_axes(data, starts, ends, axes, steps)


def slice_by_attributes(data: Array, *, starts: Indices, ends: Indices, axes: Indices | None = None) -> Array:
    """At opset 1 the attribute's own text makes the default axes `[0, ..., len(starts) - 1]`."""
    axes = range(len(starts)) if axes is None else axes
    sliced = slice_axes(data, starts, ends, axes)
    unspecified(
        any(min(start, end) < -data.shape[axis] for axis, start, end in zip(axes, starts, ends, strict=True)),
        "at opset 1 neither the text nor shape inference clamps an index that lies before the first element",
        shape_too=True,
    )
    return sliced


def zero_like(x: Array) -> Array:
    """A zero of the same dtype, as a scalar. For strings that is the empty string, as in Pad's text."""
    return np.array("" if x.dtype.kind == "O" else 0, dtype=x.dtype)


def diagonals(x: Array) -> Array:
    """For each element of a matrix, how far it lies above the main diagonal."""
    return np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None]


def trilu(x: Array, k: Array | None = None, *, upper: int) -> Estimate | Array:
    """Trilu. A retained zero keeps its sign. The other elements are "set to zero", which either zero is."""
    require(x.ndim >= 2 and (k is None or k.ndim == 0), "the input has rank 2 or more, and k is a scalar")
    limit = 0 if k is None else int(k)
    retained = np.broadcast_to(diagonals(x) >= limit if upper else diagonals(x) <= limit, x.shape)
    unspecified(~retained & (x.dtype.kind == "O"), "the text does not say which string is zero")
    part = np.where(retained, x, zero_like(x))
    return Estimate(part, signed_zero=retained) if is_float(x.dtype) else part
