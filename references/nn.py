"""Conv, and the parts of it that the other convolutions share."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from opconform.references._shared.windows import Ints, WindowAxis, taps, window_axes
from opconform.references.alternatives import OneOf
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, factor_error, is_sparse, is_whole, magnitudes, summation_error
from opconform.references.fast_convolution import with_fast_methods
from opconform.references.numbers import Array


def correlate(x: Array, w: Array, bias: Array, axes: list[WindowAxis], group: int) -> Array:
    batch, maps, positions = x.shape[0], w.shape[0], [axis.positions for axis in axes]
    y = np.zeros((batch, group, maps // group, math.prod(positions)))
    for offset, under in taps(x, axes):
        weights = w[offset].reshape(group, maps // group, w.shape[1])
        y += np.ascontiguousarray(weights) @ under.reshape(batch, group, w.shape[1], y.shape[-1])
    return np.asarray(y.reshape(batch, maps, *positions) + bias.reshape(maps, *[1] * len(axes)))


def convolution_axes(
    x: Array, w: Array, group: int, *, auto_pad: str = "NOTSET", kernel_shape: Ints | None = None, **geometry: Any
) -> list[WindowAxis]:
    require(x.shape[1] == w.shape[1] * group and w.shape[0] % group == 0, "the groups divide channels and maps")
    require(kernel_shape is None or tuple(kernel_shape) == w.shape[2:], "kernel_shape is that of W")
    axes = window_axes(x.shape[2:], w.shape[2:], auto_pad=auto_pad, **geometry)
    if auto_pad.startswith("SAME"):
        unspecified(
            any((axis.positions - 1) * axis.stride + axis.span < axis.size - 1 for axis in axes),
            "a stride this long needs less than no padding, and ONNX does not say whether the input is then cropped",
        )
    return axes


def bounded(convolve: Callable[[Array, Array, Array], Array], x: Array, w: Array, bias: Array, terms: int) -> Estimate:
    """A convolution's result with its bound, where each output adds up `terms` products and a bias."""
    size = convolve(magnitudes(x), magnitudes(w), magnitudes(bias))
    count: Array | int = terms
    if is_sparse(x) or is_sparse(w):
        count = convolve((x != 0).astype(np.float64), (w != 0).astype(np.float64), np.zeros(bias.shape))
    error = summation_error(size, count + 1, whole=is_whole(x, w, bias))
    if node().product_format:
        of_x, of_w, nothing = np.asarray(factor_error(x)), np.asarray(factor_error(w)), np.zeros(bias.shape)
        error = error + convolve(of_x, magnitudes(w), nothing) + convolve(magnitudes(x), of_w, nothing)
    return Estimate(convolve(x, w, bias), error)


def conv(x: Array, w: Array, b: Array | None = None, *, group: int = 1, **geometry: Any) -> Estimate | OneOf:
    """Conv. Winograd's and the FFT's errors are admitted only where every stride and every dilation is 1."""
    axes = convolution_axes(x, w, group, **geometry)
    bias = np.zeros(w.shape[0]) if b is None else b
    require(bias.shape == w.shape[:1], "B has a value for each map")
    y = bounded(partial(correlate, axes=axes, group=group), x, w, bias, math.prod(w.shape[1:]))
    is_dense = all(axis.stride == 1 and axis.span == axis.kernel for axis in axes)
    return with_fast_methods(y, x, w, group) if is_dense else y


def conv_1(x: Array, w: Array, b: Array | None = None, **attributes: Any) -> Estimate | OneOf:
    unspecified(
        attributes["auto_pad"].startswith("SAME") and max(attributes.get("strides", [1])) > 1,
        "before opset 11, SAME keeps the input's size in the text, while shape inference divides it by the stride",
        shape_too=True,
    )
    return conv(x, w, b, **attributes)
