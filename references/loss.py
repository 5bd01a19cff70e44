"""The losses of a classifier."""

from typing import Any

import numpy as np

from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate, select
from opconform.references.numbers import Array
from opconform.references.softmax import log_softmax, through_softmax


def _total(x: Estimate) -> Estimate:
    return x.moved(np.ravel).sum(0)


def _any_of(readings: list[Estimate]) -> OneOf:
    return one_of(readings[0], *map(reading, readings[1:]))


def _losses(
    log_prob: Estimate, target: Array, weight: Array | None, reduction: str, ignore_index: int | None
) -> list[Estimate]:
    """The loss under each reading. Only the target's own class is read, and an ignored sample counts as 0."""
    shape = log_prob.shape
    require(len(shape) >= 2 and target.shape == shape[:1] + shape[2:], "the target lacks only the axis of classes")
    require(weight is None or weight.shape == shape[1:2], "there is one weight for each class")
    require(reduction in ("none", "sum", "mean"), "the reduction is one that the text lists")
    ignored = np.zeros(target.shape, dtype=bool) if ignore_index is None else target.astype(np.int64) == ignore_index
    is_class = (target >= 0) & (target < shape[1])
    require(np.all(is_class | ignored), "a target is a class, or ignore_index")

    chosen = np.where(ignored, 0, target)
    loss = -log_prob.moved(lambda x: np.take_along_axis(x, chosen[:, None], axis=1)[:, 0])
    loss = select(ignored, 0.0, loss if weight is None else loss * weight[chosen])
    if reduction == "none":
        return [loss]
    if reduction == "sum":
        return [_total(loss)]

    # The function body's divisor leaves the ignored samples out. The text's counts each one that has a weight.
    weights = np.ones(target.shape) if weight is None else np.where(is_class, weight[np.where(is_class, target, 0)], 0)
    divisors = [_total(Estimate.of(each)) for each in (np.where(ignored, 0.0, weights), weights)]
    unspecified(divisors[0].value == 0, "a mean with no weight in it is 0 / 0, and the text does not discuss it")
    return [_total(loss) * (1 / divisor) for divisor in divisors]


def negative_log_likelihood(
    log_prob: Array, target: Array, weight: Array | None = None, *, reduction: str, ignore_index: int | None = None
) -> OneOf:
    return _any_of(_losses(Estimate.of(log_prob), target, weight, reduction, ignore_index))


def softmax_cross_entropy(
    scores: Array,
    labels: Array,
    weights: Array | None = None,
    *,
    reduction: str,
    ignore_index: int | None = None,
    may_underflow: bool = False,
) -> tuple[OneOf, OneOf]:
    """The softmax runs over the classes alone, at opset 12 too, where LogSoftmax itself still flattens.

    A weighted mean divides by the weights, as the formula and the function body both say. The summary of the attribute
    `reduction`, which divides by the number of elements, does not speak of weights.
    """
    unspecified(scores.size == 0, "the function body reshapes to a length of -1, which an empty tensor leaves open")
    log_probs = [log_softmax(scores, axis=1)]
    if may_underflow:
        log_probs += through_softmax(log_probs[0])
    losses = [loss for each in log_probs for loss in _losses(each, labels, weights, reduction, ignore_index)]
    return _any_of(losses), _any_of(log_probs)


def softmax_cross_entropy_12(*inputs: Any, **attributes: Any) -> tuple[OneOf, OneOf]:
    """At opset 12 the function body calls LogSoftmax-11, which may take the Log of an underflowed Softmax."""
    return softmax_cross_entropy(*inputs, **attributes, may_underflow=True)
