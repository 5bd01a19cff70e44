"""The last step of quantization: a quotient is rounded, moved by the zero point, and brought within its type."""

import numpy as np

from opconform.references._shared.cast_narrow import to_finite_float, to_float8
from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import node, unspecified
from opconform.references.estimate import finite_part
from opconform.references.numbers import Array, DType, bit_width, integer_range, round_to, ulp

_MOST_STEPS = 4  # from the least right integer to the greatest
_TOO_COARSE = "the quotient is computed in so coarse a type that its rounding moves the result by several steps"


def integer_span(quotient: Array, error: Array | float, zero_point: Array | int, dtype: DType) -> list[Array]:
    """Gives saturate(round(q) + zero_point), ties to even, for q = quotient - error, quotient, quotient + error."""
    unspecified(np.isnan(quotient), "ONNX does not say which integer NaN is quantized to")
    quotient, error = np.where(np.isnan(quotient), 0.0, quotient), np.where(np.isfinite(quotient), error, 0.0)
    return [np.clip(np.rint(quotient + e) + zero_point, *integer_range(dtype)) for e in (-error, 0.0, error)]


def to_integer(quotient: Array, error: Array | float, zero_point: Array | int, dtype: DType) -> OneOf:
    """Quantizes to an integer type.

    An inexact quotient may become any integer that a number within its error rounds to.
    """
    low, y, high = integer_span(quotient, error, zero_point, dtype)
    unspecified(high - low > _MOST_STEPS, _TOO_COARSE)
    steps = range(min(int(np.max(high - low, initial=0)), _MOST_STEPS) + 1)
    each = (np.asarray(np.minimum(low + step, high)).astype(dtype) for step in steps)
    return one_of(np.asarray(y).astype(dtype), *map(reading, each))


def _converted(x: Array, dtype: DType, saturate: bool) -> Array:
    """Converts as Cast does. `saturate` applies only to float8, since the narrower floats always saturate."""
    if bit_width(dtype) < 8:
        return to_finite_float(x, dtype, saturate=True).value
    return to_float8(x, dtype, saturate=saturate, fnuz_infinity_saturates=True).value


def to_float(
    quotient: Array,
    error: Array | float,
    zero_point: Array | float,
    dtype: DType,
    *,
    saturate: bool = True,
    fnuz_infinity_saturates: bool = True,
) -> OneOf:
    """saturate(quotient + zero_point). The nearest even number is that of the float type, as in ONNX's examples.

    Before opset 24 the text saturates an infinite quotient, while Cast's table makes NaN of it in the FNUZ types.
    """
    total, error, working = quotient + zero_point, finite_part(np.asarray(error)), node().working_dtype
    low, y, high = (_converted(total + e, dtype, saturate) for e in (-error, 0.0, error))
    unspecified(high - low > ulp(np.fmin(np.abs(low), np.abs(high)), dtype), _TOO_COARSE)
    # The text does not say in which precision a float zero point is added.
    sums = _converted(quotient, dtype, saturate=True) + zero_point, round_to(total, working).astype(np.float64)
    may_be_nan = dtype.name.endswith("fnuz") and not fnuz_infinity_saturates
    return one_of(
        y,
        reading(low),
        reading(high),
        *(reading(_converted(each, dtype, saturate), zero_point != 0) for each in sums),
        reading(np.nan, np.isinf(round_to(quotient, working)) & may_be_nan),
    )
