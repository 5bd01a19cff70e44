"""Reductions along axes.

Each formula keeps the reduced axes, so that the elements which it marks as unspecified line up with its input.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from opconform.references._shared import folds
from opconform.references._shared.moments import computing_in, overflows_float16
from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import node, unspecified
from opconform.references.estimate import Estimate, finite_part, is_whole, select, sum_of_products
from opconform.references.layout import distinct_axes
from opconform.references.numbers import Array, exactly, float_format, integer_range, is_float, is_integer
from opconform.references.selection import unordered
from opconform.references.transcendental import exp, log

Axes = Sequence[int] | Array | None
Along = tuple[int, ...]
Result = Estimate | Array
Readings = Result | list[Result]  # a list holds the answer, then the others that ONNX allows
Formula = Callable[[Array, Along], Readings]

_SINGLE, _DOUBLE = float_format(np.dtype(np.float32)), float_format(np.dtype(np.float64))


def reduced_axes(rank: int, axes: Axes, noop_with_empty_axes: int) -> Along:
    if axes is None or len(axes) == 0:
        return () if noop_with_empty_axes else tuple(range(rank))
    return tuple(distinct_axes(axes, rank))


def _pruned(result: Result, along: Along) -> Result:
    prune = partial(np.squeeze, axis=along)
    return result.moved(prune) if isinstance(result, Estimate) else prune(result)


def _reduction(formula: Formula, *, states_empty_set: bool = True) -> Callable[..., Result | OneOf]:
    """Makes a formula into the reference of a Reduce operator.

    Over no axes each element is a set of its own, so a square or a logarithm is still taken, as the text says.
    """

    def reference(data: Array, axes: Axes = None, *, keepdims: int, noop_with_empty_axes: int = 0) -> Result | OneOf:
        along = reduced_axes(data.ndim, axes, noop_with_empty_axes)
        if not states_empty_set:
            unspecified(_of_empty_set(data, along), "this version does not say what an empty set reduces to")
        result = formula(data, along)
        first, *others = (
            _pruned(x, () if keepdims else along) for x in (result if isinstance(result, list) else [result])
        )
        return one_of(first, *map(reading, others)) if others else first

    return reference


def _count(data: Array, along: Along) -> int:
    return math.prod(data.shape[axis] for axis in along)


def _of_empty_set(data: Array, along: Along) -> Array:
    """For each result, whether it is that of an empty set."""
    return np.full([1 if axis in along else size for axis, size in enumerate(data.shape)], _count(data, along) == 0)


def _adder(along: Along) -> folds.Fold:
    return partial(np.sum, axis=along, keepdims=True)


def _each(f: Callable[[int], int], integers: Array) -> Array:
    return np.array([f(n) for n in integers.flat], dtype=object).reshape(integers.shape)


def _sum(data: Array, along: Along) -> Result:
    if is_integer(data.dtype):
        return folds.integer_sum(_adder(along), data)
    return Estimate.of(data).sum(along, keepdims=True)


def _l1(data: Array, along: Along) -> Result:
    if is_integer(data.dtype):
        return folds.integer_sum(_adder(along), _each(abs, exactly(data)))
    return _sum(np.abs(data), along)


def _sum_square(data: Array, along: Along) -> Result:
    add = _adder(along)
    if is_integer(data.dtype):
        return folds.integer_sum(add, _each(lambda n: n * n, exactly(data)))
    total, tiny = sum_of_products(lambda a, b: add(a * b), data, data, is_matrix_product=False), node().format.tiny
    underflows = add((data != 0) & (data * data < tiny))
    return Estimate(total.value, total.error + underflows * tiny)


def _l2(data: Array, along: Along) -> Readings:
    """The L2 norm. For integers ONNX does not say how a fraction is rounded, so either whole neighbour is right."""
    squares = _sum_square(data, along)
    if isinstance(squares, Estimate):
        return squares.sqrt()
    root = _each(math.isqrt, squares)
    is_fraction = np.asarray(root * root != squares, dtype=bool)
    unspecified(is_fraction & (squares > 2**_SINGLE.precision), "ONNX gives the root of an integer no working type")
    return [root, np.asarray(root + is_fraction, dtype=object)]


def _l2_through_float32(data: Array, along: Along) -> Readings:
    """The function body of opset 18 takes the root in float32, whatever the type."""
    norm = _l2(data, along)
    reason = "the function body takes the root in float32, which cannot hold this sum of squares"
    if not isinstance(norm, Estimate):
        unspecified(norm[0] * norm[0] > 2**_SINGLE.precision, reason)
        return norm
    size = finite_part(norm.value)
    unspecified((size * size > _SINGLE.max) | ((size > 0) & (size * size < _SINGLE.tiny)), reason)
    return Estimate(norm.value, np.maximum(norm.error, size * _SINGLE.epsilon))


def _mean(data: Array, along: Along) -> Readings:
    """A mean of integers that has a fraction may be either whole neighbour."""
    unspecified(_of_empty_set(data, along), "the mean of an empty set is undefined")
    if not is_integer(data.dtype):
        return Estimate.of(data).mean(along, keepdims=True)
    total, count = folds.integer_sum(_adder(along), data), max(_count(data, along), 1)
    is_reduced = bool(along) or not data.ndim
    unspecified(
        is_reduced & (_adder(along)(_each(abs, exactly(data))) > 2**_DOUBLE.precision),
        "the text gives a mean of integers no working type, and numpy, which it cites, rounds this sum to float64",
    )
    inwards = _each(lambda n: abs(n) // count * (-1 if n < 0 else 1), total)
    return [inwards, _each(lambda n: -(-abs(n) // count) * (-1 if n < 0 else 1), total)]


def _product(data: Array, along: Along) -> Result:
    return folds.product(partial(np.prod, axis=along, keepdims=True), data)


def _limits(data: Array) -> tuple[float, float]:
    """What an empty set's max and min are: the infinities where the type has them, or else its extremes."""
    if is_float(data.dtype):
        return -math.inf, math.inf
    return integer_range(data.dtype) if is_integer(data.dtype) else (False, True)


def _max(data: Array, along: Along) -> Result:
    unordered(data)
    return np.asarray(np.max(data, axis=along, keepdims=True, initial=_limits(data)[0]))


def _min(data: Array, along: Along) -> Result:
    unordered(data)
    return np.asarray(np.min(data, axis=along, keepdims=True, initial=_limits(data)[1]))


def _as_integers(logarithm: Array) -> Array:
    """A logarithm in an integer type. ONNX decides only the logarithm of 1, which alone is sure to be whole."""
    unspecified(logarithm != 0, "ONNX does not say how a fractional or infinite logarithm becomes an integer")
    return _each(int, finite_part(logarithm))


def _log_sum(data: Array, along: Along) -> Result:
    total = _sum(data, along)
    if not isinstance(total, Estimate):
        return _as_integers(np.log(total.astype(np.float64)))
    is_exact = is_whole(data) & (_adder(along)(np.abs(data)) <= 2.0 ** node().format.precision)
    unspecified(
        ~is_exact & (np.abs(total.value) < 4 * total.error),
        "rounding can carry the sum to zero or past it, and ONNX fixes no order of summation",
    )
    return log(Estimate(total.value, np.where(is_exact, 0.0, total.error)))


def _peak(data: Array, along: Along) -> Array:
    """The largest element that is not NaN."""
    return np.asarray(np.fmax.reduce(data, axis=along, keepdims=True, initial=-np.inf))


def _shifted_log_sum_exp(data: Array, along: Along) -> Estimate:
    """LogSumExp with the largest element taken out first. The error's last term admits the plain formula."""
    shift = finite_part(_peak(data, along))
    result = log(exp(Estimate.of(data) - shift).sum(along, keepdims=True)) + shift
    return Estimate(result.value, result.error + node().format.epsilon * np.abs(shift))


def _or_unshifted_in_float64(result: Estimate, count: int) -> list[Result]:
    """The result, and what Log(ReduceSum(Exp(x))) gives in float64 where it overflows or underflows."""
    lowest, spread = math.log(_DOUBLE.tiny), math.log(max(count, 1))
    overflows = result.value + result.error > math.log(_DOUBLE.max / math.sqrt(2))  # Exp may overflow that early
    vanishes = result.value < lowest + spread
    # A subnormal term is lost or at most doubled. A sum that is not zero keeps its largest term.
    coarse = Estimate(result.value, result.error + np.fmin(np.exp(lowest + spread - result.value), spread + 1))
    is_coarse = result.value < math.log(_DOUBLE.tiny / _DOUBLE.epsilon)
    return [result, select(overflows, np.inf, select(vanishes, -np.inf, result)), select(is_coarse, coarse, result)]


def _log_sum_exp(data: Array, along: Along) -> Readings:
    """LogSumExp.

    The function body of opsets 18 to 28 is the plain formula in float64, so no version is asked for more.
    """
    if is_integer(data.dtype):
        return _as_integers(_shifted_log_sum_exp(data.astype(np.float64), along).value)
    return _or_unshifted_in_float64(_shifted_log_sum_exp(data, along), _count(data, along))


def _log_sum_exp_18(data: Array, along: Along) -> Readings:
    """A sum that float16 cannot hold needs a wider type, as in the function body and in ONNX's own example."""
    if is_integer(data.dtype) or not overflows_float16(_adder(along)(np.exp(data - _peak(data, along)))):
        return _log_sum_exp(data, along)
    with computing_in(np.dtype(np.float32)):
        result = _shifted_log_sum_exp(data, along)
    terms = node().format.epsilon * (1 + np.abs(finite_part(_peak(data, along))))  # each may still be a float16
    return _or_unshifted_in_float64(Estimate(result.value, result.error + terms), _count(data, along))


def _log_sum_exp_28(data: Array, along: Along) -> Readings:
    """This version has a second body, for opset 29. It subtracts the max first, or returns it if it is infinite."""
    unspecified(
        np.isnan(data) & np.isinf(_peak(data, along)),
        "the function body gives NaN or an infinity, according to how its max orders NaN",
    )
    return _log_sum_exp_18(data, along)


reduce_sum = _reduction(_sum)
reduce_l1 = _reduction(_l1)
reduce_l2 = _reduction(_l2)
reduce_l2_18 = _reduction(_l2_through_float32)
reduce_sum_square = _reduction(_sum_square)
reduce_mean = _reduction(_mean)
reduce_prod = _reduction(_product)
reduce_max = _reduction(_max)
reduce_min = _reduction(_min)
reduce_log_sum = _reduction(_log_sum)
reduce_log_sum_exp = _reduction(_log_sum_exp)
reduce_log_sum_exp_18 = _reduction(_log_sum_exp_18)
reduce_log_sum_exp_28 = _reduction(_log_sum_exp_28)

# One version of each operator lacks the sentence on empty sets that the versions before and after it have.
reduce_sum_11 = _reduction(_sum, states_empty_set=False)
reduce_l1_11 = _reduction(_l1, states_empty_set=False)
reduce_l2_11 = _reduction(_l2, states_empty_set=False)
reduce_sum_square_11 = _reduction(_sum_square, states_empty_set=False)
reduce_prod_11 = _reduction(_product, states_empty_set=False)
reduce_max_12 = _reduction(_max, states_empty_set=False)
reduce_min_12 = _reduction(_min, states_empty_set=False)
reduce_log_sum_11 = _reduction(_log_sum, states_empty_set=False)
reduce_log_sum_exp_11 = _reduction(_log_sum_exp, states_empty_set=False)
