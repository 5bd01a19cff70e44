"""Conversions between bool, integer and float types."""

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, round_to, ulp, wrap


def _to_float(x: Array, target: DType) -> Estimate:
    """A value that the target holds is kept. For another, ONNX names no rounding, so the error is one step."""
    value = x.astype(np.float64)
    kept = round_to(value, target).astype(np.float64).astype(object) == x.astype(object)
    return Estimate(value, np.where(kept, 0.0, ulp(value, target)))


def _float_to_integer(x: Array, target: DType) -> Array:
    lowest, highest = integer_range(target)
    whole = np.trunc(finite_part(x))
    outside = ~np.isfinite(x) | (x < lowest) | (whole >= float(highest + 1))
    unspecified(outside, "a cast from float to integer is undefined out of range")
    unspecified(~outside & (x != whole), "the text does not say which way a fraction is rounded to an integer")
    return np.where(outside, 0.0, whole).astype(target)


def cast(x: Array, **_attributes: object) -> Estimate | Array:
    """`to` has set the output's type. `saturate` and `round_mode` apply only to the 8-bit floats."""
    target = node().output_dtype()
    if target.kind == "b":
        return np.asarray(x != 0)
    if is_float(target):
        return _to_float(x, target)
    if is_float(x.dtype):
        return _float_to_integer(x, target)
    return x.astype(target) if x.dtype.kind == "b" else wrap(x, target)


def cast_in_range(x: Array, **_attributes: object) -> Estimate | Array:
    """Before opset 13 the text only warns of a "value change caused by range difference"."""
    target = node().output_dtype()
    if target.kind == "b":
        outside = (x != 0) & (x != 1)
    elif is_float(target):
        outside = np.abs(finite_part(x.astype(np.float64))) > float_format(target).max
    else:
        lowest, highest = integer_range(target)
        outside = (x.astype(object) < lowest) | (x.astype(object) > highest)
    unspecified(outside, "before opset 13, ONNX does not say what becomes of a value outside the target's range")
    return cast(x)


def cast_like(x: Array, _target_type: Array, **_attributes: object) -> Estimate | Array:
    """The second input has set the output's type. Its shape and its elements play no part."""
    return cast(x)


def bit_cast(x: Array) -> Array:
    """Narrowing gives a float its bits back, except for a NaN's payload. No value set has a NaN with one."""
    source, target = node().input_dtype(), node().output_dtype()
    require(source.itemsize == target.itemsize, "both types have the same width")
    bits = x.astype(source)
    if target.kind == "b":
        byte = bits.view(np.uint8)
        unspecified(byte > 1, "ONNX stores a bool as the byte 0 or 1, and gives no other byte a meaning")
        return np.asarray(byte != 0)
    return bits.view(target)
