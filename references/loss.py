"""The losses of a classifier."""

import numpy as np

from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate, Operand, select
from opconform.references.numbers import Array
from opconform.references.softmax import log_softmax


def _total(x: Estimate) -> Estimate:
    return x.moved(np.ravel).sum(0)


def negative_log_likelihood(
    log_prob: Operand, target: Array, weight: Array | None = None, *, reduction: str, ignore_index: int | None = None
) -> Estimate:
    """Only the target's own class is read, and an ignored sample is 0 whatever it holds."""
    log_prob = Estimate.of(log_prob)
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
        return loss
    if reduction == "sum":
        return _total(loss)

    # The formula has no weight to add for an ignored target that is no class, so there it agrees with the body.
    unspecified(
        np.any(ignored if weight is None else ignored & is_class),
        "the text's mean divides by a total that counts ignored samples, and the function body's by one that does not",
    )
    applied = _total(Estimate.of(np.where(ignored, 0.0, 1.0 if weight is None else weight[chosen])))
    unspecified(applied.value == 0, "a mean with no weight in it is 0 / 0, and the text does not discuss it")
    return _total(loss) * (1 / applied)


def softmax_cross_entropy(
    scores: Array, labels: Array, weights: Array | None = None, *, reduction: str, ignore_index: int | None = None
) -> tuple[Estimate, Estimate]:
    """The softmax runs over the classes alone, at opset 12 too, where LogSoftmax itself still flattens.

    A weighted mean divides by the weights, as the formula and the function body both say. The summary of the attribute
    `reduction`, which divides by the number of elements, does not speak of weights.
    """
    unspecified(scores.size == 0, "the function body reshapes to a length of -1, which an empty tensor leaves open")
    log_prob = log_softmax(scores, axis=1)
    return negative_log_likelihood(log_prob, labels, weights, reduction=reduction, ignore_index=ignore_index), log_prob
