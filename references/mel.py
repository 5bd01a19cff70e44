"""MelWeightMatrix. The text gives the scale, the outer edges and the height of the triangles, but not their shapes."""

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, float_format, is_integer


def _mel(hertz: Array) -> Array:
    return np.asarray(2595 * np.log10(1 + hertz / 700))


def mel_weight_matrix(
    num_mel_bins: Array, dft_length: Array, sample_rate: Array, lower_edge_hertz: Array, upper_edge_hertz: Array
) -> Estimate | Array:
    """Triangles whose corners are evenly spaced in mels. ONNX's own test vector moves the corners to whole bins.

    The text decides one kind of matrix however it is read: a single band, with a single bin in it, at its centre.
    That bin holds the peak of 1, and every other lies outside the triangle.
    """
    require(min(num_mel_bins, dft_length, sample_rate) > 0, "the counts and the rate are positive")
    require(0 <= lower_edge_hertz < upper_edge_hertz <= sample_rate / 2, "the edges lie in order within the spectrum")
    bins = _mel(np.arange(int(dft_length) // 2 + 1) * int(sample_rate) / int(dft_length))
    corners, step = np.linspace(_mel(lower_edge_hertz), _mel(upper_edge_hertz), int(num_mel_bins) + 2, retstep=True)
    weights = np.maximum(1 - np.abs(bins[:, None] - corners[1:-1]) / step, 0.0)
    is_decided = num_mel_bins == 1 and np.count_nonzero(weights) == 1 and weights.max() > 1 - 1e-9
    unspecified(
        not is_decided, "the text does not say where a triangle's corners lie, nor on which scale it is straight"
    )
    if is_decided:
        weights = np.rint(weights)
    if is_integer(node().output_dtype()):
        return np.asarray(np.trunc(weights))
    # A weight is a difference of two mels over a step, and those may be computed in the type of the edges.
    epsilon = max(node().format.epsilon, float_format(node().input_dtype(3)).epsilon)
    return Estimate(weights, np.where(weights > 0, 2 * epsilon * corners[-1] / step, 0.0))
