"""The Hann, Hamming and Blackman windows. The text of opset 17 only cites a paper, so the function bodies decide."""

from collections.abc import Sequence

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, float_format, integer_range, is_integer


def _cosine_sum(size: Array, periodic: int, coefficients: Sequence[float]) -> Estimate | Array:
    """w[n] = sum over k of a[k] * cos(2 pi k n / D).

    The bodies compute in float32 and then cast, so a float64 window is held to no more than float32's precision.
    """
    require(size.ndim == 0 and size > 0, "size is a positive scalar")
    period = int(size) if periodic else int(size) - 1
    unspecified(size == 1 and period == 0, "a symmetric window of one point divides 0 by 0")
    angles = 2 * np.pi * np.outer(np.arange(int(size)), np.arange(len(coefficients))) / max(period, 1)
    value = np.cos(angles) @ coefficients
    if is_integer(node().output_dtype()):
        lowest, highest = integer_range(node().output_dtype())
        is_sure = (value == np.rint(value)) & (not any(coefficients[1:]))
        unspecified(~is_sure, "ONNX does not say how a fraction, or a rounded cosine, is cast to an integer")
        unspecified((value < lowest) | (value > highest), "a cast from float to integer is undefined out of range")
        return np.asarray(np.trunc(np.round(value, 12)))
    epsilon = max(node().format.epsilon, float_format(np.dtype(np.float32)).epsilon)
    # An angle takes three roundings, and then the cosine, the coefficient, the product and the sum one each.
    return Estimate(value, epsilon * (1.5 * angles + 2) @ np.abs(coefficients))


def hann(size: Array, *, periodic: int) -> Estimate | Array:
    return _cosine_sum(size, periodic, [0.5, -0.5])


def blackman(size: Array, *, periodic: int) -> Estimate | Array:
    return _cosine_sum(size, periodic, [0.42, -0.5, 0.08])


def hamming_17(size: Array, *, periodic: int) -> Estimate | Array:
    """HammingWindow-17. Its coefficients are the function body's, which the text of opset 29 confirms."""
    return _cosine_sum(size, periodic, [25 / 46, -21 / 46])


def hamming(size: Array, *, periodic: int, alpha: float, beta: float) -> Estimate | Array:
    return _cosine_sum(size, periodic, [alpha, -beta])
