"""Checkers for operators that leave a backend a choice: of an order, or among equal elements."""

import math
from typing import Any

import numpy as np

from opconform.references._shared.pool_geometry import Wording, pool_axes
from opconform.references._shared.windows import window_places
from opconform.references.context import demand
from opconform.references.numbers import Array


def _demand_all(right: Array, otherwise: str) -> None:
    wrong = np.argwhere(~right)
    demand(not len(wrong), f"{len(wrong)} of {right.size} {otherwise}, such as at {wrong[:1].ravel().tolist()}")


def _same(a: Array, b: Array) -> Array:
    return np.asarray((a == b) | ((a != a) & (b != b)))


def top_k_in_any_order(
    got: tuple[Array, Array], expected: tuple[Array, Array], x: Array, _k: Array, *, axis: int, sorted: int
) -> None:
    """Checks TopK. With sorted=0 only the order is undefined. The lower index still wins a tie for the last place."""
    values, indices = got
    ours, theirs = (each if sorted else np.sort(each, axis=axis) for each in (expected[1], indices))
    _demand_all((ours == theirs).all(axis=axis), f"slices of Indices are not the top k{' in order' if sorted else ''}")
    _demand_all(_same(values, np.take_along_axis(x, indices, axis=axis)), "Values are not what their Indices point at")


def any_extreme(got: tuple[Array], expected: tuple[Array], data: Array, *, axis: int, keepdims: int) -> None:
    """Checks ArgMax and ArgMin before opset 12, which have no rule for ties: any extreme element will do."""
    (theirs,), (ours,) = got, expected

    def pointed_at(indices: Array) -> Array:
        kept = indices if keepdims else np.expand_dims(indices, axis)
        return np.take_along_axis(data, kept, axis=axis).reshape(indices.shape)

    _demand_all(np.asarray((theirs >= 0) & (theirs < data.shape[axis])), "indices lie outside the axis")
    _demand_all(_same(pointed_at(theirs), pointed_at(ours)), "indices do not point at an extreme")


def any_largest_in_window(
    got: tuple[Array, ...], expected: tuple[Array, ...], x: Array, *, storage_order: int, **geometry: Any
) -> None:
    """Checks both outputs of MaxPool.

    MaxPool's Indices are those "of the selected values", and any of a window's largest may be selected.
    """
    y, indices = got
    _demand_all(_same(y, expected[0]), "elements of Y are not the largest of their windows")
    if indices is None:
        return
    axes, sizes = pool_axes(x, Wording(), **geometry), x.shape[2:]
    windows = window_places(axes).reshape(*(axis.positions for axis in axes), -1)
    windows = windows[tuple(map(slice, y.shape[2:]))]  # from opset 22, without a window that starts past the input
    channel, place = np.divmod(indices, math.prod(sizes))
    if storage_order:
        place = np.ravel_multi_index(np.unravel_index(place, sizes, order="F"), sizes)
    own_channel = np.arange(math.prod(x.shape[:2])).reshape(*x.shape[:2], *[1] * len(sizes))
    inside = (channel == own_channel) & (windows == place[..., None]).any(axis=-1)
    _demand_all(inside, "elements in Indices lie outside their windows")
    pointed_at = x.ravel()[channel * math.prod(sizes) + place]
    _demand_all(_same(pointed_at, y), "elements in Indices do not point at the largest of their windows")


def rows_in_any_order(got: tuple[Array], expected: tuple[Array], *_inputs: Array | None) -> None:
    """Checks NonMaxSuppression, whose output "is a set" of rows."""
    missing = sorted({*map(tuple, expected[0].tolist())} - {*map(tuple, got[0].tolist())})
    demand(not missing, f"{len(missing)} of {len(expected[0])} selected boxes are missing, such as {missing[:1]}")
