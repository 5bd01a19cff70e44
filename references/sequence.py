"""Sequences of tensors: building one, reading it, changing it, and going between it and a single tensor."""

import numpy as np

from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.layout import concat
from opconform.references.numbers import Array

Tensors = list[Array]


def empty(*, dtype: int | None = None) -> Tensors:
    require(dtype is not None or node().output_dtype() == np.float32, "the default type is float")
    return []


def construct(*inputs: Array) -> Tensors:
    return list(inputs)


def length(sequence: Tensors) -> Array:
    return np.array(len(sequence))


def _from_front(position: Array, count: int, *, last: int) -> int:
    require(position.ndim == 0, "a position is a scalar")
    require(-count <= position <= last, "a position lies in the accepted range")
    return int(position) + count if position < 0 else int(position)


def at(sequence: Tensors, position: Array) -> Array:
    return sequence[_from_front(position, len(sequence), last=len(sequence) - 1)]


def insert(sequence: Tensors, tensor: Array, position: Array | None = None) -> Tensors:
    """SequenceInsert. The range is [-n, n], so -n is the front, and -1 is the place before the last tensor."""
    index = len(sequence) if position is None else _from_front(position, len(sequence), last=len(sequence))
    return [*sequence[:index], tensor, *sequence[index:]]


def erase(sequence: Tensors, position: Array | None = None) -> Tensors:
    index = _from_front(np.array(-1) if position is None else position, len(sequence), last=len(sequence) - 1)
    return [*sequence[:index], *sequence[index + 1 :]]


def _lengths(split: Array, size: int) -> list[int]:
    if split.ndim == 0:
        require(split > 0, "chunks of one size are not empty")
        return [min(int(split), size - start) for start in range(0, size, int(split))]
    require(split.ndim == 1 and (split >= 0).all(), "split is a scalar or a list of lengths")
    require(split.sum() == size, "the lengths add up to the axis")
    unspecified((split == 0).any(), "the text allows only positive numbers in split, and the input's own allows 0")
    return [int(each) for each in split]


def split(x: Array, split: Array | None = None, *, axis: int, keepdims: int) -> Tensors:
    axis = checked_axis(axis, x.ndim)
    lengths = _lengths(np.array(1) if split is None else split, x.shape[axis])
    unspecified(not lengths, "an empty axis has no chunks, but the output is said to hold one or more")
    chunks = np.split(x, np.cumsum(lengths, dtype=int), axis)[:-1]
    return chunks if keepdims or split is not None else [chunk.squeeze(axis) for chunk in chunks]


def concatenate(sequence: Tensors, *, axis: int, new_axis: int) -> Array:
    require(sequence, "there is a tensor to concatenate")
    if new_axis:
        sequence = [np.expand_dims(x, checked_axis(axis, x.ndim + 1)) for x in sequence]
    return concat(*sequence, axis=axis)
