"""Operators that order elements."""

import numpy as np

from opconform.references.context import checked_axis, require, unspecified
from opconform.references.numbers import Array, is_integer
from opconform.references.selection import unordered


def top_k(x: Array, k: Array | int, *, axis: int, largest: int = 1, sorted: int = 1) -> tuple[Array, Array]:
    """Of equal values, "the element with the lower index will appear first"."""
    axis, count = checked_axis(axis, x.ndim), int(np.asarray(k).item())
    require(0 < count <= x.shape[axis], "k is positive, and at most the axis's length")
    unspecified(not sorted and count > 1, "with sorted=0 the order of the results is undefined")
    unordered(x)
    descending = ~x if is_integer(x.dtype) else -x  # unlike negation, ~ reverses every integer type's order
    order = np.argsort(descending if largest else x, axis=axis, kind="stable")
    indices = np.take(order, np.arange(count), axis=axis)
    return np.take_along_axis(x, indices, axis=axis), indices
