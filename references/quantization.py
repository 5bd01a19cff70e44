"""Linear quantization to integers and narrow floats, and back."""

import math
from typing import Any

import ml_dtypes
import numpy as np

from opconform.references._shared.cast_narrow import E8M0_MAX, E8M0_MIN
from opconform.references._shared.saturation import integer_span, to_float, to_integer
from opconform.references.alternatives import OneOf, method, one_of, reading
from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array, DType, bit_width, float_format, is_float, round_to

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
    17: ml_dtypes.float8_e4m3fn,
    18: ml_dtypes.float8_e4m3fnuz,
    19: ml_dtypes.float8_e5m2,
    20: ml_dtypes.float8_e5m2fnuz,
    21: ml_dtypes.uint4,
    22: ml_dtypes.int4,
    23: ml_dtypes.float4_e2m1fn,
    25: ml_dtypes.uint2,
    26: ml_dtypes.int2,
    27: ml_dtypes.float6_e2m3fn,
    28: ml_dtypes.float6_e3m2fn,
}
_SINGLE = np.dtype(np.float32)
_RANK_ONE = "the text has per-axis scales for any rank, yet says that an input of rank 1 is quantized per tensor"


def is_power_of_two(x: Array | float) -> Array:
    """Which elements are powers of two. Multiplying or dividing by one is exact, even through its reciprocal."""
    return np.asarray(np.abs(np.frexp(x)[0]) == 0.5)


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
            "the text asks for scalars per tensor, while ONNX's own tests give a vector of one element in their place",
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
    """The error of a quotient, from rounding both operands, a reciprocal and a product."""
    return np.where(is_power_of_two(scale), 0.0, 2 * float_format(dtype).epsilon * np.abs(quotient))


def _held(x: Array, dtype: DType) -> Array:
    """The values as `dtype` holds them, in float64."""
    return round_to(x.astype(np.float64), dtype).astype(np.float64)


def _mark_unused_zero_point(zero_point: Array, dtype: DType) -> None:
    """Marks a float8 or float4 zero point that is not zero, which the text says is usually not used.

    That sentence leaves out float6, and ONNX's examples do apply the zero point of a 4-bit integer.
    """
    unspecified(
        is_float(dtype) and bit_width(dtype) in (4, 8) and zero_point.any(),
        "the text keeps the formula for float8 and float4, yet says that their zero point is usually not used",
    )


def _saturated(
    quotient: Array, error: Array | float, zero_point: Array, dtype: DType, saturate: int, *, since_24: bool
) -> OneOf:
    _mark_unused_zero_point(zero_point, dtype)
    if is_float(dtype):
        return to_float(quotient, error, zero_point, dtype, saturate=bool(saturate), fnuz_infinity_saturates=since_24)
    return to_integer(quotient, error, zero_point, dtype)


def quantize(
    x: Array,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    axis: int | None = None,
    block_size: int = 0,
    output_dtype: int = 0,
    saturate: int = 1,
) -> OneOf:
    dtype = _quantized_type(y_zero_point, output_dtype)
    scale, zero_point = _spread(x.shape, y_scale, y_zero_point, axis, block_size)
    working = node().held(node().input_dtype(1) if is_float(node().input_dtype(1)) else _SINGLE)
    quotient = x / scale
    # An int32 may have more digits than the working type, and so may a quotient that is subnormal in it.
    lost = finite_part(np.abs(_held(_held(x, working) / scale, working) - quotient))
    error = np.maximum(_division_error(quotient, scale, working), lost)
    return _saturated(quotient, error, zero_point, dtype, saturate, since_24=False)


def quantize_21(x: Array, y_scale: Array, y_zero_point: Array | None = None, **attributes: Any) -> OneOf:
    unspecified(x.ndim == 1 and y_scale.size > 1, _RANK_ONE)
    return quantize(x, y_scale, y_zero_point, **attributes)


def _quotients(x: Array, scale: Array, precision: int) -> list[tuple[Array, Array | float]]:
    """Each reading of the quotient with its error, in the scale's precision or the one that `precision` names."""
    working, quotient = node().held(np.dtype(_TYPES.get(precision, node().input_dtype(1)))), x / scale
    if not is_float(working):
        unspecified(~(np.abs(x.astype(np.float64)) < 2**31), "x does not fit int32, the precision of the division")
        unspecified(scale == 0, "ONNX does not define an integer divisor of zero")
        # A division in int32 truncates, while the text also rounds the quotient to the nearest even.
        error = np.where(quotient % 1 == 0, 0.0, _division_error(quotient, scale, _SINGLE))
        whole = (np.trunc(quotient), np.floor(quotient), np.trunc(np.rint(x) / scale))
        return [(quotient, error), *((each, 0.0) for each in whole)]
    if working == ml_dtypes.float8_e8m0fnu:
        fits = [is_power_of_two(each) & (each >= E8M0_MIN) & (each <= E8M0_MAX) for each in (x, quotient)]
        unspecified(
            ~(fits[0] & fits[1]) & ~np.isnan(quotient),
            "the text divides in the precision of the scale, and float8e8m0 holds only positive powers of two",
        )
        return [(quotient, 0.0)]
    rounded, error = (
        _held(_held(x, working) / _held(scale, working), working),
        _division_error(quotient, scale, working),
    )
    first = np.where(is_power_of_two(scale), rounded, quotient)
    # The text sets the precision of the division, and does not say that an operand overflows in it.
    overflows = np.isinf(rounded) & np.isfinite(quotient)
    if not overflows.any():
        return [(first, error)]
    unbounded = np.rint(quotient / _step(quotient, working)) * _step(quotient, working)
    return [(np.where(overflows, each, first), error) for each in (rounded, quotient, unbounded)]


def _step(x: Array, dtype: DType) -> Array:
    """The spacing of the type's numbers at x, if it had no largest exponent."""
    return np.asarray(np.ldexp(1.0, np.frexp(x)[1] - float_format(dtype).precision))


def quantize_24(
    x: Array,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    axis: int,
    block_size: int,
    output_dtype: int,
    precision: int,
    saturate: int,
    since_24: bool = True,
) -> OneOf:
    unspecified(x.ndim == 1 and y_scale.size > 1, _RANK_ONE)
    dtype = _quantized_type(y_zero_point, output_dtype)
    scale, zero_point = _spread(x.shape, y_scale, y_zero_point, axis, block_size)
    first, *others = (
        _saturated(quotient, error, zero_point, dtype, saturate, since_24=since_24)
        for quotient, error in _quotients(x, scale, precision)
    )
    return one_of(first, *map(reading, others))


def quantize_23(x: Array, y_scale: Array, y_zero_point: Array | None = None, **attributes: Any) -> OneOf:
    return quantize_24(x, y_scale, y_zero_point, **attributes, since_24=False)


def _factor(value: Array, source: DType, dtype: DType) -> Estimate:
    """A factor with the error of casting it to the product's type, in which it may become subnormal and be flushed."""
    held = _held(value, dtype)
    held = np.where(np.isinf(held), value, held)  # an overflow is a reading of its own
    flushed = (source != dtype) & (np.abs(held) < float_format(dtype).tiny)
    return Estimate(value, np.abs(np.where(flushed, 0.0, held) - value))


def dequantize(
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None = None,
    *,
    axis: int | None = None,
    block_size: int = 0,
    output_dtype: int = 0,
) -> OneOf:
    """DequantizeLinear.

    The difference is exact. It and the scale are then rounded to the output's type, or kept in a wider one.
    """
    dtype = node().output_dtype()
    require(output_dtype or dtype == node().input_dtype(1), "y has the type of output_dtype, or of the scale")
    scale, zero_point = _spread(x.shape, x_scale, x_zero_point, axis, block_size)
    require(x.dtype != np.int32 or not zero_point.any(), "int32 has no zero point")
    _mark_unused_zero_point(zero_point, node().input_dtype(0))
    difference, dtype = x - zero_point, node().held(dtype)
    product = _factor(difference, node().input_dtype(0), dtype) * _factor(scale, node().input_dtype(1), dtype)
    # Vector kernels compute x * scale - zero_point * scale, in float32 at least, with one fused multiply-add.
    epsilon = min(node().format.epsilon, float_format(_SINGLE).epsilon)
    of_terms = epsilon / 2 * finite_part((np.abs(x.astype(np.float64)) + np.abs(zero_point)) * np.abs(scale))
    held = [_held(factor, dtype) for factor in (difference, scale)]
    return one_of(
        product,
        reading(held[0] * held[1], np.isinf(held[0]) | np.isinf(held[1])),
        method(Estimate(product.value, product.error + of_terms), zero_point != 0),
    )


def dequantize_19(x: Array, x_scale: Array, x_zero_point: Array | None = None, *, axis: int) -> OneOf:
    unspecified(x.ndim == 1 and x_scale.size > 1, _RANK_ONE)
    return dequantize(x, x_scale, x_zero_point, axis=axis)


def dynamic_quantize(x: Array) -> tuple[OneOf, Estimate, Array]:
    """DynamicQuantizeLinear. The range is widened to hold 0. If it is still empty, the scale is 1."""
    form, uint8 = node().format, np.dtype(np.uint8)
    unspecified(x.size == 0, "an empty tensor has no maximum or minimum")
    unspecified(~np.isfinite(x), "ONNX does not say how a range that is not finite is quantized")
    low, high = (extreme(x, where=np.isfinite(x), initial=0.0) for extreme in (np.min, np.max))
    scale = (Estimate.of(high) - low) / 255 if high > low else Estimate.of(1.0)
    unspecified(not form.tiny <= scale.value <= form.max / 255, "the range overflows, or the scale is subnormal")
    relative = 0.0 if is_power_of_two(scale.value) else 4 * form.epsilon
    least, zero_point, most = integer_span(-low / scale.value, relative * -low / scale.value, 0, uint8)
    unspecified(least != most, "the zero point lies so near halfway between two integers that a rounding decides it")
    return to_integer(x / scale.value, relative * np.abs(x) / scale.value, zero_point, uint8), scale, zero_point
