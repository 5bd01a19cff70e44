"""One `rtol` and one `atol` that admit every answer which the comparator admits.

Other runners pass an element when `|got - expected| <= atol + rtol * |expected|`, with one pair for a whole case. A NaN
or an infinity has to be met by the same. Our bound differs from element to element, so the pair is the looser test.
"""

import sys
from collections.abc import Iterator
from decimal import ROUND_CEILING, Context
from typing import NamedTuple

import numpy as np

from opconform.oracle.answer import Expected
from opconform.oracle.profiles import Accuracy
from opconform.oracle.solution import Solution, can_flush
from opconform.references.numbers import Array, DType, float_format, is_float, round_to, ulp

SEVERAL_ANSWERS = "it has right answers that no tolerance covers"
TOO_LOOSE = "one tolerance for all its elements would pass wrong answers"

_USUAL_RTOL, _USUAL_ATOL = 1e-3, 1e-7  # what ONNX's own tests allow
_TIMES_OUR_BOUND = 16  # beyond this, and beyond the usual, an element is hardly tested
_SAMPLE = 4096  # elements on which the pairs are ranked. Each pair covers all elements
_TWO_DIGITS_UP = Context(prec=2, rounding=ROUND_CEILING)


class Tolerance(NamedTuple):
    """The `rtol` and `atol` with which another runner judges a whole case."""

    rtol: float
    atol: float


class NoTolerance(Exception):
    """No pair judges the case fairly. The message says why."""


class _Elements(NamedTuple):
    """The finite float elements of a case's outputs, each field as one flat array."""

    size: Array  # of the expected value
    reach: Array  # how far from that a right answer may be
    step: Array  # the distance to the next number, and at least the smallest normal number


def tolerance_for(solution: Solution, accuracy: Accuracy) -> Tolerance:
    """A tight pair that passes every right answer. Raises NoTolerance if there is none, or it would test too little."""
    flushed = solution.flushed_answer if accuracy.flush_subnormals else None
    found = []
    with np.errstate(all="ignore"):
        for name, expected in solution.answer.outputs.items():
            other = flushed.outputs.get(name) if flushed else None
            other = other if other and other.value.shape == expected.value.shape else None
            if expected.dtype.kind == "c":
                found.append(_complex_elements(expected, other, accuracy))
            elif is_float(expected.dtype):
                found.append(_elements(expected.array, _reach(expected, other, accuracy), expected.dtype))
            else:
                _check_one_answer(expected, other, accuracy)
        return _fit(_Elements(*map(np.concatenate, zip(*found, strict=True)))) if found else Tolerance(0.0, 0.0)


def _check_one_answer(expected: Expected, flushed: Expected | None, accuracy: Accuracy) -> None:
    """Raises NoTolerance if an output that is no float has several right answers: onnx_test_runner is exact there."""
    for each in (*accuracy.answers(expected), *(accuracy.answers(flushed) if flushed else ())):
        if np.any(each.value != expected.value) or np.any(np.asarray(each.error) >= 1):
            raise NoTolerance(SEVERAL_ANSWERS)


def _complex_elements(expected: Expected, flushed: Expected | None, accuracy: Accuracy) -> _Elements:
    """The elements of a complex output. numpy measures a difference's modulus, and is exact if a part is infinite."""
    in_parts = expected.in_parts()
    reach = _reach(in_parts, flushed.in_parts() if flushed else None, accuracy)
    modulus, distance = np.abs(expected.array), np.hypot(reach[..., 0], reach[..., 1])
    if np.any(~np.isfinite(modulus) & (distance > 0)):
        raise NoTolerance(SEVERAL_ANSWERS)
    return _elements(modulus, distance, in_parts.dtype)


def _reach(expected: Expected, flushed: Expected | None, accuracy: Accuracy) -> Array:
    """How far each element of a right answer may be from that of the exported one. It is 0 for a NaN or an infinity."""
    exported = expected.array.astype(np.float64)
    is_finite, reach = np.isfinite(exported), np.zeros(exported.shape)
    for end in _right_extremes(expected, flushed, accuracy):
        is_same = (end == exported) | (np.isnan(end) & np.isnan(exported))
        if not np.all(is_same | (is_finite & np.isfinite(end))):
            raise NoTolerance(SEVERAL_ANSWERS)
        reach = np.maximum(reach, np.where(is_same, 0.0, np.abs(end - exported)))
    if expected.dtype.itemsize == 1 and reach.any():  # onnx_test_runner has no tolerance for floats of 8 bits or fewer
        raise NoTolerance(SEVERAL_ANSWERS)
    return reach


def _right_extremes(expected: Expected, flushed: Expected | None, accuracy: Accuracy) -> Iterator[Array]:
    """The lowest and the highest right tensor by each reading. `flushed` is the answer to the flushed inputs."""
    dtype = expected.dtype
    tiny = float_format(dtype).tiny
    for answer in filter(None, (expected, flushed)):
        for each in accuracy.answers(answer):
            bound, rounded = accuracy.bound(each), each.array.astype(np.float64)
            has_range = np.isfinite(each.value) & (bound > 0)
            low = np.where(has_range, np.fmin(-_highest(-each.value, bound, dtype), rounded), rounded)
            high = np.where(has_range, np.fmax(_highest(each.value, bound, dtype), rounded), rounded)
            yield from (low, high)
            if accuracy.flush_subnormals and can_flush(dtype):
                may_be_zero = np.abs(each.value) - bound < tiny
                # Where the flushed inputs give zero, the comparator takes any subnormal number too.
                ends = (-tiny, tiny) if answer is flushed else (0.0,)
                yield from (np.where(may_be_zero, end, rounded) for end in ends)


def _highest(value: Array, bound: Array, dtype: DType) -> Array:
    """The highest number of the dtype that is at most `bound` above the value. It may be infinite."""
    largest = float_format(dtype).max
    end = value + bound * (1 + 2**-40)  # for the rounding of the comparator's own subtraction
    step = ulp(end, dtype)
    below = np.floor(end / step) * step
    overflows = round_to(end, dtype).astype(np.float64) == np.inf
    return np.where(overflows, np.inf, np.where(below < -largest, -np.inf, np.minimum(below, largest)))


def _elements(exported: Array, reach: Array, dtype: DType) -> _Elements:
    """The finite elements, their reach widened since ONNX's runner computes the tolerance in the outputs' dtype."""
    form, size = float_format(dtype), np.abs(exported.astype(np.float64))
    is_finite = np.isfinite(size)
    size, reach = size[is_finite], reach[is_finite]
    widened = np.where(reach > 0, reach * (1 + 4 * form.epsilon) + form.tiny * form.epsilon, 0.0)
    return _Elements(size, widened, np.maximum(ulp(size, dtype), form.tiny))


def _fit(elements: _Elements) -> Tolerance:
    """Tries several values of rtol, each with the least atol that it needs, and takes the pair that is tightest."""
    if not elements.reach.any():
        return Tolerance(0.0, 0.0)
    if not np.isfinite(elements.reach).all():
        raise NoTolerance(TOO_LOOSE)
    size, reach, step = (each[:: 1 + each.size // _SAMPLE] for each in elements)
    ours = np.maximum(reach, step)
    shares = np.append((elements.reach / elements.size)[elements.reach < elements.size], 0.0)
    pairs = [_covering(elements, rtol) for rtol in {0.0, *map(_rounded_up, np.quantile(shares, [0.5, 0.9, 0.99, 1]))}]
    best = min(sorted(pairs), key=lambda pair: np.log(np.maximum(pair.atol + pair.rtol * size, ours)).sum())
    acceptable = np.maximum(_TIMES_OUR_BOUND * ours, _USUAL_ATOL + _USUAL_RTOL * size)
    if np.mean(best.atol + best.rtol * size > acceptable) > 0.5 or not np.isfinite(best.atol):
        raise NoTolerance(TOO_LOOSE)
    return best


def _covering(elements: _Elements, rtol: float) -> Tolerance:
    return Tolerance(rtol, _rounded_up(np.max(elements.reach - rtol * elements.size, initial=0.0)))


def _rounded_up(x: float) -> float:
    """Rounds up to two digits, and to a normal number, since onnx_test_runner's `std::stod` throws on a subnormal."""
    return float(_TWO_DIGITS_UP.create_decimal_from_float(max(x, sys.float_info.min))) if x else 0.0
