"""Linear quantization to integers, and back."""

import math
from typing import Any

import ml_dtypes
import numpy as np

from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, round_to

# TensorProto.DataType, for the attributes that name a type.
_TYPES: dict[int, Any] = {
    1: np.float32,
    2: np.uint8,
    3: np.int8,
    4: np.uint16,
    5: np.int16,
    10: np.float16,
    11: np.float64,
    16: ml_dtypes.bfloat16,
}
_SINGLE = np.dtype(np.float32)
_RANK_ONE = "the text has per-axis scales for any rank, yet says that an input of rank 1 is quantized per tensor"


def is_power_of_two(x: Array | float) -> Array:
    """Multiplying or dividing by such a scale is exact, even through its reciprocal."""
    return np.asarray(np.abs(np.frexp(x)[0]) == 0.5)


def saturated(quotient: Array, error: Array | float, zero_point: Array | int, dtype: DType) -> Array:
    """saturate(round(quotient) + zero_point), ties to even. It is decided if the quotient's error cannot move it."""
    unspecified(np.isnan(quotient), "ONNX does not say which integer NaN is quantized to")
    quotient, error = np.where(np.isnan(quotient), 0.0, quotient), np.where(np.isfinite(quotient), error, 0.0)
    low, y, high = (np.clip(np.rint(quotient + e) + zero_point, *integer_range(dtype)) for e in (-error, 0.0, error))
    unspecified(low != high, "an inexact quotient lies so near halfway between two integers that its rounding decides")
    return np.asarray(y).astype(dtype)


def _spread(
    shape: tuple[int, ...], scale: Array, zero_point: Array | None, axis: int | None, block_size: int
) -> tuple[Array, Array]:
    """The scale and the zero point of each element: per tensor, per axis or per block. Opset 10 has no axis."""
    zero_point = np.zeros(scale.shape) if zero_point is None else zero_point
    both = scale.astype(np.float64), zero_point.astype(np.float64)
    require(
        zero_point.shape == scale.shape or zero_point.size == scale.size == 1, "scale and zero point have one shape"
    )
    if not block_size and scale.size == 1 and scale.ndim <= 1:
        per_axis = axis is not None and -len(shape) <= axis < len(shape) and shape[axis] == 1
        unspecified(
            zero_point.shape != scale.shape or (scale.ndim == 1 and not per_axis),
            "a per-tensor scale is a scalar, and ONNX does not say that a vector of one element counts as one",
        )
        return both[0].reshape(()), both[1].reshape(())
    require(axis is not None, "the scale is a scalar")
    axis = checked_axis(axis or 0, len(shape))
    if block_size:
        blocks = (*shape[:axis], math.ceil(shape[axis] / block_size), *shape[axis + 1 :])
        require(scale.shape == blocks, "a blocked scale has the input's shape, with ceil(Di / B) along the axis")
        block = np.arange(shape[axis]) // block_size
        return both[0].take(block, axis), both[1].take(block, axis)
    require(scale.shape == (shape[axis],), "a per-axis scale has the length of the axis")
    along = (shape[axis], *[1] * (len(shape) - axis - 1))
    return both[0].reshape(along), both[1].reshape(along)


def _quantized_type(zero_point: Array | None, output_dtype: int) -> DType:
    dtype = node().output_dtype()
    default = np.uint8 if zero_point is None else dtype
    require(dtype == _TYPES.get(output_dtype, default), "y has the type of output_dtype, of the zero point, or uint8")
    return dtype


def _division_error(quotient: Array, scale: Array, dtype: DType) -> Array:
    """Of rounding both operands, a reciprocal and a product."""
    return np.where(is_power_of_two(scale), 0.0, 2 * float_format(dtype).epsilon * np.abs(quotient))


def quantize(
    x: Array,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    axis: int | None = None,
    block_size: int = 0,
    output_dtype: int = 0,
    saturate: int = 1,  # it applies only to float 8
) -> Array:
    dtype = _quantized_type(y_zero_point, output_dtype)
    scale, zero_point = _spread(x.shape, y_scale, y_zero_point, axis, block_size)
    working = node().input_dtype(1) if is_float(node().input_dtype(1)) else _SINGLE
    quotient = x / scale
    from_int32 = np.abs(round_to(x.astype(np.float64), working) / scale - quotient) if x.dtype.kind == "i" else 0.0
    return saturated(quotient, _division_error(quotient, scale, working) + from_int32, zero_point, dtype)


def quantize_21(x: Array, y_scale: Array, y_zero_point: Array | None = None, **attributes: Any) -> Array:
    unspecified(x.ndim == 1 and y_scale.size > 1, _RANK_ONE)
    return quantize(x, y_scale, y_zero_point, **attributes)


def quantize_23(
    x: Array,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    axis: int,
    block_size: int,
    output_dtype: int,
    precision: int,
    saturate: int,
) -> Array:
    """The division has the precision of the scale's type, or the one that `precision` names."""
    unspecified(x.ndim == 1 and y_scale.size > 1, _RANK_ONE)
    dtype = _quantized_type(y_zero_point, output_dtype)
    scale, zero_point = _spread(x.shape, y_scale, y_zero_point, axis, block_size)
    working, quotient = np.dtype(_TYPES.get(precision, node().input_dtype(1))), x / scale
    if not is_float(working):
        unspecified(
            (quotient % 1 != 0) | ~(np.abs(x.astype(np.float64)) < 2**31),
            "a division in the precision of int32 may truncate, while the text also rounds it to the nearest even",
        )
        return saturated(quotient, 0.0, zero_point, dtype)

    def held(value: Array) -> Array:
        return round_to(value.astype(np.float64), working).astype(np.float64)

    rounded = held(held(x) / held(scale))
    unspecified(np.isinf(rounded) & (np.abs(quotient) < 2**17), "an operand overflows in the precision of the division")
    return saturated(
        np.where(is_power_of_two(scale), rounded, quotient),
        _division_error(quotient, scale, working),
        zero_point,
        dtype,
    )


def dequantize(
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None = None,
    *,
    axis: int | None = None,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Estimate:
    """The difference is an exact integer. It and the scale are then rounded to the output's type."""
    dtype = node().output_dtype()
    require(output_dtype or dtype == node().input_dtype(1), "y has the type of output_dtype, or of the scale")
    scale, zero_point = _spread(x.shape, x_scale, x_zero_point, axis, block_size)
    require(x.dtype != np.int32 or not zero_point.any(), "int32 has no zero point")
    difference = x - zero_point
    unspecified(np.abs(difference) > node().format.max, "x - x_zero_point overflows in the precision of the product")
    factors = [Estimate(each, np.abs(round_to(each, dtype).astype(np.float64) - each)) for each in (difference, scale)]
    return factors[0] * factors[1]


def dequantize_19(x: Array, x_scale: Array, x_zero_point: Array | None = None, *, axis: int) -> Estimate:
    unspecified(x.ndim == 1 and x_scale.size > 1, _RANK_ONE)
    return dequantize(x, x_scale, x_zero_point, axis=axis)


def dynamic_quantize(x: Array) -> tuple[Array, Estimate, Array]:
    """The range is widened to hold 0. If it is still empty, the scale is 1."""
    form, uint8 = node().format, np.dtype(np.uint8)
    unspecified(x.size == 0, "an empty tensor has no maximum or minimum")
    unspecified(~np.isfinite(x), "ONNX does not say how a range that is not finite is quantized")
    low, high = (extreme(x, where=np.isfinite(x), initial=0.0) for extreme in (np.min, np.max))
    scale = (Estimate.of(high) - low) / 255 if high > low else Estimate.of(1.0)
    unspecified(not form.tiny <= scale.value <= form.max / 255, "the range overflows, or the scale is subnormal")
    relative = 0.0 if is_power_of_two(scale.value) else 4 * form.epsilon
    zero_point = saturated(-low / scale.value, relative * -low / scale.value, 0, uint8)
    return saturated(x / scale.value, relative * np.abs(x) / scale.value, zero_point, uint8), scale, zero_point
