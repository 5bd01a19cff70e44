"""Softmax and its relatives. At opset 13 each went from rows of a flattened matrix to a single axis."""

import math
from collections.abc import Callable

import numpy as np

from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import checked_axis, node, unspecified
from opconform.references.estimate import Estimate, finite_part, select
from opconform.references.numbers import Array
from opconform.references.selection import unordered
from opconform.references.transcendental import exp, log


def _shifted(x: Array, axis: int) -> Estimate:
    """Subtracts from x its largest element along `axis`, as the function body does."""
    largest: Array = np.max(x, axis=axis, keepdims=True, initial=-np.inf)
    unspecified(np.isposinf(x), "with +inf in a row, the text's formula gives zeros where the function body gives NaN")
    unspecified(
        np.isneginf(largest) & np.isneginf(x), "a row that is all -inf is 0 / 0, and the text does not discuss it"
    )
    return Estimate.of(x) - largest


def softmax(x: Array, *, axis: int) -> Estimate:
    """Softmax. A NaN reaches the sum, and so the whole row, whatever the max makes of it."""
    axis = checked_axis(axis, x.ndim)
    powers = exp(_shifted(x, axis))
    result = powers / powers.sum(axis, keepdims=True)
    # The function saturates at 0, where implementations aim for an error that is small beside the row's peak.
    peak = np.max(finite_part(result.value), axis=axis, keepdims=True, initial=0.0)
    return Estimate(result.value, result.error + node().format.epsilon * peak)


def log_softmax(x: Array, *, axis: int) -> Estimate:
    """LogSoftmax. It stays finite however small the softmax is, as in the function body and in ONNX's vectors."""
    axis = checked_axis(axis, x.ndim)
    shifted = _shifted(x, axis)
    log_sum = log(exp(shifted).sum(axis, keepdims=True))
    # `x - logsumexp(x)` first adds the largest element back. That rounds at its size, and loses at most all of log_sum.
    largest = finite_part(np.max(x, axis=axis, keepdims=True, initial=-np.inf))
    lost = np.minimum(np.abs(largest) * node().format.epsilon / 2, np.abs(finite_part(log_sum.value)))
    return shifted - Estimate(log_sum.value, log_sum.error + lost)


def through_softmax(log_prob: Estimate) -> tuple[Estimate, Estimate]:
    """What Log makes of a rounded Softmax: with a subnormal softmax kept, and with it lost.

    Before opset 13 LogSoftmax has no function body, and its text says only "log of softmax".
    """
    underflows = log_prob.value < math.log(node().format.tiny) + log_prob.error
    # Rounding to a subnormal number other than zero at most doubles or halves a value. Exp and the quotient each do so.
    step = math.log(node().format.tiny * node().format.epsilon)
    rounding = np.where(underflows, np.fmin(np.exp(step - log_prob.value), math.log(4)), 0.0)
    return Estimate(log_prob.value, log_prob.error + rounding), select(underflows, -np.inf, log_prob)


def hardmax(x: Array, *, axis: int) -> Estimate:
    """Hardmax gives 1 for the first maximum along the axis, and 0 for the rest."""
    axis = checked_axis(axis, x.ndim)
    unordered(x)
    is_largest = x == np.max(x, axis=axis, keepdims=True, initial=-np.inf)
    return Estimate.of(is_largest & (np.cumsum(is_largest, axis=axis) == 1))


def _flattened(along_axis: Callable[..., Estimate], x: Array, axis: int) -> Estimate:
    """Applies an operator as it was before opset 13, when all the axes from `axis` on were taken as one."""
    axis = checked_axis(axis, x.ndim)
    rows = x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))
    return along_axis(rows, axis=1).moved(lambda y: y.reshape(x.shape))


def softmax_flattened(x: Array, *, axis: int) -> Estimate:
    return _flattened(softmax, x, axis)


def log_softmax_flattened(x: Array, *, axis: int) -> OneOf:
    result = _flattened(log_softmax, x, axis)
    return one_of(result, *map(reading, through_softmax(result)))


def hardmax_flattened(x: Array, *, axis: int) -> Estimate:
    return _flattened(hardmax, x, axis)
