"""The last steps of a classifier or a regressor of ai.onnx.ml: the transform of its scores, and the top class.

Scores have the shape [N, E]. Where the text can be read in several ways they come as a list, the usual reading first.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from scipy import special

from opconform.references.activation import sigmoid
from opconform.references.alternatives import OneOf, Result, either, method, one_of, reading
from opconform.references.blocks import softmax
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, function, joined, select
from opconform.references.numbers import Array
from opconform.references.transcendental import log

TRANSFORMS = ("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")  # in the order of TreeEnsemble's numbers
_WINITZKI = 0.147  # the one coefficient of his approximation to the inverse error function


def in_rows(where: Array) -> Array:
    """A mask of whole examples. It lines up with the input, which has other columns than the scores."""
    return np.asarray(where.any(axis=1, keepdims=True))


def transformed(scores: Estimate, transform: str) -> Estimate:
    """Applies a `post_transform`. The text only names each, so one counts as decided if mathematics has that name."""
    require(transform in TRANSFORMS, f"post_transform is one of {', '.join(TRANSFORMS)}")
    if transform == "LOGISTIC":
        return sigmoid(scores)
    if transform == "PROBIT":
        margin = 4 * scores.errors
        outside = (scores.value <= margin) | (scores.value >= 1 - margin)
        unspecified(in_rows(outside), "the probit is a finite number only between 0 and 1")
        return function(
            special.ndtri, scores, slope=lambda p: math.sqrt(2 * math.pi) * np.exp(special.ndtri(p) ** 2 / 2), floor=1
        )
    if transform == "SOFTMAX_ZERO":
        unspecified(True, "ONNX names SOFTMAX_ZERO, and does not say what it is")
        return _softmax(scores, counted=scores.value != 0)
    return _softmax(scores, counted=np.ones(scores.shape, bool)) if transform == "SOFTMAX" else scores


def _softmax(scores: Estimate, *, counted: Array) -> Estimate:
    """The softmax of each example's counted scores, with zeros for the others."""
    unspecified(scores.shape[1] == 1, "the text does not say among what the softmax of a lone score is taken")
    unspecified(in_rows(~np.isfinite(scores.value)), "the text does not say what the softmax makes of such a score")
    return select(counted, softmax(select(counted, scores, -np.inf)), 0.0)


def _winitzki_probit(p: Estimate) -> Estimate:
    """The probit by Winitzki's closed form, which is right to 0.2%. ONNX's evaluator and onnxruntime both use it."""
    centred = 2 * p - 1
    logarithm = log((1 - centred) * (1 + centred))
    first = logarithm / 2 + 2 / (math.pi * _WINITZKI)
    square = ((first * first - logarithm / _WINITZKI).sqrt() - first).clip(0, np.inf)
    return square.sqrt() * (math.sqrt(2) * np.where(centred.value < 0, -1.0, 1.0))


def final_scores(readings: Sequence[Estimate], transform: str, *, added_last: Array | None = None) -> OneOf:
    """The transformed scores by each reading. `added_last` is a term that may come before the transform, or after."""
    results = []
    for scores in readings if added_last is None else [each + added_last for each in readings]:
        methods = [method(_winitzki_probit(scores))] if transform == "PROBIT" else []
        results.append(one_of(transformed(scores, transform), *methods))
    if added_last is not None and transform != "NONE":
        results += [one_of(transformed(scores, transform) + added_last) for scores in readings]
    return either(*results)


def top_class(labels: Array, raw: Sequence[Sequence[Estimate]], final: OneOf) -> OneOf:
    """The label of each example's highest score, before the transform or after it.

    `final` is what `final_scores` made of some readings, and `raw` has for each of them the scores that may be ranked.
    """
    unspecified(in_rows(np.isnan(raw[0][0].value)), "NaN is neither higher nor lower than another score")
    meanings = zip(itertools.cycle(raw), final.meanings or [final])
    return either(*(_any_winner(labels, [*before, one_of(after).result]) for before, after in meanings))


def _any_winner(labels: Array, rankings: Sequence[Result]) -> OneOf:
    """The text has no rule for ties, so any class is right that rounding may bring to the top of any ranking."""
    estimates = [Estimate.of(each) for each in rankings]
    may_win = np.zeros(estimates[0].shape, bool)
    for scores in estimates:
        margin = np.nan_to_num(4 * scores.errors + 12 * node().format.epsilon * np.abs(scores.value), posinf=0.0)
        may_win |= scores.value + margin >= np.max(scores.value - margin, axis=1, keepdims=True)
    winners = np.argsort(~may_win, axis=1, kind="stable")
    counts = may_win.sum(axis=1)
    others = (reading(labels[winners[:, at]], counts > at) for at in range(counts.max(initial=0)))
    return one_of(labels[np.argmax(estimates[0].value, axis=1)], *others)


def of_two_classes(score: Estimate, other: Estimate) -> Estimate:
    """The scores where a model has two classes and one score. Exporters mean that one for the second class."""
    reason = "the model gives one score for two classes, and the text does not say how the other follows"
    unspecified(True, reason, shape_too=True)
    return joined(np.hstack, [other, score])
