"""Ways to compute a reduction or a loss. Each sound one passes every required case, and each unsound one fails some."""

import math

import numpy as np

from support.methods import each_is_caught, each_is_sound


def widened(x):
    return x.astype(np.float32) if x.itemsize == 2 else x


def reduction(fold):
    """`fold` takes floats whose last axis is all the reduced ones."""

    def call(data, axes=None, *, keepdims, noop_with_empty_axes=0):
        if data.dtype.kind in "iub":
            raise NotImplementedError
        if axes is None or not len(axes):
            axes = () if noop_with_empty_axes else range(data.ndim)
        axes = [int(axis) % data.ndim for axis in axes]
        kept = [size for axis, size in enumerate(data.shape) if axis not in axes]
        moved = np.moveaxis(data, axes, range(len(kept), data.ndim))
        result = np.asarray(fold(moved.reshape(*kept, math.prod(moved.shape[len(kept) :])))).astype(data.dtype)
        return np.expand_dims(result, axes) if keepdims else result

    return call


def in_order(x, operation=np.add):
    start = np.full((*x.shape[:-1], 1), operation.identity, x.dtype)
    return operation.accumulate(np.concatenate([start, x], -1), -1)[..., -1]


def in_lanes(x, operation=np.add):
    """Eight running results, as in a vector register, which meet at the end."""
    return in_order(np.stack([in_order(x[..., lane::8], operation) for lane in range(8)], -1), operation)


def count(x):
    return x.dtype.type(x.shape[-1])


def peak(x):
    return np.max(x, -1, keepdims=True, initial=-np.inf)


def log_sum_exp(x, shift):
    return np.log(np.exp(x - shift).sum(-1)) + shift[..., 0]


def guarded_log_sum_exp(x):
    return log_sum_exp(x, np.where(np.isfinite(peak(x)), peak(x), 0))


def scaled_norm(x):
    """Divided by the largest magnitude, as BLAS does."""
    largest = np.max(np.abs(x), -1, keepdims=True, initial=0)
    scale = np.where(np.isfinite(largest) & (largest > 0), largest, 1)
    return np.sqrt(np.square(x / scale).sum(-1)) * scale[..., 0]


def scan(inclusive, identity=0):
    def call(x, axis, exclusive, reverse):
        rows = np.moveaxis(x, int(axis), 0)[:: -1 if reverse else 1]
        if exclusive:
            rows = np.concatenate([np.full_like(rows[:1], identity), rows[:-1]])
        return np.moveaxis(inclusive(rows)[:: -1 if reverse else 1], 0, int(axis)).astype(x.dtype)

    return call


def by_doubling(rows, operation=np.add):
    """Hillis and Steele's parallel scan."""
    for step in (2**power for power in range(len(rows).bit_length())):
        rows = np.concatenate([rows[:step], operation(rows[step:], rows[: max(len(rows) - step, 0)])])
    return rows


def cum_sum_less_itself(x, axis, exclusive, reverse):
    inclusive = scan(by_doubling)(x, axis, 0, reverse)
    return inclusive - x if exclusive else inclusive


def log_cum_sum_exp(running):
    return lambda x, axis: np.moveaxis(running(np.moveaxis(widened(x), axis, 0)), 0, axis).astype(x.dtype)


def shifted_once(rows):
    shift = np.max(rows, 0, initial=-np.inf)
    return np.log(np.cumsum(np.exp(rows - shift), 0)) + shift


def last_maximum(data, axis, keepdims):
    return data.shape[axis] - 1 - np.argmax(np.flip(data, axis), axis, keepdims=bool(keepdims))


def gathered(log_prob, chosen):
    return np.take_along_axis(log_prob, chosen[:, None], 1)[:, 0]


def by_one_hot(log_prob, chosen):
    return (np.moveaxis(log_prob, 1, -1) * (chosen[..., None] == np.arange(log_prob.shape[1]))).sum(-1)


def likelihood(pick=gathered, divisor=lambda weights, ignored: weights[~ignored].sum()):
    def call(log_prob, target, weight=None, *, reduction, ignore_index=None):
        classes, target = log_prob.shape[1], target.astype(np.int64)
        ignored, is_class = target == ignore_index, (target >= 0) & (target < classes)
        chosen = np.where(is_class, target, 0)
        weights = np.ones(target.shape, log_prob.dtype) if weight is None else weight[chosen] * is_class
        loss = np.where(ignored, np.zeros_like(weights), -pick(log_prob, chosen) * weights)
        if reduction == "none":
            return loss
        return np.asarray(loss.sum() / divisor(weights, ignored) if reduction == "mean" else loss.sum(), loss.dtype)

    return call


def cross_entropy(log_softmax, loss=None):
    def call(scores, labels, weights=None, *, reduction, ignore_index=None, outputs):
        log_prob = log_softmax(scores, np.max(scores, 1, keepdims=True))
        total = (loss or likelihood())(log_prob, labels, weights, reduction=reduction, ignore_index=ignore_index)
        return (total, log_prob)[: len(outputs)]

    return call


def shifted(x, largest):
    return x - largest - np.log(np.exp(x - largest).sum(1, keepdims=True))


def less_the_log_sum_exp(x, largest):
    return x - (largest + np.log(np.exp(x - largest).sum(1, keepdims=True)))


def log_of_softmax(x, largest):
    return np.log(np.exp(x - largest) / np.exp(x - largest).sum(1, keepdims=True))


COUNTING_THE_IGNORED = likelihood(divisor=lambda weights, ignored: weights.sum())

SOUND = {
    "ReduceSum-13: in order": reduction(in_order),
    "ReduceSum-13: in lanes": reduction(in_lanes),
    "ReduceSum-13: pairwise, in a wider type": reduction(lambda x: widened(x).sum(-1)),
    "ReduceL1-18: in lanes": reduction(lambda x: in_lanes(np.abs(x))),
    "ReduceSumSquare-18: in order": reduction(lambda x: in_order(x * x)),
    "ReduceLogSum-28: in lanes": reduction(lambda x: np.log(in_lanes(x))),
    "ReduceMean-18: divided last": reduction(lambda x: in_order(x) / count(x)),
    "ReduceMean-18: by a reciprocal": reduction(lambda x: in_lanes(x) * (x.dtype.type(1) / count(x))),
    "ReduceMean-18: as a product with equal weights": reduction(
        lambda x: in_lanes(widened(x) * (1 / count(widened(x))))
    ),
    "ReduceL2-*: the formula": reduction(lambda x: np.sqrt(in_lanes(x * x))),
    "ReduceL2-*: scaled": reduction(lambda x: scaled_norm(widened(x))),
    "ReduceProd-18: in order": reduction(lambda x: in_order(x, np.multiply)),
    "ReduceProd-18: in lanes": reduction(lambda x: in_lanes(x, np.multiply)),
    "ReduceLogSumExp-*: shifted": reduction(lambda x: guarded_log_sum_exp(widened(x))),
    "ReduceLogSumExp-13: shifted, in its own type": reduction(guarded_log_sum_exp),
    "ReduceLogSumExp-*: the formula in float64": reduction(lambda x: np.log(np.exp(x.astype(np.float64)).sum(-1))),
    "ReduceLogSumExp-*: by logaddexp": reduction(lambda x: np.logaddexp.reduce(widened(x), -1)),
    "CumSum-14: in order": scan(lambda rows: np.add.accumulate(rows, 0, rows.dtype)),
    "CumSum-14: by doubling": scan(by_doubling),
    "CumProd-*: by doubling": scan(lambda rows: by_doubling(rows, np.multiply), identity=1),
    "LogCumSumExp-*: in order": log_cum_sum_exp(np.logaddexp.accumulate),
    "LogCumSumExp-*: by doubling": log_cum_sum_exp(lambda rows: by_doubling(rows, np.logaddexp)),
    "ArgMax-11: the last of equals": last_maximum,
    "NegativeLogLikelihoodLoss-*: as the function body has it": likelihood(),
    "NegativeLogLikelihoodLoss-*: as the text has it": COUNTING_THE_IGNORED,
    "SoftmaxCrossEntropyLoss-*: shifted": cross_entropy(shifted),
    "SoftmaxCrossEntropyLoss-*: less the logsumexp": cross_entropy(less_the_log_sum_exp),
    "SoftmaxCrossEntropyLoss-*: as the text has it": cross_entropy(shifted, COUNTING_THE_IGNORED),
    "SoftmaxCrossEntropyLoss-12: the log of a softmax": cross_entropy(log_of_softmax),
}

UNSOUND = {
    "ReduceSum-13/float32: no tail after the vectors": reduction(lambda x: x[..., : x.shape[-1] // 4 * 4].sum(-1)),
    "ReduceSum-13/float64: through float32": reduction(lambda x: x.astype(np.float32).sum(-1)),
    "ReduceSum-13/float32: skips NaN": reduction(lambda x: np.nansum(x, -1)),
    "ReduceMean-18/float32: divided by one too many": reduction(lambda x: x.sum(-1) / (x.shape[-1] + 1)),
    "ReduceL2-18/float32: with an epsilon": reduction(lambda x: np.sqrt((x * x).sum(-1) + 1e-12)),
    "ReduceProd-18/float32: by logarithms": reduction(lambda x: np.exp(np.log(np.abs(x)).sum(-1))),
    "ReduceMax-20/float32: starts from zero": reduction(lambda x: np.max(x, -1, initial=0)),
    "ReduceMax-20/float32: starts from a finite number": reduction(lambda x: np.max(x, -1, initial=-3.4028235e38)),
    "ReduceLogSumExp-18/float32: no shift": reduction(lambda x: np.log(np.exp(x).sum(-1))),
    "ReduceLogSumExp-18/float32: shifts by an infinity": reduction(lambda x: log_sum_exp(x, peak(x))),
    "ReduceLogSumExp-18/float32: the max alone": reduction(lambda x: peak(x)[..., 0]),
    "ReduceLogSumExp-18/float16: the sum overflows": reduction(guarded_log_sum_exp),
    "CumSum-14/float32,*: exclusive by a subtraction": cum_sum_less_itself,
    "LogCumSumExp-29/float32/rising: one shift": log_cum_sum_exp(shifted_once),
    "ArgMax-13/float32: always the last of equals": last_maximum,
    "NegativeLogLikelihoodLoss-22/float32,*: times a one-hot": likelihood(by_one_hot),
    "NegativeLogLikelihoodLoss-22/float32,*: a mean without weights": likelihood(divisor=lambda w, out: (~out).sum()),
    "NegativeLogLikelihoodLoss-22/*/ignored_class: over the ignored": likelihood(divisor=lambda w, out: w[out].sum()),
    "SoftmaxCrossEntropyLoss-13/float32,*: the log of a softmax": cross_entropy(log_of_softmax),
    "SoftmaxCrossEntropyLoss-12/float32,*: no shift": cross_entropy(lambda x, largest: shifted(x, 0)),
    "SoftmaxCrossEntropyLoss-12/float32,*: clamped": cross_entropy(lambda x, top: np.maximum(shifted(x, top), -16)),
}


test_a_sound_method_passes = each_is_sound(SOUND)
test_an_unsound_method_fails = each_is_caught(UNSOUND)
