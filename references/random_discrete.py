"""Bernoulli and Multinomial. A reference gives one typical sample, and a checker takes any."""

import numpy as np
from scipy import special

from opconform.references._shared.chance import demand_coins, demand_counts, resolution, typical_uniform
from opconform.references.context import Rejected, demand, node, require, unspecified
from opconform.references.numbers import Array

_INT32 = 6  # in TensorProto.DataType


def bernoulli(p: Array, *, dtype: int | None = None, seed: float | None = None) -> Array:
    require(dtype or node().output_dtype() == node().input_dtype(), "without dtype, the output has the input's type")
    require(np.all((p >= 0) & (p <= 1)), "every probability lies in [0, 1]")
    return np.asarray(typical_uniform(p.shape) < p)


def is_bernoulli(got: tuple[Array], _expected: tuple[Array], p: Array) -> None:
    """Checks a sample against the text: "an output of 1 is produced with probability p"."""
    (sample,) = got
    others = sample[(sample != 0) & (sample != 1)]
    demand(not others.size, f"{others.size} of {sample.size} elements are neither 0 nor 1, such as {others[:1]}")
    demand_coins(np.asarray(sample == 1), p, resolution(node().input_dtype()), "are 1")


def is_bernoulli_either_way(got: tuple[Array], expected: tuple[Array], p: Array) -> None:
    """Also accepts the function body, Greater(uniform, p), which gives 1 with probability 1 - p.

    The whole tensor must follow either the text or the body.
    """
    try:
        is_bernoulli(got, expected, p)
    except Rejected as by_the_text:
        try:
            is_bernoulli(got, expected, 1 - p)
        except Rejected:
            raise by_the_text from None


def _probabilities(logits: Array) -> Array:
    """The softmax of each row. A row that has none, and whose case is therefore advisory, is read as uniform."""
    has_distribution = np.isfinite(logits.max(axis=1, keepdims=True))
    return np.asarray(special.softmax(np.where(has_distribution, logits, 0.0), axis=1))


def multinomial(logits: Array, *, sample_size: int, dtype: int, seed: float | None = None) -> Array:
    """Each row holds "the unnormalized log-probability of each corresponding outcome"."""
    require(dtype != _INT32 or node().output_dtype() == np.int32, "without dtype, the output is int32")
    require(logits.ndim == 2 and logits.shape[1] > 0, "the input is [batch_size, class_size], with some outcome")
    require(sample_size >= 0, "the number of samples is not negative")
    unspecified(
        ~np.isfinite(logits.max(axis=1, keepdims=True)),
        "a row that holds NaN or +inf, or is all -inf, cannot be normalised",
    )
    cumulative = np.cumsum(_probabilities(logits), axis=1)
    draws = typical_uniform((len(logits), sample_size)) * cumulative[:, -1:]
    rows = [np.searchsorted(*each) for each in zip(cumulative, draws, strict=True)]
    return np.array(rows, dtype=node().output_dtype()).reshape(draws.shape)


def is_multinomial(got: tuple[Array], _expected: tuple[Array], logits: Array) -> None:
    """Checks that each row of samples follows the softmax of its logits.

    A softmax and its running sum may round in the input's type, and so may a logit plus Gumbel noise.
    """
    (sample,), (batch, classes) = got, logits.shape
    wild = sample[(sample < 0) | (sample >= classes)]
    demand(not wild.size, f"{wild.size} of {sample.size} samples are not in [0, {classes}), such as {wild[:1]}")
    if not sample.size:
        return
    p, step = _probabilities(logits), resolution(node().input_dtype())
    largest = np.abs(logits[np.isfinite(logits)]).max(initial=0.0)
    relative = float(np.expm1(min(step * (2 * largest + classes), 1.0)))
    slack = relative * p + 2 * step
    counts = np.bincount((sample + classes * np.arange(batch)[:, None]).ravel(), minlength=p.size)
    demand_counts(
        counts.reshape(p.shape),
        sample.shape[1],
        p - slack,
        p + slack,
        lambda i: f"samples of row {i // classes} are {i % classes}",
    )
    # Pooled over rows and outcomes, which tells even where each row is sampled once.
    likelier = _likelier_half(p)
    chance = np.minimum((p * likelier).sum(axis=1, keepdims=True), 1.0)
    pooled_slack = float((slack * likelier).sum(axis=1).max())
    demand_coins(np.take_along_axis(likelier, sample, axis=1), chance, pooled_slack, "are among the likelier outcomes")


def _likelier_half(p: Array) -> Array:
    """Each row's likeliest outcomes, as many as bring their total nearest to a half."""
    order = np.argsort(-p, axis=1, kind="stable")
    descending = np.take_along_axis(p, order, axis=1)
    taken = np.cumsum(descending, axis=1) - descending / 2 <= 0.5
    return np.take_along_axis(taken, np.argsort(order, axis=1), axis=1)
