"""Operators that order elements."""

import math
import re

import numpy as np

from opconform.references.context import checked_axis, node, require, several_answers, unspecified
from opconform.references.numbers import Array, is_integer
from opconform.references.selection import unordered


def top_k(x: Array, k: Array | int, *, axis: int, largest: int = 1, sorted: int = 1) -> tuple[Array, Array]:
    """Of equal values, "the element with the lower index will appear first"."""
    axis, count = checked_axis(axis, x.ndim), int(np.asarray(k).item())
    require(0 < count <= x.shape[axis], "k is positive, and at most the axis's length")
    several_answers(not sorted and count > 1, "with sorted=0 the order of the results is undefined")
    unordered(x)
    descending = ~x if is_integer(x.dtype) else -x  # unlike negation, ~ reverses every integer type's order
    order = np.argsort(descending if largest else x, axis=axis, kind="stable")
    indices = np.take(order, np.arange(count), axis=axis)
    return np.take_along_axis(x, indices, axis=axis), indices


def _mark_open_order(x: Array) -> None:
    """Marks the values that have no agreed order.

    Lower-case letters and digits ascend alike by their bytes and in a dictionary. Other characters do not.
    """
    unspecified(x.dtype.kind == "c" and x.size > 1, "complex numbers have no ascending order")
    if x.dtype.kind == "O":
        is_open = np.reshape([re.fullmatch("[a-z0-9]*", text) is None for text in x.flat], x.shape)
        unspecified(is_open, "ONNX does not say whether strings ascend by their bytes or by a collation")


def unique(x: Array, *, sorted: int, axis: int | None = None) -> tuple[Array, Array, Array, Array]:
    """Unique. Subtensors ascend by their first differing element in row-major order. The two zeros are one value."""
    node().shape_from_values = True
    unspecified(x != x, "ONNX does not say whether NaNs are one value, nor how they are ordered", shape_too=True)
    if sorted:
        _mark_open_order(x)
    x, axis = (x.ravel(), 0) if axis is None else (x, checked_axis(axis, x.ndim))
    count, size = x.shape[axis], math.prod(x.shape[:axis] + x.shape[axis + 1 :])
    rows = np.moveaxis(x, axis, 0).reshape(count, size)
    ascending = np.lexsort((np.arange(count), *rows.T[::-1]))  # the last key leads, and position breaks ties
    is_new = np.ones(count, dtype=bool)
    is_new[1:] = np.any(rows[ascending[1:]] != rows[ascending[:-1]], axis=1)
    indices, inverse = ascending[is_new], (np.cumsum(is_new) - 1)[np.argsort(ascending)]
    if not sorted:
        by_occurrence = np.argsort(indices)
        indices, inverse = indices[by_occurrence], np.argsort(by_occurrence)[inverse]
    return np.take(x, indices, axis=axis), indices, inverse, np.bincount(inverse, minlength=len(indices))
