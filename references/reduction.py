"""Reductions along axes."""

from collections.abc import Sequence

import numpy as np

from opconform.references.context import checked_axis, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, exactly, integer_range, is_integer

Axes = Sequence[int] | Array | None


def reduced_axes(rank: int, axes: Axes, noop_with_empty_axes: int) -> tuple[int, ...]:
    if axes is None or len(axes) == 0:
        return () if noop_with_empty_axes else tuple(range(rank))
    from_front = tuple(checked_axis(int(axis), rank) for axis in axes)
    require(len(set(from_front)) == len(from_front), "no axis is repeated")
    return from_front


def reduce_sum(data: Array, axes: Axes = None, *, keepdims: int, noop_with_empty_axes: int = 0) -> Estimate | Array:
    """An empty set sums to 0."""
    along = reduced_axes(data.ndim, axes, noop_with_empty_axes)
    if not is_integer(data.dtype):
        return Estimate.of(data).sum(along, keepdims=bool(keepdims))

    def total(x: Array) -> Array:
        return np.asarray(np.sum(exactly(x), axis=along, keepdims=bool(keepdims)), dtype=object)

    lowest, highest = integer_range(data.dtype)
    unspecified(
        (total(np.where(data > 0, data, 0)) > highest) | (total(np.where(data < 0, data, 0)) < lowest),
        "a partial sum can overflow, and ONNX does not say whether integers wrap",
    )
    return total(data)
