"""Casts to the floats of 8 bits or fewer, whose rounding and overflow ONNX lays down in tables."""

import numpy as np

from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, DType, float_format, ulp

E8M0_MIN, E8M0_MAX = 2.0**-127, 2.0**127


def _nearest_even(x: Array, target: DType) -> Array:
    """What the tables write as `[x]`: x rounded to the target's mantissa, with no limit on the exponent."""
    value = x.astype(np.float64)
    step = ulp(value, target)
    return np.asarray(np.rint(value / step) * step)


def to_float8(x: Array, target: DType, *, saturate: bool, fnuz_infinity_saturates: bool) -> Estimate:
    largest, is_fnuz = float_format(target).max, target.name.endswith("fnuz")
    rounded = _nearest_even(x, target)
    beyond = largest if saturate else np.inf if target.name == "float8_e5m2" else np.nan
    result = np.where(np.abs(rounded) > largest, np.copysign(beyond, rounded), rounded)
    if is_fnuz and not fnuz_infinity_saturates:
        result = np.where(np.isinf(rounded), np.nan, result)
    return Estimate(result + 0.0 if is_fnuz else result, signed_zero=True)


def to_finite_float(x: Array, target: DType, *, saturate: bool) -> Estimate:
    """Casts to float4 or float6.

    float4 and float6 have no infinity to overflow to. ONNX's technical pages on them round to even, and saturate.
    """
    largest, rounded = float_format(target).max, _nearest_even(x, target)
    unspecified(np.isnan(rounded), "float4 and float6 have no NaN, and ONNX's pages disagree on what stands for it")
    if not saturate:
        unspecified(np.abs(rounded) > largest, "ONNX does not say how float4 and float6 overflow if not by saturating")
    return Estimate(np.where(np.isnan(rounded), 0.0, np.clip(rounded, -largest, largest)), signed_zero=True)


def power_of_two(x: Array, round_mode: str) -> Array:
    """Rounds positive numbers to a power of two.

    They are compared as Python objects, because float64 would round a large integer first.
    """
    require(round_mode in ("up", "down", "nearest"), "round_mode is up, down or nearest")
    exact, below = x.astype(object), np.ldexp(0.5, np.frexp(x.astype(np.float64))[1])
    below = np.where(exact < below, below / 2, below)
    if round_mode == "down":
        return below
    return np.where(exact > below if round_mode == "up" else exact >= 1.5 * below, 2 * below, below)


def to_e8m0(x: Array, *, saturate: bool, round_mode: str) -> Array:
    """Casts to float8e8m0.

    The table compares x itself with the limits, and not x rounded. Its result "0" is the code 0, which is E8M0_MIN.
    """
    value = x.astype(np.float64)
    negative = np.signbit(value) & ~np.isnan(value)
    unspecified(negative, "a cast of -0 or a negative number to float8e8m0 is undefined")
    outside = (value < E8M0_MIN) | (value > E8M0_MAX)
    if (saturate, round_mode) not in ((True, "up"), (False, "nearest")):
        unspecified(outside & ~negative, "the table for float8e8m0 has only saturate + up, and non-saturate + nearest")
    beyond = np.clip(value, E8M0_MIN, E8M0_MAX) if saturate else np.nan
    return np.where(np.isnan(value), np.nan, np.where(outside, beyond, power_of_two(x, round_mode)))
