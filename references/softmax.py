"""Softmax and its relatives. At opset 13 each went from rows of a flattened matrix to a single axis."""

import math
from collections.abc import Callable

import numpy as np

from opconform.references.context import checked_axis, node, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array
from opconform.references.selection import unordered
from opconform.references.transcendental import exp, log


def _shifted(x: Array, axis: int) -> Estimate:
    """x less its largest element along `axis`, as in the function body."""
    largest: Array = np.max(x, axis=axis, keepdims=True, initial=-np.inf)
    unspecified(np.isposinf(x), "with +inf in a row, the text's formula gives zeros where the function body gives NaN")
    unspecified(
        np.isneginf(largest) & np.isneginf(x), "a row that is all -inf is 0 / 0, and the text does not discuss it"
    )
    return Estimate.of(x) - largest


def softmax(x: Array, *, axis: int) -> Estimate:
    """A NaN reaches the sum, and so the whole row, whatever the max makes of it."""
    axis = checked_axis(axis, x.ndim)
    powers = exp(_shifted(x, axis))
    result = powers / powers.sum(axis, keepdims=True)
    # The function saturates at 0, where implementations aim for an error that is small beside the row's peak.
    peak = np.max(finite_part(result.value), axis=axis, keepdims=True, initial=0.0)
    return Estimate(result.value, result.error + node().format.epsilon * peak)


def log_softmax(x: Array, *, axis: int) -> Estimate:
    axis = checked_axis(axis, x.ndim)
    shifted = _shifted(x, axis)
    unspecified(
        np.isfinite(x) & (np.exp(shifted.value) < node().format.tiny * x.shape[axis]),
        "the text's Log(Softmax(x)) underflows to -inf, where the function body stays finite",
    )
    log_sum = log(exp(shifted).sum(axis, keepdims=True))
    # `x - logsumexp(x)` first adds the largest element back. That rounds at its size, and loses at most all of log_sum.
    largest = finite_part(np.max(x, axis=axis, keepdims=True, initial=-np.inf))
    lost = np.minimum(np.abs(largest) * node().format.epsilon / 2, np.abs(finite_part(log_sum.value)))
    return shifted - Estimate(log_sum.value, log_sum.error + lost)


def hardmax(x: Array, *, axis: int) -> Estimate:
    """1 for the first maximum, and 0 for the rest."""
    axis = checked_axis(axis, x.ndim)
    unordered(x)
    is_largest = x == np.max(x, axis=axis, keepdims=True, initial=-np.inf)
    return Estimate.of(is_largest & (np.cumsum(is_largest, axis=axis) == 1))


def _flattened(along_axis: Callable[..., Estimate], x: Array, axis: int) -> Estimate:
    """Before opset 13, every axis from `axis` on is taken as one."""
    axis = checked_axis(axis, x.ndim)
    rows = x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))
    return along_axis(rows, axis=1).moved(lambda y: y.reshape(x.shape))


def softmax_flattened(x: Array, *, axis: int) -> Estimate:
    return _flattened(softmax, x, axis)


def log_softmax_flattened(x: Array, *, axis: int) -> Estimate:
    return _flattened(log_softmax, x, axis)


def hardmax_flattened(x: Array, *, axis: int) -> Estimate:
    return _flattened(hardmax, x, axis)
