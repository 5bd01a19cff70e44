"""The usual math functions, as IEEE 754 defines them. Each gives its derivative, from which its bound follows."""

from dataclasses import replace

import numpy as np
from scipy import special

from opconform.references.alternatives import Alternative, OneOf, method, one_of, reading
from opconform.references.context import node, unspecified
from opconform.references.estimate import Estimate, Operand, finite_part, function, scaled
from opconform.references.numbers import Array, is_float, is_integer, round_to


def exp(x: Operand) -> Estimate:
    return function(np.exp, x, slope=np.exp)


def _absolute_near_zero(result: Estimate, x: Array) -> Alternative:
    """Admits an absolute error near zero, where the result is small enough for one to show.

    A method that passes through a number near 1, as log(1 + x) does, keeps that number's rounding error. So do a
    GPU's sine and tangent.
    """
    return method(Estimate(result.value, result.error + 1.5 * node().format.epsilon), (x != 0) & (np.abs(x) < 1))


def _overflow(result: Estimate, where: Array) -> Alternative:
    """Admits an infinity where a step of a usual method overflows."""
    return method(np.copysign(np.inf, result.value), where)


def exp_may_overflow(x: Array) -> Array:
    """Where e^x may come out infinite.

    Vector libraries split e^x into a power of two and a factor near 1. The power overflows half a binade early.
    """
    return np.asarray(np.exp(x * (1 + node().format.epsilon)) > node().format.max / np.sqrt(2))


def _square_overflows(x: Array) -> Array:
    return np.asarray(np.isinf(round_to(x * x, node().working_dtype)))


def exponential(x: Array) -> OneOf:
    """The operator Exp. Other references build on `exp`."""
    result = exp(x)
    return one_of(result, _overflow(result, exp_may_overflow(x)))


def log(x: Operand) -> Estimate:
    return function(np.log, x, slope=np.reciprocal)


def expm1(x: Array) -> Estimate:
    """e^x - 1. Its error has no absolute floor: the text demands that small results and the sign of zero survive."""
    return replace(function(np.expm1, x, slope=np.exp), signed_zero=x == 0)


def log1p(x: Array) -> Estimate:
    """log(1 + x). The text calls `1 + x` "an exact real sum", so the argument is given no slack."""
    return replace(function(np.log1p, x, slope=np.zeros_like), signed_zero=x == 0)


def _periodic(result: Estimate) -> Estimate:
    """Caps the error of a sine or a cosine at 2, since far from zero one step of the argument spans a period."""
    return Estimate(result.value, np.minimum(result.error, 2.0))


def sin(x: Array) -> OneOf:
    result = _periodic(function(np.sin, x, slope=np.ones_like))
    return one_of(result, _absolute_near_zero(result, x))


def cos(x: Array) -> Estimate:
    return _periodic(function(np.cos, x, slope=np.ones_like))


def tan(x: Array) -> OneOf:
    """The tangent. Where the argument's rounding reaches a pole, any number is within the bound."""
    result = function(np.tan, x, slope=lambda v: 1 + np.tan(v) ** 2)
    at_pole = np.abs(np.cos(x)) < 4 * node().format.epsilon * np.abs(x)
    return one_of(Estimate(result.value, np.where(at_pole, np.inf, result.error)), _absolute_near_zero(result, x))


def asin(x: Array) -> OneOf:
    """The arcsine, which a backend may compute as pi / 2 - acos(x)."""
    result = function(np.arcsin, x, slope=lambda v: 1 / np.sqrt(1 - v * v))
    return one_of(result, _absolute_near_zero(result, x))


def acos(x: Array) -> Estimate:
    return function(np.arccos, x, slope=lambda v: 1 / np.sqrt(1 - v * v))


def atan(x: Array) -> Estimate:
    return function(np.arctan, x, slope=lambda v: 1 / (1 + v * v))


def sinh(x: Array) -> OneOf:
    """The hyperbolic sine, which a backend may compute as (e^x - e^-x) / 2."""
    result = function(np.sinh, x, slope=np.cosh)
    return one_of(result, _absolute_near_zero(result, x), _overflow(result, exp_may_overflow(np.abs(x))))


def cosh(x: Array) -> OneOf:
    """The hyperbolic cosine, which a backend may compute as (e^x + e^-x) / 2."""
    result = function(np.cosh, x, slope=np.sinh)
    return one_of(result, _overflow(result, exp_may_overflow(np.abs(x))))


def tanh(x: Operand) -> Estimate:
    return function(np.tanh, x, slope=lambda v: 1 / np.cosh(v) ** 2, floor=1)


def asinh(x: Array) -> OneOf:
    """The inverse of sinh, which a backend may compute as log(|x| + sqrt(x^2 + 1)), with the sign of x."""
    result = function(np.arcsinh, x, slope=lambda v: 1 / np.hypot(1, v))
    return one_of(result, _absolute_near_zero(result, x), _overflow(result, _square_overflows(x)))


def acosh(x: Array) -> OneOf:
    """The inverse of cosh, which a backend may compute as log(x + sqrt(x^2 - 1))."""
    result = function(np.arccosh, x, slope=lambda v: 1 / (np.sqrt(v - 1) * np.sqrt(v + 1)))
    return one_of(result, _overflow(result, _square_overflows(x) & (x > 0)))


def atanh(x: Array) -> OneOf:
    """The inverse of tanh, which a backend may compute as log((1 + x) / (1 - x)) / 2."""
    result = function(np.arctanh, x, slope=lambda v: 1 / (1 - v * v))
    return one_of(result, _absolute_near_zero(result, x))


def erf(x: Operand) -> Estimate:
    return function(special.erf, x, slope=lambda v: 2 / np.sqrt(np.pi) * np.exp(-v * v), floor=1)


def erf_of_any_type(x: Array) -> Estimate | OneOf:
    """Opset 9 admits integers. Their error function is a fraction, and may become either whole number next to it."""
    if not is_integer(x.dtype):
        return erf(x)
    return one_of(np.trunc(special.erf(x.astype(np.float64))), reading(np.sign(x)), reading(np.zeros_like(x)))


def power(x: Array, y: Array) -> OneOf | Array:
    """IEEE 754's pow. ONNX names no common type for a base and an exponent that differ, so each is a reading."""
    if is_integer(x.dtype):
        return _integer_power(x, y)
    exponent = y.astype(np.float64)
    exact = _float_power(x, exponent, is_odd=y % 2 == 1)
    base = node().input_dtype(0)
    common_types = {base, node().held(base), np.dtype(np.float64), np.dtype(np.float32) if base.itemsize < 4 else base}
    readings = []
    for dtype in sorted(common_types, key=str):
        held = round_to(exponent, dtype).astype(np.float64)
        changed = (held.astype(object) != y.astype(object)) & ~np.isnan(exponent)
        # Any other change of the exponent is within the bound.
        matters = changed & (np.signbit(x) | np.isinf(held) | (held == 0))
        readings.append(reading(_float_power(x, held, is_odd=held % 2 == 1), matters))
    return one_of(exact, *readings)


def _float_power(x: Array, exponent: Array, *, is_odd: Array) -> OneOf:
    """A float to a power. `is_odd` is passed separately, since float64 loses the parity of a large integer."""
    # Under a fractional exponent pow drops the sign of -inf and -0. ONNX calls Sqrt x^0.5, and that keeps it.
    is_fractional = finite_part(exponent) % 1 != 0
    has_no_power = (is_fractional | np.isnan(exponent)) & np.isfinite(x) & (x < 0)
    base = np.where(has_no_power, np.nan, np.abs(x))  # numpy is slow on a negative base
    value = np.asarray(np.power(*(np.array(operand) for operand in np.broadcast_arrays(base, exponent))))
    value = np.where(is_odd, np.copysign(value, x), value)
    # exp(y * log(x)) is the usual route, and its inner product is rounded.
    conditioning = 1 + np.abs(finite_part(exponent * np.log(np.abs(x))))
    return one_of(
        Estimate(value, scaled(node().format.epsilon * conditioning, finite_part(value))),
        reading(np.nan, is_fractional & np.isneginf(x)),
        reading(-np.inf, is_fractional & (x == 0) & np.signbit(x) & (exponent < 0)),
    )


def _integer_power(x: Array, y: Array) -> Array:
    exponent = y.astype(np.float64)
    natural = np.isfinite(exponent) & (exponent >= 0) & (exponent == np.rint(exponent))
    unspecified(~natural, "ONNX does not say how an integer's negative or fractional power becomes an integer")
    # Any base but 0, 1 and -1 overflows from the 64th power on, and for those only the parity counts.
    capped = np.where(exponent > 64, 64 + y % 2, np.where(natural, y, 0))
    whole = np.where(natural, capped, 0).astype(np.int64)
    result = np.asarray(x.astype(object) ** whole.astype(object), dtype=object)
    if is_float(node().input_dtype(1)):
        unspecified(
            abs(result) > 2 ** node().format.precision,
            "with a float exponent, the power may be computed in the exponent's type",
        )
    unspecified((x < 0) & (exponent > 2**24), "the exponent's parity may be lost in a cast that ONNX does not rule out")
    truncated = np.clip(finite_part(np.power(x.astype(np.float64), exponent)), -(2.0**62), 2.0**62).astype(np.int64)
    return np.where(natural, result, truncated.astype(object))
