"""Operators that pick elements by their positions, or turn positions and masks into each other."""

import numpy as np

from opconform.references.context import OutOfReach, checked_axis, node, require, unspecified
from opconform.references.numbers import Array, is_float


def checked_indices(indices: Array, sizes: int | tuple[int, ...]) -> Array:
    """Returns the indices counted from the front. If there are several `sizes`, they go with the last axis."""
    limit = np.asarray(sizes, dtype=np.int64)
    require(np.all((-limit <= indices) & (indices < limit)), "an index lies in [-s, s-1]")
    return np.where(indices < 0, indices + limit, indices)


def element_coordinates(shape: tuple[int, ...], indices: Array, axis: int) -> tuple[Array, ...]:
    """The element of the data that each index addresses: its own position, but for its value along `axis`."""
    axis = checked_axis(axis, len(shape))
    require(indices.ndim == len(shape), "data and indices have one rank")
    others = (each for each in range(len(shape)) if each != axis)
    require(all(indices.shape[each] <= shape[each] for each in others), "off the axis, indices is no larger than data")
    own = np.indices(indices.shape, sparse=True)
    return (*own[:axis], checked_indices(indices, shape[axis]), *own[axis + 1 :])


def gather(data: Array, indices: Array, *, axis: int) -> Array:
    axis = checked_axis(axis, data.ndim)
    return np.asarray(data[(slice(None),) * axis + (checked_indices(indices, data.shape[axis]),)])


def gather_1(data: Array, indices: Array, *, axis: int) -> Array:
    unspecified(indices < 0, "before opset 11, the text does not say that a negative index is within bounds")
    return gather(data, indices, axis=axis)


def gather_elements(data: Array, indices: Array, *, axis: int) -> Array:
    return data[element_coordinates(data.shape, indices, axis)]


def gather_nd(data: Array, indices: Array, *, batch_dims: int = 0) -> Array:
    """`output[p] = data[p[:b] + tuple(indices[p])]`."""
    require(0 <= batch_dims < min(data.ndim, indices.ndim), "0 <= batch_dims < min(q, r)")
    require(data.shape[:batch_dims] == indices.shape[:batch_dims], "the batch dimensions are equal")
    length = indices.shape[-1]
    require(length >= 1, "a tuple has a component")
    require(length <= data.ndim - batch_dims, "a tuple has at most r - b components")
    tuples = checked_indices(indices, data.shape[batch_dims : batch_dims + length])
    batch = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return np.asarray(data[(*batch, *np.moveaxis(tuples, -1, 0))])


def compress(x: Array, condition: Array, *, axis: int | None = None) -> Array:
    """Compress. Slices past the end of a short condition are discarded."""
    require(x.ndim >= 1 and condition.ndim == 1, "the input has an axis, and the condition exactly one")
    x, axis = (x.ravel(), 0) if axis is None else (x, checked_axis(axis, x.ndim))
    require(len(condition) <= x.shape[axis], "the condition is no longer than the axis")
    node().shape_from_values = True
    return gather(x, np.flatnonzero(condition), axis=axis)


def non_zero(x: Array) -> Array:
    """NonZero. The output has a row for each axis, and so none for a scalar. NaN is not zero, and -0 is."""
    node().shape_from_values = True
    if x.dtype.kind != "O":
        return np.argwhere(x != 0).T
    may_be_zero = np.reshape([text.strip() in ("", "0") for text in x.flat], x.shape)
    unspecified(may_be_zero, "the text does not say which string is zero", shape_too=True)
    return np.argwhere(x != "").T


def reverse_sequence(x: Array, sequence_lens: Array, *, batch_axis: int, time_axis: int) -> Array:
    require(x.ndim >= 2 and {batch_axis, time_axis} == {0, 1}, "the first two axes are batch and time")
    by_batch = np.moveaxis(x, batch_axis, 0)
    batches, steps = by_batch.shape[:2]
    require(sequence_lens.shape == (batches,), "there is one length for each sequence")
    require(np.all((sequence_lens >= 0) & (sequence_lens <= steps)), "a sequence fits the time axis")
    time, length = np.arange(steps), sequence_lens[:, None]
    source = np.where(time < length, length - 1 - time, time)
    return np.moveaxis(by_batch[np.arange(batches)[:, None], source], 0, batch_axis)


def _as_int64(x: Array, *, shape_too: bool = False) -> Array:
    """Converts OneHot's indices or its depth.

    Floats are "casted to int64 before use". A uint64 that int64 cannot hold stays out of any depth's range.
    """
    if not is_float(x.dtype):
        return np.asarray(np.minimum(x, 2**63 - 1) if x.dtype == np.uint64 else x).astype(np.int64)
    fits = np.abs(x) < 2.0**63
    unspecified(~fits, "a cast from float to integer is undefined out of range", shape_too=shape_too)
    unspecified(
        fits & (x != np.trunc(x)),
        "the text does not say which way a fraction is rounded to an integer",
        shape_too=shape_too,
    )
    return np.where(fits, x, 2.0**62).astype(np.int64)


def one_hot(indices: Array, depth: Array, values: Array, *, axis: int) -> Array:
    """OneHot. An index outside [-depth, depth-1] is no error: all its classes are off."""
    require(depth.size == 1 and depth.ndim <= 1 and values.shape == (2,), "there is one depth, and two values")
    if indices.ndim == 0:
        raise OutOfReach("shape inference takes no scalar index")
    classes = int(_as_int64(depth, shape_too=True).item())
    require(classes > 0, "there is at least one class")
    whole = _as_int64(indices)
    is_on = np.where(whole < 0, whole + classes, whole)[..., None] == np.arange(classes)
    chosen: Array = values[is_on.astype(np.int64)]
    return np.moveaxis(chosen, -1, checked_axis(axis, indices.ndim + 1))


def one_hot_9(indices: Array, depth: Array, values: Array, *, axis: int) -> Array:
    """OneHot-9. Negative indices and axes came with opset 11."""
    unspecified(indices < 0, "at opset 9 the text both forbids a negative index and has all its classes off")
    unspecified(axis < -1, "at opset 9 the only negative axis that the text explains is -1")
    return one_hot(np.where(indices < 0, depth.reshape(()), indices), depth, values, axis=axis)
