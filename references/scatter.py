"""Operators that write updates into a copy of a tensor, and the reductions of updates that meet in one element."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from opconform.references._shared.complex_parts import by_parts
from opconform.references._shared.folds import integer_sum
from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.estimate import Estimate, finite_part, select, sum_of_products
from opconform.references.indexing import checked_indices, element_coordinates
from opconform.references.numbers import Array, exactly, is_integer
from opconform.references.selection import unordered


class _Groups(NamedTuple):
    """Each element of the data, with the updates that address it."""

    shape: tuple[int, ...]
    targets: Array  # for each update, the flat position of its element
    members: Array  # the data's elements and then the updates, flat

    def reduce(self, operation: np.ufunc, members: Array) -> Array:
        """Folds each element's updates into it. `members` is laid out like the field of that name."""
        first_update = len(members) - len(self.targets)
        result = members[:first_update].copy()
        operation.at(result, self.targets, members[first_update:])
        return result.reshape(self.shape)

    @property
    def sizes(self) -> Array:
        return self.reduce(np.add, np.ones(len(self.members), dtype=np.int64))


def _add(groups: _Groups) -> Estimate | Array:
    members = groups.members
    if members.dtype.kind in "fc":
        return by_parts(lambda part: sum_of_products(lambda x: groups.reduce(np.add, x), part), members)
    return integer_sum(lambda x: groups.reduce(np.add, x), members)


def _mean(groups: _Groups) -> Estimate | Array:
    """The mean of each group. Integer results are "rounded toward negative infinity"."""
    total, sizes = _add(groups), groups.sizes
    if isinstance(total, Estimate):
        return select(sizes > 1, total * (1 / Estimate.of(sizes)), total.value)
    return np.asarray(total // exactly(sizes))


def _mul(groups: _Groups) -> Estimate | Array:
    """The product of each group.

    A complex product is within √5 roundings of its modulus, however small one of its parts comes out.
    """
    product, is_complex = groups.reduce(np.multiply, exactly(groups.members)), groups.members.dtype.kind == "c"
    if is_integer(groups.members.dtype):
        return product
    form, roundings = node().format, groups.sizes - 1
    magnitudes = np.abs(finite_part(groups.members))
    largest = groups.reduce(np.multiply, np.maximum(magnitudes, 1.0))
    smallest = groups.reduce(np.multiply, np.where(magnitudes == 0, 1.0, np.minimum(magnitudes, 1.0)))
    unspecified(
        (roundings > 1) & ((largest > form.max) | (smallest < form.tiny)),
        "a partial product can overflow or underflow, and ONNX fixes no order of the updates",
    )
    unspecified(
        is_complex & (roundings > 0) & (~np.isfinite(product) | (largest > form.max)),
        "ONNX does not say how complex numbers multiply where a part is or becomes infinite, or is NaN",
    )
    unit = form.epsilon / 2 * (math.sqrt(5) if is_complex else 1)
    return Estimate(product, np.abs(finite_part(product)) * roundings * unit)


def _extreme(choose: np.ufunc) -> Callable[[_Groups], Array]:
    def reduce(groups: _Groups) -> Array:
        result = groups.reduce(choose, groups.members)  # a NaN among the members comes through
        unordered(np.where(groups.sizes > 1, result, 0))
        unspecified(result.dtype.kind == "c" and len(groups.targets) > 0, "complex numbers have no order")
        return result

    return reduce


_REDUCTIONS: dict[str, Callable[[_Groups], Estimate | Array]] = {
    "add": _add,
    "mul": _mul,
    "max": _extreme(np.maximum),
    "min": _extreme(np.minimum),
    "mean": _mean,
}


def _positions(data: Array) -> Array:
    return np.arange(data.size).reshape(data.shape)


def _scattered(data: Array, targets: Array, updates: Array, reduction: str) -> Estimate | Array:
    """Writes the updates into a copy of the data. `targets` holds the flat position in `data` of each update."""
    require(targets.shape == updates.shape, "there is one update for each element that the indices address")
    groups = _Groups(data.shape, targets.ravel(), np.concatenate([data.ravel(), updates.ravel()]))
    if reduction == "none":
        require(np.all(groups.sizes <= 2), "without a reduction, no two updates address one element")
        output = data.flatten()
        output[groups.targets] = updates.ravel()
        return output.reshape(data.shape)
    require(reduction in _REDUCTIONS, "the reduction is one that the text lists")
    require(reduction != "mean" or data.dtype.kind not in "bOc", "mean is not for booleans, strings or complex numbers")
    if data.dtype.kind == "O":
        unspecified(True, "ONNX does not define the sum, product or order of strings")
        return groups.reduce({"max": np.maximum, "min": np.minimum}.get(reduction, np.add), groups.members)
    if data.dtype.kind == "b":
        unspecified(True, "ONNX does not define the sum, product or order of booleans")
        return groups.reduce(np.logical_or if reduction in ("add", "max") else np.logical_and, groups.members)
    return _REDUCTIONS[reduction](groups)


def scatter_elements(
    data: Array, indices: Array, updates: Array, *, axis: int, reduction: str = "none"
) -> Estimate | Array:
    return _scattered(data, _positions(data)[element_coordinates(data.shape, indices, axis)], updates, reduction)


def scatter_9(data: Array, indices: Array, updates: Array, *, axis: int) -> Estimate | Array:
    unspecified(indices < 0, "before opset 11, the text gives a negative index no meaning")
    return scatter_elements(data, indices, updates, axis=axis)


def scatter_nd(data: Array, indices: Array, updates: Array, *, reduction: str = "none") -> Estimate | Array:
    """ScatterND. A tuple of indices addresses a slice of the trailing axes, and an empty tuple the whole tensor."""
    require(data.ndim >= 1 and indices.ndim >= 1 and indices.shape[-1] <= data.ndim, "r >= 1, q >= 1 and k <= r")
    length = indices.shape[-1]
    tuples = checked_indices(indices, data.shape[:length])
    slices = _positions(data)[tuple(np.moveaxis(tuples, -1, 0))]
    return _scattered(data, np.broadcast_to(slices, indices.shape[:-1] + data.shape[length:]), updates, reduction)


def tensor_scatter(
    past_cache: Array, update: Array, write_indices: Array | None = None, *, axis: int, mode: str
) -> Estimate | Array:
    """TensorScatter. In circular mode only the position along the sequence wraps, not the coordinates before it."""
    axis = checked_axis(axis, past_cache.ndim)
    require(axis != 0, "the sequence axis is not the batch's")
    require(mode in ("linear", "circular"), "the mode is one that the text lists")
    shape, capacity = update.shape, past_cache.shape[axis]
    require(
        (*shape[:axis], capacity, *shape[axis + 1 :]) == past_cache.shape and shape[axis] <= capacity,
        "the update differs from the cache only by a sequence that is no longer",
    )
    starts = np.zeros(shape[0], dtype=np.int64) if write_indices is None else write_indices
    require(starts.shape == shape[:1], "there is one write index for each sample")
    unspecified(starts < 0, "the text gives a negative write index no meaning")
    batch, *_ = coordinates = np.indices(shape)
    if mode == "circular":
        indices = (starts[batch] % capacity + coordinates[axis]) % capacity
    else:
        require(np.all(starts <= capacity - shape[axis]), "a linear write ends within the cache")
        indices = starts[batch] + coordinates[axis]
    return scatter_elements(past_cache, indices, update, axis=axis)
