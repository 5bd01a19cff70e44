"""The last step of quantization: a quotient is rounded, moved by the zero point, and brought within its type."""

import numpy as np

from opconform.references.cast_narrow import to_finite_float, to_float8
from opconform.references.context import node, unspecified
from opconform.references.estimate import finite_part
from opconform.references.numbers import Array, DType, bit_width, integer_range, round_to


def to_integer(quotient: Array, error: Array | float, zero_point: Array | int, dtype: DType) -> Array:
    """saturate(round(quotient) + zero_point), ties to even. It is decided if the quotient's error cannot move it."""
    unspecified(np.isnan(quotient), "ONNX does not say which integer NaN is quantized to")
    quotient, error = np.where(np.isnan(quotient), 0.0, quotient), np.where(np.isfinite(quotient), error, 0.0)
    low, y, high = (np.clip(np.rint(quotient + e) + zero_point, *integer_range(dtype)) for e in (-error, 0.0, error))
    unspecified(low != high, "an inexact quotient lies so near halfway between two integers that its rounding decides")
    return np.asarray(y).astype(dtype)


def differ(one: Array, other: Array) -> Array:
    """Any NaN equals any NaN."""
    return np.asarray((one != other) & ~(np.isnan(one) & np.isnan(other)))


def _converted(x: Array, dtype: DType, saturate: bool) -> Array:
    """As by Cast. `saturate` applies only to float 8, and the narrower floats always saturate."""
    if bit_width(dtype) < 8:
        return to_finite_float(x, dtype, saturate=True).value
    return to_float8(x, dtype, saturate=saturate, fnuz_infinity_saturates=True).value


def to_float(
    quotient: Array, error: Array | float, zero_point: Array | float, dtype: DType, *, saturate: bool = True
) -> Array:
    """saturate(quotient + zero_point). The nearest even number is that of the float type, as in ONNX's examples."""
    total, error = quotient + zero_point, finite_part(np.asarray(error))
    low, y, high = (_converted(total + e, dtype, saturate) for e in (-error, 0.0, error))
    unspecified(differ(low, high), "an inexact quotient lies so near a tie of the float type that its rounding decides")
    rounded_first = _converted(quotient, dtype, saturate=True) + zero_point
    for other in (rounded_first, round_to(total, node().working_dtype).astype(np.float64)):
        unspecified(
            (zero_point != 0) & differ(_converted(other, dtype, saturate), y),
            "the text does not say in which precision a float zero point is added",
        )
    return y


def mark_fnuz_infinities(quotient: Array, dtype: DType) -> None:
    """For a saturating conversion before opset 24, at which Cast's table changes."""
    unspecified(
        np.isinf(round_to(quotient, node().working_dtype)) & dtype.name.endswith("fnuz"),
        "the text saturates an infinite quotient, while Cast's table of this opset gives NaN for the FNUZ types",
    )
