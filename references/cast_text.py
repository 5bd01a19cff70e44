"""Casts between numbers and strings."""

import math
import re
from decimal import Decimal

import numpy as np

from opconform.references.context import Rejected, demand, node, several_answers, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, round_to, ulp

# The forms that the text shows: "1000", "3.14", "1e-5" and "1E8". It frees the case of every literal but "-INF".
_INTEGER = re.compile(r"-?(0|[1-9][0-9]*)")
_NUMERAL = re.compile(_INTEGER.pattern + r"(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_RESERVED = re.compile(r"(?ai:\+?INF|NaN)|-INF")
# What a backend may write: any numeral without an exponent, and the reserved literals in any case.
_PLAIN = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)|(?ai:[+-]?(INF|NaN))")
_SURE_DIGITS = 6  # C's printf writes as many unasked, significant ones for %g and decimal places for %f


def _read_floats(x: Array, target: DType) -> Estimate:
    known = np.array([bool(_NUMERAL.fullmatch(text) or _RESERVED.fullmatch(text)) for text in x.flat], dtype=bool)
    unspecified(~known.reshape(x.shape), "Cast's text shows no number that is spelled like this")
    exact = [Decimal(text if is_known else 1) for text, is_known in zip(x.flat, known, strict=True)]
    value = np.array([float(number) for number in exact]).reshape(x.shape)
    held = round_to(value, target).astype(np.float64)
    kept = np.array([number == each for number, each in zip(exact, held.flat, strict=True)], dtype=bool)
    kept = kept.reshape(x.shape) | (np.isnan(value) & np.isnan(held))
    if target.itemsize == 1:
        unspecified(~kept | np.isinf(value), "the tables for narrow floats are about numbers, not strings")
    unspecified(~kept & (np.abs(value) > float_format(target).max), "the rules for overflow are about numbers only")
    return Estimate(value, np.where(kept, 0.0, ulp(value, target)))


def _read_integers(x: Array, target: DType) -> Array:
    lowest, highest = (0, 1) if target.kind == "b" else integer_range(target)
    known = [bool(_INTEGER.fullmatch(text)) and lowest <= int(text) <= highest for text in x.flat]
    unspecified(~np.reshape(known, x.shape).astype(bool), "this string is no whole number within the target's range")
    unspecified(np.full(x.shape, target.kind == "b"), "ONNX does not say which strings are true")
    whole = [int(text) if is_known else 0 for text, is_known in zip(x.flat, known, strict=True)]
    return np.array(whole, dtype=bool if target.kind == "b" else object).reshape(x.shape)


def read(x: Array, target: DType) -> Estimate | Array:
    """Casts strings to numbers."""
    return _read_floats(x, target) if is_float(target) else _read_integers(x, target)


def _is_short(number: float) -> bool:
    """Whether even a backend that keeps few digits writes this number in full."""
    if not math.isfinite(number):
        return True
    return float(f"{number:.{_SURE_DIGITS}g}") == number == round(number, _SURE_DIGITS)


def _spelled(number: float) -> str:
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "INF" if number > 0 else "-INF"
    return np.format_float_positional(number, trim="-") if isinstance(number, float) else str(int(number))


def write(x: Array) -> Array:
    """Casts numbers to strings, in one of the spellings that `any_plain_spelling` accepts."""
    numbers = x.ravel().tolist()
    several_answers(x.size > 0, "a number has many plain spellings")
    unspecified(np.full(x.shape, x.dtype.kind == "b"), "ONNX does not say how a bool is spelled")
    if is_float(x.dtype):
        long = np.reshape([not _is_short(number) for number in numbers], x.shape)
        unspecified(long, "ONNX does not say how many digits of a float are written")
    return np.array([_spelled(number) for number in numbers], dtype=object).reshape(x.shape)


def any_plain_spelling(got: tuple[Array], _expected: tuple[Array], x: Array, *_target_type: Array) -> None:
    """Checks that each string is in "plain floating-point representation", and reads back as its number."""
    texts, source = got[0].ravel().tolist(), node().input_dtype()
    demand(source.kind != "O" and got[0].dtype.kind == "O", "this is no cast of numbers to strings")
    for text, number in zip(texts, x.flat, strict=True):
        demand(isinstance(text, str) and _PLAIN.fullmatch(text), f"{number} became {text!a}, which is no plain numeral")
    value, wanted = np.array([float(text) for text in texts]), x.astype(np.float64).ravel()
    right = (value == wanted) | (np.isnan(value) & np.isnan(wanted))
    if is_float(source):  # the distance matters where the type saturates
        near = np.abs(value - wanted) < ulp(wanted, source)
        right |= near & (round_to(value, source).astype(np.float64) == wanted)
    if not right.all():
        first = right.argmin()
        raise Rejected(f"{x.flat[first]} became {texts[first]!a}")
