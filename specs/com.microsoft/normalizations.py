"""Normalizations of the sum of an input, a skip connection and a bias."""

import numpy as np

from opconform.references import Estimate, node, require, unspecified
from opconform.references.blocks import Array, rms_normalized, standardized

Outputs = tuple[Estimate, Estimate, Estimate, Estimate]


def _total(x: Array, skip: Array, bias: Array | None, *others: Array | None) -> Estimate:
    """The sum, in any order. `others` are the further operands that go along the hidden axis."""
    require(x.ndim in (2, 3), "the input has two or three axes")
    require(skip.shape in (x.shape, (1, *x.shape[1:]), x.shape[-2:]), "skip has the input's shape, but for the batch")
    hidden = x.shape[-1:]
    require(all(each is None or each.shape == hidden for each in (bias, *others)), "each vector has the hidden size")
    unspecified(hidden == (0,), "the mean of no elements is undefined")
    _, mean, inverse, _ = node().output_dtypes
    unspecified(mean is not None or inverse is not None, "the text gives the statistics no shape", shape_too=True)
    terms = [x, skip] if bias is None else [x, skip, bias]
    return Estimate.of(np.stack(np.broadcast_arrays(*terms))).sum(0)


def skip_layer_normalization(
    x: Array, skip: Array, gamma: Array, beta: Array | None = None, bias: Array | None = None, *, epsilon: float
) -> Outputs:
    total = _total(x, skip, bias, gamma, beta)
    unspecified(x.ndim == 2, "the text gives this operator's input three axes, and only the simplified one's two")
    normalized, mean, inverse = standardized(total, epsilon)
    return normalized * gamma if beta is None else normalized * gamma + beta, mean, inverse, total


def skip_simplified_layer_normalization(
    x: Array, skip: Array, gamma: Array, bias: Array | None = None, *, epsilon: float
) -> Outputs:
    total = _total(x, skip, bias, gamma)
    unspecified(skip.shape != x.shape, "only the text of SkipLayerNormalization lets the batch share a skip")
    normalized, inverse = rms_normalized(total, epsilon)
    return normalized * gamma, total.mean(-1, keepdims=True), inverse, total
