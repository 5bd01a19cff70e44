"""MelWeightMatrix. The text gives the scale, the outer edges and the height of the triangles, but not their shapes."""

import numpy as np

from opconform.references.context import demand, node, require, several_answers, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, float_format, is_integer


def _mel(hertz: Array) -> Array:
    return np.asarray(2595 * np.log10(1 + hertz / 700))


def _bins_and_corners(bands: int, dft_length: int, sample_rate: int, lower: Array, upper: Array) -> tuple[Array, Array]:
    """The position of each bin of the spectrum, and the evenly spaced corners of the triangles, in mels."""
    return _mel(np.arange(dft_length // 2 + 1) * sample_rate / dft_length), np.linspace(
        _mel(lower), _mel(upper), bands + 2
    )


def mel_weight_matrix(
    num_mel_bins: Array, dft_length: Array, sample_rate: Array, lower_edge_hertz: Array, upper_edge_hertz: Array
) -> Estimate | Array:
    """Triangles whose corners are evenly spaced in mels. ONNX's own test vector moves the corners to whole bins.

    The text decides one kind of matrix however it is read: a single band, with a single bin in it, at its centre.
    That bin holds the peak of 1, and every other lies outside the triangle.
    """
    require(min(num_mel_bins, dft_length, sample_rate) > 0, "the counts and the rate are positive")
    require(0 <= lower_edge_hertz < upper_edge_hertz <= sample_rate / 2, "the edges lie in order within the spectrum")
    counts = int(num_mel_bins), int(dft_length), int(sample_rate)
    bins, corners = _bins_and_corners(*counts, lower_edge_hertz, upper_edge_hertz)
    step = corners[1] - corners[0]
    weights = np.maximum(1 - np.abs(bins[:, None] - corners[1:-1]) / step, 0.0)
    is_decided = num_mel_bins == 1 and np.count_nonzero(weights) == 1 and weights.max() > 1 - 1e-9
    several_answers(
        not is_decided, "the text does not say where a triangle's corners lie, nor on which scale it is straight"
    )
    if is_decided:
        weights = np.rint(weights)
    if is_integer(node().output_dtype()):
        unspecified(not is_decided, "the text does not say how a weight becomes an integer")
        return np.asarray(np.trunc(weights))
    # A weight is a difference of two mels over a step, and those may be computed in the type of the edges or the
    # output. bfloat16 is too coarse for that: near 8 kHz its numbers lie half a usual band apart.
    epsilon = max(node().format.epsilon, float_format(node().held(node().input_dtype(3))).epsilon)
    if node().narrow.values is None:  # narrow hardware has no finer type to turn to
        epsilon = min(epsilon, float_format(np.dtype(np.float16)).epsilon)
    return Estimate(weights, np.where(weights > 0, 2 * epsilon * corners[-1] / step, 0.0))


def is_filter_bank(
    got: tuple[Array], _expected: tuple[Array], bands: Array, dft_length: Array, rate: Array, lower: Array, upper: Array
) -> None:
    """Checks what holds of the triangles under every reading: straight in mels or in hertz, or on whole bins.

    ONNX's test vector divides the range into one step too many, which moves a corner down by up to a step.
    """
    (weights,) = got
    demand(((weights >= 0) & (weights <= 1 + 4 * node().format.epsilon)).all(), "a weight is not in [0, 1]")
    bins, corners = _bins_and_corners(int(bands), int(dft_length), int(rate), lower, upper)
    step = corners[1] - corners[0]
    for band, column in enumerate(weights.T):
        held, peak = np.flatnonzero(column), column.argmax()
        earliest = corners[0] + step * band * (len(corners) - 1) / len(corners)
        first, last = np.searchsorted(bins, [earliest, corners[band + 2]])
        demand(
            ((held >= first - 1) & (held <= last + 1)).all(), f"band {band} reaches beyond its place on the mel scale"
        )
        slopes = np.diff(column)
        demand((slopes[:peak] >= 0).all() and (slopes[peak:] <= 0).all(), f"band {band} does not rise and then fall")
        width = np.count_nonzero((bins > corners[band]) & (bins < corners[band + 2]))
        demand(width < 4 or column[peak] >= 0.5, f"band {band} spans {width} bins, and none is near its peak of 1")
    # From one band's peak to the next, the two triangles add up to 1.
    first, last = np.searchsorted(bins, [corners[1], corners[-3]])
    demand((weights[first + 1 : max(last - 1, 0)].sum(axis=1) >= 0.5).all(), "the bands leave a gap between them")
