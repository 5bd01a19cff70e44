"""Elementwise arithmetic. An integer result that does not fit its type makes the case advisory by itself."""

import numpy as np

from opconform.references.alternatives import OneOf, method, one_of, reading
from opconform.references.context import node, of_one_shape, require, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array, exactly, is_integer, round_to


def neg(x: Array) -> Array:
    return -exactly(x)


def absolute(x: Array) -> Array:
    return abs(exactly(x))


def add(a: Array, b: Array) -> Array:
    return exactly(a) + exactly(b)


def sub(a: Array, b: Array) -> Array:
    return exactly(a) - exactly(b)


def mul(a: Array, b: Array) -> Array:
    return exactly(a) * exactly(b)


def _integer_operands(a: Array, b: Array) -> tuple[Array, Array]:
    """Both operands as Python integers. A divisor of zero is marked as unspecified, and replaced by 1."""
    unspecified(b == 0, "ONNX does not define an integer divisor of zero")
    return exactly(a), exactly(np.where(b == 0, 1, b))


def _signed(magnitude: Array, negative: Array) -> Array:
    return np.where(negative, np.asarray(-magnitude, dtype=object), np.asarray(magnitude, dtype=object))


def _float_quotient(a: Array, b: Array) -> OneOf:
    """Divides floats. A backend may multiply by `1 / b`, which differs only where that is subnormal or infinite."""
    form, reciprocal = node().format, round_to(1 / b, node().working_dtype).astype(np.float64)
    is_subnormal = np.abs(reciprocal) < form.tiny
    strays = (is_subnormal | (np.abs(b) < form.tiny)) & np.isfinite(b) & (b != 0)
    flushed = np.copysign(0.0, b)
    return one_of(a / b, method(a * reciprocal, strays), method(a * flushed, strays & is_subnormal))


def div(a: Array, b: Array) -> Array | OneOf:
    """Integers use "truncating division (rounding toward zero)"."""
    if not is_integer(a.dtype):
        return _float_quotient(a, b)
    dividend, divisor = _integer_operands(a, b)
    return _signed(abs(dividend) // abs(divisor), (a < 0) != (b < 0))


def _integer_remainder(a: Array, b: Array, fmod: int) -> Array:
    dividend, divisor = _integer_operands(a, b)
    return _signed(abs(dividend) % abs(divisor), a < 0) if fmod else dividend % divisor


def _either_zero(a: Array, b: Array) -> Array:
    """The elements at which the text lets fmod return a zero of either sign."""
    return np.asarray((a == 0) & np.signbit(a) & (b > 0))


def mod(a: Array, b: Array, *, fmod: int) -> Array | OneOf:
    """The remainder has the divisor's sign, or with `fmod` the dividend's. Since opset 28 both take any type."""
    require(fmod in (0, 1), "fmod is 0 or 1")
    if is_integer(a.dtype):
        return _integer_remainder(a, b, fmod)
    # The text gives `A - floor(A / B) * B`, or the same with trunc. Both round, and both give +0 for a multiple of B.
    form = node().format
    quotient = np.where(np.isfinite(a) & np.isfinite(b) & (b != 0), np.abs(a / b), 0.0)
    rest = np.fmod(a, b) if fmod else np.mod(a, b)
    doubt = form.epsilon * np.abs(finite_part(a))
    unspecified(
        quotient > 2.0 ** (form.precision - 2),
        "A / B is so large that rounding it leaves nothing of the remainder, which the text's formula then misses",
    )
    error = np.where(np.isfinite(b), doubt + form.epsilon * np.abs(rest), 0.0)
    # Next to a multiple of B, rounding A / B can change its whole part by one.
    step = np.copysign(b, a) if fmod else b
    across = np.where(np.abs(rest) < np.abs(step - rest), rest + step, rest - step)
    to_multiple = np.minimum(np.abs(rest), np.abs(step - rest))
    return one_of(
        Estimate(rest, error, signed_zero=(a == 0) & ~(_either_zero(a, b) & bool(fmod))),
        reading(Estimate(across, error), (to_multiple > 0) & (to_multiple < doubt) & np.isfinite(b)),
    )


def mod_13(a: Array, b: Array, *, fmod: int) -> Array | Estimate:
    """At opset 13 each mode is tied to one kind of type. Floats follow C: the result is exact, with the sign of A."""
    require(fmod in (0, 1), "fmod is 0 or 1")
    if is_integer(a.dtype):
        unspecified(fmod, "the text keeps fmod=1 to floats, yet ONNX's own tests use it on integers")
        return _integer_remainder(a, b, fmod)
    require(fmod, "floats need fmod=1")
    return Estimate(np.fmod(a, b), signed_zero=~_either_zero(a, b))


def mod_10(a: Array, b: Array, *, fmod: int) -> Array:
    """Mod-10.

    Its text calls a zero "dividend" platform dependent, and surely means the divisor. Neither is required.
    """
    require(fmod in (0, 1), "fmod is 0 or 1")
    require(fmod or is_integer(a.dtype), "floats need fmod=1")
    unspecified((a == 0) | (b == 0), "at opset 10 the result for a zero operand is platform dependent")
    return _integer_remainder(a, b, fmod) if is_integer(a.dtype) else np.fmod(a, b)


def _stacked(operands: tuple[Array, ...]) -> Estimate:
    return Estimate(np.stack(np.broadcast_arrays(*operands)))


def total(*operands: Array) -> Estimate:
    """Sum. Two operands add up in one way only, so they overflow just as Add does."""
    if len(operands) == 2:
        return Estimate.of(operands[0]) + operands[1]
    return _stacked(operands).sum(axis=0)


def total_6(*operands: Array) -> Estimate:
    return total(*of_one_shape(operands))


def mean_6(*operands: Array) -> Estimate:
    return mean(*of_one_shape(operands))


def mean(*operands: Array) -> Estimate:
    """Mean. A backend may divide before it adds, and then each term may round in the subnormal range."""
    form = node().format
    result = _stacked(operands).sum(axis=0) / len(operands)
    return Estimate(result.value, result.error + len(operands) * form.tiny * form.epsilon / 2)
