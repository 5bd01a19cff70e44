"""The usual math functions, as IEEE 754 defines them. Each gives its derivative, from which its bound follows."""

from dataclasses import replace

import numpy as np
from scipy import special

from opconform.references.context import node, unspecified
from opconform.references.estimate import Estimate, Operand, finite_part, function, scaled
from opconform.references.numbers import Array, is_float, is_integer, round_to


def exp(x: Operand) -> Estimate:
    return function(np.exp, x, slope=np.exp)


def log(x: Operand) -> Estimate:
    return function(np.log, x, slope=np.reciprocal)


def expm1(x: Array) -> Estimate:
    """No floor: the text demands that small results survive, and that a zero keeps its sign."""
    return replace(function(np.expm1, x, slope=np.exp), signed_zero=x == 0)


def log1p(x: Array) -> Estimate:
    """`1 + x` is "an exact real sum", so the argument is given no slack."""
    return replace(function(np.log1p, x, slope=np.zeros_like), signed_zero=x == 0)


def _periodic(result: Estimate) -> Estimate:
    """Far from zero one step of the argument spans a period. Even so, a sine is not more than 2 away."""
    return Estimate(result.value, np.minimum(result.error, 2.0))


def sin(x: Array) -> Estimate:
    return _periodic(function(np.sin, x, slope=np.ones_like))


def cos(x: Array) -> Estimate:
    return _periodic(function(np.cos, x, slope=np.ones_like))


def tan(x: Array) -> Estimate:
    """Where the argument's slack reaches a pole, any number is within it."""
    result = function(np.tan, x, slope=lambda v: 1 + np.tan(v) ** 2)
    at_pole = np.abs(np.cos(x)) < 4 * node().format.epsilon * np.abs(x)
    return Estimate(result.value, np.where(at_pole, np.inf, result.error))


def asin(x: Array) -> Estimate:
    return function(np.arcsin, x, slope=lambda v: 1 / np.sqrt(1 - v * v))


def acos(x: Array) -> Estimate:
    return function(np.arccos, x, slope=lambda v: 1 / np.sqrt(1 - v * v))


def atan(x: Array) -> Estimate:
    return function(np.arctan, x, slope=lambda v: 1 / (1 + v * v))


def sinh(x: Array) -> Estimate:
    return function(np.sinh, x, slope=np.cosh)


def cosh(x: Array) -> Estimate:
    return function(np.cosh, x, slope=np.sinh)


def tanh(x: Operand) -> Estimate:
    return function(np.tanh, x, slope=lambda v: 1 / np.cosh(v) ** 2, floor=1)


def asinh(x: Array) -> Estimate:
    return function(np.arcsinh, x, slope=lambda v: 1 / np.hypot(1, v))


def acosh(x: Array) -> Estimate:
    return function(np.arccosh, x, slope=lambda v: 1 / (np.sqrt(v - 1) * np.sqrt(v + 1)))


def atanh(x: Array) -> Estimate:
    return function(np.arctanh, x, slope=lambda v: 1 / (1 - v * v))


def erf(x: Operand) -> Estimate:
    return function(special.erf, x, slope=lambda v: 2 / np.sqrt(np.pi) * np.exp(-v * v), floor=1)


def erf_of_any_type(x: Array) -> Estimate | Array:
    """Opset 9 admits integers, whose error function is a fraction."""
    if not is_integer(x.dtype):
        return erf(x)
    unspecified(x != 0, "ONNX does not say how a fractional result becomes an integer")
    return np.asarray(np.trunc(special.erf(x.astype(np.float64))))


def power(x: Array, y: Array) -> Estimate | Array:
    """IEEE 754's pow. ONNX names no common type for a base and an exponent that differ."""
    if is_integer(x.dtype):
        return _integer_power(x, y)
    exponent = y.astype(np.float64)
    in_base_type = round_to(exponent, node().input_dtype(0)).astype(np.float64)
    changed = (in_base_type.astype(object) != y.astype(object)) & ~np.isnan(exponent)
    unspecified(
        changed & (np.signbit(x) | np.isinf(in_base_type) | (in_base_type == 0)),
        "the answer turns on whether the exponent is first cast to the base's type",
    )
    unspecified(
        (np.isneginf(x) | ((x == 0) & np.signbit(x) & (exponent < 0))) & (finite_part(exponent) % 1 != 0),
        "IEEE 754's pow drops the sign of -inf or -0 under a fractional exponent, while ONNX calls Sqrt x^0.5",
    )
    value = np.asarray(np.power(*(np.array(operand) for operand in np.broadcast_arrays(x, exponent))))
    # exp(y * log(x)) is the usual route, and its inner product is rounded.
    conditioning = 1 + np.abs(finite_part(exponent * np.log(np.abs(x))))
    return Estimate(value, scaled(node().format.epsilon * conditioning, finite_part(value)))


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
