"""ArgMax and ArgMin: where along an axis the extreme element lies."""

from collections.abc import Callable

import numpy as np

from opconform.references.context import checked_axis, require, several_answers, unspecified
from opconform.references.numbers import Array, is_float
from opconform.references.selection import unordered


def _position(extreme: Callable[..., Array], data: Array, axis: int, keepdims: int, last: int | None) -> Array:
    """The index of the extreme element along an axis.

    `last` is select_last_index. It is None before opset 12, which brought both that attribute and the rule for ties.
    """
    axis = checked_axis(axis, data.ndim)
    require(data.shape[axis] > 0, "the axis has an element to point at")
    unordered(data)
    found = (data == extreme(data, axis=axis, keepdims=True)) | (data != data)
    if last is None:
        repeats = found & (np.cumsum(found, axis=axis) > 1)
        several_answers(repeats, "before opset 12, ONNX does not say which of several equal extremes is chosen")
    elif is_float(data.dtype):
        negative, positive = found & np.signbit(data), found & ~np.signbit(data)
        unspecified(
            negative & positive.any(axis=axis, keepdims=True),
            "ONNX does not say whether -0 and +0 tie in a max or a min",
        )
    if last:
        return np.asarray(data.shape[axis] - 1 - np.argmax(np.flip(found, axis), axis=axis, keepdims=bool(keepdims)))
    return np.asarray(np.argmax(found, axis=axis, keepdims=bool(keepdims)))


def arg_max(data: Array, *, axis: int, keepdims: int, select_last_index: int | None = None) -> Array:
    return _position(np.max, data, axis, keepdims, select_last_index)


def arg_min(data: Array, *, axis: int, keepdims: int, select_last_index: int | None = None) -> Array:
    return _position(np.min, data, axis, keepdims, select_last_index)


def arg_max_11(data: Array, *, axis: int, keepdims: int) -> Array:
    require(data.size, "the input tensor must not be empty")
    return arg_max(data, axis=axis, keepdims=keepdims)


def arg_min_11(data: Array, *, axis: int, keepdims: int) -> Array:
    require(data.size, "the input tensor must not be empty")
    return arg_min(data, axis=axis, keepdims=keepdims)
