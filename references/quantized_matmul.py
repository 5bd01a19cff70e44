"""Matrix products of quantized tensors."""

from functools import partial

import numpy as np

from opconform.references._shared.saturation import integer_span, to_float, to_integer
from opconform.references.alternatives import OneOf, method, one_of, reading
from opconform.references.context import Invalid, node, require, unspecified
from opconform.references.estimate import finite_part, is_whole
from opconform.references.numbers import Array, is_float
from opconform.references.quantization import is_power_of_two

_ROWS, _COLUMNS = -1, -2  # the axis that is summed over, along which a parameter per row or per column is constant


def _spread(parameter: Array, matrix: Array, summed: int) -> Array:
    """A scale or a zero point, shaped to broadcast onto its matrix."""
    if parameter.shape in ((), (1,)):  # the operators' own examples give a scalar the shape [1]
        return parameter.reshape(())
    require(matrix.ndim >= 2, "a vector is quantized per tensor")
    shape = list(matrix.shape)
    shape[summed] = 1
    is_vector = matrix.ndim == 2 and parameter.shape == (matrix.shape[-3 - summed],)
    require(is_vector or list(parameter.shape) == shape, "a parameter is given per row of a, or per column of b")
    return parameter.reshape(shape)


def _centred(matrix: Array, zero_point: Array | None, summed: int) -> Array:
    wide = matrix if is_float(matrix.dtype) else matrix.astype(np.int64)
    return wide if zero_point is None else wide - _spread(zero_point, matrix, summed)


def _accumulated(a: Array, b: Array) -> tuple[Array, Array]:
    """The product, and the sum of its terms' magnitudes."""
    wide_a, wide_b = a.astype(np.float64), b.astype(np.float64)  # exact for 8-bit factors, and far quicker than int64
    try:
        size = np.asarray(np.abs(wide_a) @ np.abs(wide_b))
    except ValueError:
        raise Invalid("the shapes suit numpy.matmul") from None
    unspecified(finite_part(size) >= 2**31, "the accumulation may overflow in 32 bits")
    dtype = np.result_type(a, b)
    return np.asarray(wide_a @ wide_b).astype(dtype), size.astype(dtype)


def matmul_integer(a: Array, b: Array, a_zero_point: Array | None = None, b_zero_point: Array | None = None) -> Array:
    return _accumulated(_centred(a, a_zero_point, _ROWS), _centred(b, b_zero_point, _COLUMNS))[0]


def _grain(matrix: Array) -> float:
    """The largest power of two, up to 1, of which each element is a multiple."""
    grain = 1.0
    while not is_whole(matrix / grain):
        grain /= 2
    return grain


def _to_float8(quotient: Array, error: Array, zero_point: float) -> OneOf:
    """Quantizes to float8. The text dates from integer outputs, so it may round to an integer first, or not."""
    convert = partial(to_float, zero_point=zero_point, dtype=node().output_dtype(), fnuz_infinity_saturates=False)
    whole = (reading(convert(np.rint(quotient + e), 0.0)) for e in (-finite_part(error), finite_part(error)))
    return one_of(convert(quotient, error), *whole)


def _to_integer(quotient: Array, error: Array, multiplier: Array, zero_point: int) -> OneOf:
    """Quantizes to an integer type.

    Integer hardware rounds twice: the sum times the multiplier's fraction, and then a shift by its exponent.

    That is admitted except at an exact tie, which the text sends to the even number.
    """
    dtype, exponent = node().output_dtype(), np.frexp(multiplier)[1]
    # In steps of the output. It is a little over half of the shift's unit, so that it passes a tie that it reaches.
    first_rounding = np.where(exponent < 0, np.ldexp(0.501, exponent), 0.0)
    low, _, high = integer_span(quotient, error + first_rounding, zero_point, dtype)
    twice_rounded = (method(np.asarray(end).astype(dtype), quotient % 1 != 0.5) for end in (low, high))
    return one_of(to_integer(quotient, error, zero_point, dtype), *twice_rounded)


def qlinear_matmul(
    a: Array,
    a_scale: Array,
    a_zero_point: Array,
    b: Array,
    b_scale: Array,
    b_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
) -> OneOf:
    pairs = ((a_scale, a_zero_point), (b_scale, b_zero_point), (y_scale, y_zero_point))
    require(all(scale.shape == zero.shape for scale, zero in pairs), "scale and zero point have one shape")
    require(y_scale.size == 1, "the text has rows only for a, and columns only for b")
    require(min(a.ndim, b.ndim) > 1 or a_scale.size == b_scale.size == 1, "a vector's product has no rows or columns")
    left, right = _centred(a, a_zero_point, _ROWS), _centred(b, b_zero_point, _COLUMNS)
    total, size = _accumulated(left, right)
    of_rows, of_columns = _spread(a_scale, a, _ROWS), _spread(b_scale, b, _COLUMNS)
    multiplier = of_rows * of_columns / y_scale.item()
    # A backend may scale the sum, or dequantize each term. Powers of two keep both exact.
    fits = size <= 2**24 * _grain(left) * _grain(right)
    exact = is_power_of_two(of_rows) & is_power_of_two(of_columns) & is_power_of_two(y_scale.item()) & fits
    of_sum = np.where(fits, 0.0, left.shape[-1] * 2.0**-24) if is_float(total.dtype) else 0.0  # in float32
    error = np.where(exact, 0.0, (4 * node().format.epsilon + of_sum) * size * np.abs(multiplier))
    if is_float(node().output_dtype()):
        return _to_float8(total * multiplier, error, y_zero_point.item())
    return _to_integer(total * multiplier, error, multiplier, y_zero_point.item())
