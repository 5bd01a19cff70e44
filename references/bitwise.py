"""Shifts. The other bitwise operators are numpy's own."""

import numpy as np

from opconform.references.context import require, unspecified
from opconform.references.numbers import Array, exactly, wrap


def _shifted(x: Array, y: Array, direction: str) -> Array:
    """Shifts Python's unbounded integers, whose right shift extends the sign."""
    require(direction in ("LEFT", "RIGHT"), "direction is LEFT or RIGHT")
    width = 8 * x.dtype.itemsize
    amount = exactly(np.asarray(np.where((y < 0) | (y > width), width, y)))
    return np.asarray(exactly(x) << amount if direction == "LEFT" else exactly(x) >> amount, dtype=object)


def shift_within_width(x: Array, y: Array, *, direction: str) -> Array:
    """Before opset 28 the text says nothing of long shifts, nor of bits that leave at the top (an overflow)."""
    unspecified(y >= 8 * x.dtype.itemsize, "before opset 28, ONNX does not define a shift by the type's width or more")
    return _shifted(x, y, direction)


def shift(x: Array, y: Array, *, direction: str) -> Array:
    """Bits that leave are discarded, and a negative or overlong shift leaves only the sign's extension."""
    return wrap(_shifted(x, y, direction), x.dtype)
