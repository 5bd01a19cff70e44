"""Operators that give a tensor another shape: they regroup, reorder or repeat its axes."""

import math

import numpy as np

from opconform.references.alternatives import OneOf, either, one_of, reading
from opconform.references.context import checked_axis, require, unspecified
from opconform.references.layout import Indices, distinct_axes
from opconform.references.numbers import Array


def identity(x: Array | list[Array] | None) -> Array | list[Array] | None:
    return x


def reshape(data: Array, shape: Array, *, allowzero: int = 0) -> Array:
    sizes = [int(size) for size in shape]
    require(min(sizes, default=0) >= -1 and sizes.count(-1) <= 1, "at most one dimension is -1, and none is less")
    if not allowzero:
        require(0 not in sizes[data.ndim :], "a 0 copies a dimension that the input has")
        sizes = [data.shape[axis] if size == 0 else size for axis, size in enumerate(sizes)]
    if -1 in sizes:
        others = -math.prod(sizes)
        require(others != 0, "the other dimensions determine the one that is -1")
        sizes[sizes.index(-1)] = data.size // others
    require(math.prod(sizes) == data.size, "input and output have the same number of elements")
    return data.reshape(sizes)


def flatten(x: Array, *, axis: int) -> Array:
    require(-x.ndim <= axis <= x.ndim, "the axis lies in [-r, r]")
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def squeeze(data: Array, axes: Indices | None = None) -> Array:
    """Squeeze. Only an absent `axes` stands for all the axes of size 1. An empty one selects none."""
    if axes is None:
        return data.reshape([size for size in data.shape if size != 1])
    chosen = distinct_axes(axes, data.ndim)
    require(all(data.shape[axis] == 1 for axis in chosen), "a squeezed axis has the size 1")
    return data.reshape([size for axis, size in enumerate(data.shape) if axis not in chosen])


def squeeze_by_attribute(data: Array, *, axes: Indices | None = None) -> Array:
    unspecified(
        axes is not None and len(axes) == 0 and 1 in data.shape,
        "the text does not say whether an attribute that holds an empty list counts as provided",
        shape_too=True,
    )
    return squeeze(data, axes)


def unsqueeze(data: Array, axes: Indices) -> Array:
    """Unsqueeze. The axes are positions in the output."""
    axes = np.atleast_1d(axes)  # ONNX's own loop bodies give a scalar
    rank, sizes = data.ndim + len(axes), iter(data.shape)
    require(len(set(axes.tolist())) == len(axes), "axes holds no duplicate entries")
    inserted = {checked_axis(axis, rank) for axis in axes}
    require(len(inserted) == len(set(axes.tolist())), "no axis is named both from the front and from the back")
    return data.reshape([1 if axis in inserted else next(sizes) for axis in range(rank)])


def transpose(data: Array, *, perm: Indices | None = None) -> Array:
    order = list(reversed(range(data.ndim)) if perm is None else perm)
    require(sorted(order) == list(range(data.ndim)), "perm holds each axis once")
    return data.transpose(order)


def expand(x: Array, shape: Array) -> Array | OneOf:
    """The broadcast goes both ways, so `shape` may be shorter than the input's, or 1 where the input is not."""
    sizes = [int(size) for size in shape]
    require(min(sizes, default=0) >= 0, "a dimension is not negative")
    aligned = zip(reversed(x.shape), reversed(sizes), strict=False)
    require(all(a == b or 1 in (a, b) for a, b in aligned), "corresponding dimensions are equal, or one is 1")
    expanded = np.broadcast_to(x, np.broadcast_shapes(x.shape, sizes)).copy()
    if x.dtype.kind != "c":
        return expanded
    # The text likens it to a product with ones. In that, a part that is not finite makes NaN of the other.
    return one_of(expanded, reading(expanded * np.ones(expanded.shape)))


def tile(x: Array, repeats: Array) -> Array:
    require(len(repeats) == x.ndim and np.all(repeats >= 0), "there is a count of copies for each axis")
    return np.tile(x, repeats.tolist())


def depth_to_space(x: Array, *, blocksize: int, mode: str = "DCR") -> Array:
    require(blocksize > 0, "a block holds some elements")
    require(x.ndim == 4 and x.shape[1] % blocksize**2 == 0, "the input is [N, C, H, W], with whole blocks in C")
    batch, channels, height, width = x.shape
    depth = channels // blocksize**2
    if mode == "DCR":
        blocks = x.reshape(batch, blocksize, blocksize, depth, height, width).transpose(0, 3, 4, 1, 5, 2)
    else:
        blocks = x.reshape(batch, depth, blocksize, blocksize, height, width).transpose(0, 1, 4, 2, 5, 3)
    return blocks.reshape(batch, depth, height * blocksize, width * blocksize)


def space_to_depth(x: Array, *, blocksize: int, mode: str = "DCR") -> Array:
    """The reverse of DepthToSpace, as that operator's text says.

    DepthToSpace's default mode therefore fixes the order at opset 13, which opset 28 spells out.
    """
    require(blocksize > 0, "a block holds some elements")
    require(x.ndim == 4, "the input is [N, C, H, W]")
    batch, channels, height, width = x.shape
    require(height % blocksize == width % blocksize == 0, "H and W hold whole blocks")
    rows, columns = height // blocksize, width // blocksize
    blocks = x.reshape(batch, channels, rows, blocksize, columns, blocksize)
    moved = blocks.transpose((0, 3, 5, 1, 2, 4) if mode == "DCR" else (0, 1, 3, 5, 2, 4))
    return moved.reshape(batch, channels * blocksize**2, rows, columns)


def depth_to_space_1(x: Array, *, blocksize: int) -> OneOf:
    """Version 1 does not say how blocks and channels are ordered in the depth, and opset 11 knows two ways."""
    return either(depth_to_space(x, blocksize=blocksize), depth_to_space(x, blocksize=blocksize, mode="CRD"))


def space_to_depth_1(x: Array, *, blocksize: int) -> OneOf:
    return either(space_to_depth(x, blocksize=blocksize), space_to_depth(x, blocksize=blocksize, mode="CRD"))
