"""Steps that fused operators are made of, for references of your own. They work on estimates.

`Array` and `OneOf` are here for annotations.
"""

import numpy as np

from opconform.references._shared.moments import computing_in, deviation, inverse_root, moments, squares
from opconform.references.activation import sigmoid
from opconform.references.alternatives import OneOf
from opconform.references.context import node
from opconform.references.estimate import Estimate, finite_part, joined, scaled, select
from opconform.references.numbers import Array
from opconform.references.transcendental import erf, exp, tanh

__all__ = [
    "Array",
    "OneOf",
    "computing_in",
    "erf",
    "exp",
    "joined",
    "rms_normalized",
    "select",
    "sigmoid",
    "softmax",
    "standardized",
    "tanh",
]


def softmax(logits: Estimate) -> Estimate:
    """Along the last axis."""
    powers = exp(Estimate.of(logits.value) - np.max(logits.value, axis=-1, keepdims=True, initial=-np.inf))
    result = powers / powers.sum(-1, keepdims=True)
    weights = finite_part(result.value)
    # A logit's error moves weight between its key and the others, so a key that has it all keeps it.
    share = scaled(logits.error, weights)
    carried = share * (1 - weights) + weights * np.abs(share.sum(axis=-1, keepdims=True) - share)
    # The function saturates at 0, where implementations aim for an error that is small beside the row's peak.
    floor = node().format.epsilon * np.max(weights, axis=-1, keepdims=True, initial=0.0)
    return Estimate(result.value, result.error + carried + floor)


def standardized(x: Estimate, epsilon: float) -> tuple[Estimate, Estimate, Estimate]:
    """(x - mean) / sqrt(variance + epsilon) along the last axis, with the mean and the inverse of that root."""
    mean, variance = moments(x, (-1,), epsilon)
    inverse = inverse_root(variance, epsilon)
    return deviation(x, mean) * inverse, mean, inverse


def rms_normalized(x: Estimate, epsilon: float) -> tuple[Estimate, Estimate]:
    """x / sqrt(mean(x^2) + epsilon) along the last axis, with the inverse of that root."""
    inverse = inverse_root(squares(x).mean(-1, keepdims=True), epsilon)
    return x * inverse, inverse
