"""Convolutions of 8-bit integers. Their sums stay far below 2^53, so float64 holds them exactly."""

import math
from typing import Any

import numpy as np

from opconform.references.alternatives import OneOf, method, one_of, reading
from opconform.references.context import node, require, unspecified
from opconform.references.nn import convolution_axes, correlate
from opconform.references.numbers import Array, integer_range

# The relative error of a few float32 operations: two to combine the scales, a conversion, and the product.
_RESCALING_ERROR = 2.0**-21
_MOST_STEPS = 512  # a result that lies further from its zero point is saturated, whatever its error


def _by_map(values: Array, maps: int, trailing_axes: int) -> Array:
    """A scale or a zero point of w, shaped to broadcast along the output channels."""
    require(values.shape in ((), (1,), (maps,)), "a parameter of w is a scalar, or has one value an output channel")
    return values.astype(np.float64).reshape(-1, *[1] * trailing_axes)


def _accumulate(
    x: Array, x_zero_point: Array, w: Array, w_zero_point: Array, bias: Array | None, *, group: int, **geometry: Any
) -> Array:
    """The integer convolution. Padding stands for a real zero, so it is added after the zero point is taken off."""
    require(x_zero_point.size == 1, "x has one zero point")
    axes = convolution_axes(x, w, group, **geometry)
    data, weights = x.astype(np.float64) - x_zero_point.item(), w - _by_map(w_zero_point, len(w), w.ndim - 1)
    bias = np.zeros(len(w)) if bias is None else bias.astype(np.float64)
    unspecified(
        correlate(np.abs(data), np.abs(weights), np.abs(bias), axes, group) >= 2**31,
        "the accumulation may overflow in 32 bits",
    )
    return correlate(data, weights, bias, axes, group)


def conv_integer(
    x: Array, w: Array, x_zero_point: Array | None = None, w_zero_point: Array | None = None, **attributes: Any
) -> Array:
    x_zero, w_zero = (np.zeros(()) if point is None else point for point in (x_zero_point, w_zero_point))
    return _accumulate(x, x_zero, w, w_zero, None, **attributes).astype(np.int64)


def qlinear_conv(
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    b: Array | None = None,
    **attributes: Any,
) -> OneOf:
    """QLinearConv. The real result is quantized as by QuantizeLinear: to the nearest step, and saturated.

    The text names no rounding, so a result that lies halfway between two steps, or within a rounding of that, may
    take either. Integer hardware rounds twice: the product with the multiplier's fraction, and then a shift.
    """
    pairs = ((x_scale, x_zero_point), (w_scale, w_zero_point), (y_scale, y_zero_point))
    require(all(scale.shape == point.shape for scale, point in pairs), "a scale and its zero point have one shape")
    total = _accumulate(x, x_zero_point, w, w_zero_point, b, **attributes)
    multiplier = x_scale.item() * _by_map(w_scale, len(w), w.ndim - 2) / y_scale.item()
    steps = total * multiplier
    dtype, zero = node().output_dtype(), y_zero_point.item()

    def quantized(real: Array) -> Array:
        return np.asarray(np.clip(np.rint(real) + zero, *integer_range(dtype)).astype(dtype))

    slack = (np.abs(steps) + abs(zero)) * _RESCALING_ERROR
    _, exponent = np.frexp(multiplier)
    first_rounding = np.where(exponent < 0, np.ldexp(0.5, exponent), 0.0)  # in steps. Without a shift there is none
    sides = np.array([-1, 1])
    if node().narrow.values is not None and not np.all(np.frexp(multiplier)[0] == 0.5):
        # Those operations are narrow too, and may then miss by several steps.
        slack = slack + 4 * node().format.epsilon * np.minimum(np.abs(steps), _MOST_STEPS)
        sides = np.linspace(-1, 1, 2 * math.ceil(slack.max(initial=0.0)) + 1)
    return one_of(
        quantized(steps),
        *(reading(quantized(steps + side * slack)) for side in sides),
        *(method(quantized(steps + side * (slack + first_rounding))) for side in (-1, 1)),
    )
