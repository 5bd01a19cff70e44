"""Operators whose result follows from attributes, shapes and scalars, and from no tensor's elements."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, is_whole
from opconform.references.layout import diagonals
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float

_STASH_TYPES: dict[int, DType] = {1: np.dtype(np.float32), 11: np.dtype(np.float64)}  # by their numbers in TensorProto


def shape(data: Array, *, start: int = 0, end: int | None = None) -> Array:
    """Shape. Python's slices count from the back and clamp to [0, r], just as the text does."""
    node().reads_only_shapes = True
    return np.array(data.shape[start:end], dtype=np.int64)


def size(data: Array) -> Array:
    node().reads_only_shapes = True
    return np.array(data.size, dtype=np.int64)


def constant(
    *,
    value: Array | None = None,
    sparse_value: Array | None = None,
    value_float: float | None = None,
    value_floats: Sequence[float] | None = None,
    value_int: int | None = None,
    value_ints: Sequence[int] | None = None,
    value_string: str | None = None,
    value_strings: Sequence[str] | None = None,
) -> Array:
    """Constant. `sparse_value` arrives as the dense tensor that it stands for."""
    floats, integers, strings = (value_float, value_floats), (value_int, value_ints), (value_string, value_strings)
    given = [each for each in (value, sparse_value, *floats, *integers, *strings) if each is not None]
    require(len(given) == 1, "exactly one attribute is specified")
    for attributes, dtype in ((floats, "float32"), (integers, "int64"), (strings, "object")):
        if any(each is not None for each in attributes):
            require(node().output_dtype() == dtype, "the attribute's name gives the type")
            return np.array(given[0], dtype=dtype)
    return np.asarray(given[0])


def constant_of_shape(sizes: Array, *, value: Array | None = None) -> Array:
    require(sizes.ndim == 1 and np.all(sizes >= 0), "the input is a vector, and no value in it is negative")
    if value is None:
        require(node().output_dtype() == np.float32, "without `value` the output is float32")
        return np.zeros(sizes.tolist())
    require(value.size == 1, "`value` has one element")
    return np.full(sizes.tolist(), value.reshape(()))


def eye_like(x: Array, *, k: int, dtype: object = None) -> Array:
    require(x.ndim == 2, "the input has rank 2")
    require(dtype is not None or node().output_dtype() == node().input_dtype(), "without `dtype`, the type is kept")
    return np.asarray(diagonals(x) == k)


def _count(distance: Array, delta: Array, dtype: DType) -> int:
    """The text's number_of_elements, with the division done in `dtype`."""
    return max(math.ceil(distance.astype(dtype) / delta.astype(dtype)), 0)


def _checked_count(start: Array, limit: Array, delta: Array, readings: Sequence[int]) -> int:
    """Range's number of elements, which is the first of `readings`.

    Those are the counts that rounded arithmetic gives. If any is not the exact count, the shape is unspecified.
    """
    exact = max(math.ceil((Fraction(limit.item()) - Fraction(start.item())) / Fraction(delta.item())), 0)
    unspecified(
        any(count != exact for count in readings),
        "the number of elements depends on the precision of its formula, in which the function body and "
        "shape inference differ",
        shape_too=True,
    )
    return readings[0]


def _integer_range(start: Array, limit: Array, delta: Array) -> Array:
    distance = int(limit) - int(start)
    lowest, highest = integer_range(start.dtype)
    unspecified(not lowest <= distance <= highest, "limit - start overflows in the function body", shape_too=True)
    in_body = _count(np.array(float(distance)), delta, np.dtype(np.float32))
    count = _checked_count(start, limit, delta, [max(-(-distance // int(delta)), 0), in_body])
    return np.array([int(start) + i * int(delta) for i in range(count)], dtype=start.dtype)


def _float_range(start: Array, limit: Array, delta: Array, working: DType, *, stashed: bool) -> Estimate:
    """Range of floats.

    The text multiplies i by delta, and the function body adds delta i times. The bound admits both.
    """
    distance = limit.astype(working) - start.astype(working)
    precisions = [working] if stashed else [working, np.dtype(np.float32), np.dtype(np.float64)]
    count = _checked_count(start, limit, delta, [_count(distance, delta, dtype) for dtype in precisions])
    steps = np.arange(count) * delta
    values, form = start + steps, float_format(working)
    if is_whole(start, delta) and abs(start) + count * abs(delta) <= 2.0**form.precision:
        return Estimate(values)
    return Estimate(values, (np.abs(steps) + np.cumsum(np.abs(values)) - abs(start)) * form.epsilon / 2)


def range_(start: Array, limit: Array, delta: Array, *, stash_type: int = 1) -> Estimate | Array:
    require(start.ndim == limit.ndim == delta.ndim == 0, "the inputs are scalars")
    require(delta != 0 and np.isfinite([start, limit, delta]).all(), "the number of elements is finite")
    dtype = node().output_dtype()
    if not is_float(dtype):
        return _integer_range(start, limit, delta)
    if float_format(dtype).bits > 16:
        return _float_range(start, limit, delta, node().held(dtype), stashed=False)
    require(stash_type in _STASH_TYPES, "the function body exists only for a stash_type of float or double")
    return _float_range(start, limit, delta, _STASH_TYPES[stash_type], stashed=True)
