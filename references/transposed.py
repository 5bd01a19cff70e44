"""ConvTranspose and Col2Im: a window slides over the output, and each of its positions adds a block to it."""

import math
from typing import Any

import numpy as np

from opconform.references._shared.complex_parts import by_parts
from opconform.references._shared.folds import integer_sum
from opconform.references._shared.windows import (
    Ints,
    WindowAxis,
    flat_places,
    overlap_add,
    require_steps,
    split_padding,
    window_axes,
    window_coordinates,
    window_places,
)
from opconform.references.alternatives import OneOf
from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate, sum_of_products
from opconform.references.fast_convolution import with_fast_methods
from opconform.references.nn import bounded
from opconform.references.numbers import Array


def _full_axes(
    x: Array, w: Array, *, kernel_shape: Ints | None = None, strides: Ints | None = None, dilations: Ints | None = None
) -> list[WindowAxis]:
    """The axes of the output before any padding: just long enough for one position for each element of x."""
    rank = x.ndim - 2
    require(kernel_shape is None or tuple(kernel_shape) == w.shape[2:], "kernel_shape is that of W")
    require_steps(strides or (), dilations or ())
    along = zip(x.shape[2:], w.shape[2:], strides or [1] * rank, dilations or [1] * rank, strict=True)
    return [WindowAxis(s * (n - 1) + (k - 1) * d + 1, k, s, d, before=0, after=0) for n, k, s, d in along]


def _kept(
    axis: WindowAxis, extra: int, wanted: int | None, auto_pad: str, pads: tuple[int, int], version: int
) -> range:
    """The part of a full axis that becomes the output, after `extra` elements of output_padding have lengthened it."""
    require(extra < max(axis.stride, axis.dilation), "output_padding is less than the stride or the dilation")
    unspecified(
        extra >= axis.stride, "output_padding must be less than the 'stride/dilation', which may mean either or both"
    )
    if wanted is not None and auto_pad.startswith("SAME"):
        unspecified(
            wanted != axis.positions * (axis.stride if version >= 11 else 1),
            "SAME and output_shape each set the size of the output, and here they differ",
            shape_too=True,
        )
    elif auto_pad.startswith("SAME"):
        wanted = axis.positions * axis.stride
        unspecified(
            version < 11 and axis.stride > 1,
            "before opset 11, SAME keeps the input's size in the text, while shape inference multiplies it",
            shape_too=True,
        )
        unspecified(
            max(axis.span, axis.stride) + extra != axis.span,
            "SAME gives input * stride in the text, and shape inference differs with output_padding or a short kernel",
            shape_too=True,
        )
    if wanted is None:
        return range(pads[0], axis.size + extra - pads[1])
    total = axis.size + extra - wanted
    # The operator's example asks for one element more, within a stride, and gets it at the end.
    is_as_in_example = total == -1 and extra + 1 < axis.stride and auto_pad == "NOTSET"
    unspecified(
        total < 0 and not is_as_in_example,
        "this output needs less than no padding, and ONNX does not say at which end it then grows",
    )
    unspecified(
        version < 11 and total % 2 == 1,
        "before opset 11, the equations and the description of auto_pad put an odd pad at opposite ends",
    )
    before, _ = split_padding(max(total, 0), odd_at_end=(auto_pad == "SAME_UPPER") == (version >= 11))
    return range(before, before + wanted)


def _conv_transpose(
    x: Array,
    w: Array,
    b: Array | None,
    version: int,
    *,
    auto_pad: str,
    group: int,
    output_padding: Ints | None = None,
    output_shape: Ints | None = None,
    pads: Ints | None = None,
    **geometry: Any,
) -> Estimate | OneOf:
    batch, channels, rank, maps = x.shape[0], x.shape[1], x.ndim - 2, w.shape[1] * group
    require(channels == w.shape[0] and channels % group == 0, "W has a filter a channel, and the groups divide them")
    require(pads is None or auto_pad == "NOTSET", "pads cannot be used with auto_pad")
    require(b is None or b.shape == (maps,), "B has a value for each map")
    unspecified(0 in x.shape[2:], "the text does not say that an image with no pixels may grow into one that has some")
    axes, pads, extra = _full_axes(x, w, **geometry), pads or [0] * 2 * rank, output_padding or [0] * rank
    kept = [
        _kept(axis, extra[i], output_shape[i] if output_shape else None, auto_pad, (pads[i], pads[rank + i]), version)
        for i, axis in enumerate(axes)
    ]
    require(all(kept), "the pads leave some output")
    sizes = [len(each) for each in kept]
    places = flat_places(window_coordinates(axes) - np.reshape([each.start for each in kept], (rank, 1, 1)), sizes)
    positions, kernel = places.shape

    def convolve(x: Array, w: Array, bias: Array) -> Array:
        filters = w.reshape(group, channels // group, w.shape[1] * kernel)
        blocks = filters.swapaxes(1, 2) @ x.reshape(batch, group, channels // group, positions)
        image = overlap_add(blocks.reshape(batch, maps, kernel, positions), places, sizes)
        return np.asarray(image + bias.reshape(maps, *[1] * rank))

    y = bounded(convolve, x, w, np.zeros(maps) if b is None else b, channels // group * kernel)
    for axis, added in enumerate(extra, start=2):
        unspecified(
            version < 11 and np.take(y.value, range(-added, 0), axis=axis).any(),
            "before opset 11, output_padding is called zero-padding, and also the adjustment that holds results",
        )
    if any(axis.span != axis.kernel for axis in axes):
        return y
    # With zeros put between the input's elements, any stride is a convolution that the fast methods serve.
    filters = w.reshape(group, channels // group, *w.shape[1:]).swapaxes(1, 2)
    return with_fast_methods(y, x, filters.reshape(maps, channels // group, *w.shape[2:]), group)


def conv_transpose(x: Array, w: Array, b: Array | None = None, **attributes: Any) -> Estimate | OneOf:
    return _conv_transpose(x, w, b, 11, **attributes)


def conv_transpose_1(x: Array, w: Array, b: Array | None = None, **attributes: Any) -> Estimate | OneOf:
    return _conv_transpose(x, w, b, 1, **attributes)


def col2im(columns: Array, image_shape: Array, block_shape: Array, **geometry: Any) -> Estimate | Array:
    """Col2Im. As in PyTorch's fold, to which the text refers, blocks add up where they overlap."""
    sizes, block = image_shape.tolist(), block_shape.tolist()
    require(len(sizes) >= 2, "the image has at least two axes")
    places = window_places(window_axes(sizes, block, **geometry))
    batch, rows, count = columns.shape
    require(count == len(places) and rows % math.prod(block) == 0, "the input is [N, C * block size, blocks]")

    def fold(x: Array) -> Array:
        return overlap_add(x.reshape(batch, rows // math.prod(block), math.prod(block), count), places, sizes)

    if columns.dtype.kind in "fc":
        return by_parts(lambda part: sum_of_products(fold, part), columns)
    if columns.dtype.kind == "O":
        is_copy = fold(np.ones(columns.shape, dtype=np.int64)) == 1
        unspecified(not is_copy.all(), "ONNX does not say what several strings, or none, add up to")
        return np.where(is_copy, columns.take(fold(np.arange(columns.size).reshape(columns.shape)) * is_copy), "")
    if columns.dtype.kind == "b":
        total = fold(columns.astype(np.int64))
        unspecified(total > 1, "ONNX does not say what true and true add up to")
        return total > 0
    return integer_sum(fold, columns)
