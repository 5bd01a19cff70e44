"""What Winograd's and the FFT's convolutions may give: more rounding than a direct sum, and a NaN that spreads.

Both transform the image and the filter, multiply them point by point, add up the channels, and transform back. An
output's error therefore follows from all the pixels of its tile, and whole numbers no longer add up exactly.

The worst case of that is wide enough to pass garbage. So roundings are taken as independent and added in squares,
with every pixel as large as its channel's largest, and every output at the worst place in its tile. A profile's factor
of 2 then lies about five standard deviations out even for such an image.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from opconform.references.alternatives import OneOf, method, one_of
from opconform.references.context import node
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array, float_format

_POINTS = (0, 1, -1, 2, -2, 0.5, -0.5)  # a tile of n pixels takes the first n - 1, and the point at infinity
_TILES = (4, 6, 8)  # with a kernel of 3, these are F(2, 3), F(4, 3) and F(6, 3)
_KERNELS = ({3}, {5}, {7})
_TRANSFORM_ROUNDINGS = 12  # about two along each of two axes, in each of the three transforms
_MOST_LOST = 0.05  # a tile that magnifies a type's epsilon beyond this is no sound method in that type


def _powers(tile: int, count: int) -> Array:
    """The matrix that evaluates a polynomial with `count` coefficients at a tile's points."""
    return np.vstack([np.vander(_POINTS[: tile - 1], count, increasing=True), np.eye(count)[-1]])


@cache
def winograd_gain(tile: int, kernel: int) -> float:
    """How much Winograd's method magnifies rounding along one axis, at the worst place in a tile.

    That is how many times larger than an output the products are that add up to it.
    """
    image = np.linalg.norm(np.linalg.inv(_powers(tile, tile)), axis=0)
    weights = np.linalg.norm(_powers(tile, kernel), axis=1)
    products = _powers(tile, tile - kernel + 1) * (image * weights)[:, None]
    return float(np.linalg.norm(products, axis=0).max() / math.sqrt(kernel))


def _epsilon() -> float:
    """That of the transformed tiles, which are the factors that a matrix unit gets."""
    return max(form.epsilon for form in (node().format, node().product_format) if form)


def _largest_gain(kernel: Sequence[int]) -> float:
    """The largest gain among the tiles that are sound in the node's type, or zero if Winograd does not apply."""
    extents = [extent for extent in kernel if extent > 1]
    if set(extents) not in _KERNELS:
        return 0.0
    gains = [winograd_gain(tile, extents[0]) ** len(extents) for tile in _TILES if tile > extents[0]]
    return max((gain for gain in gains if gain * _epsilon() <= _MOST_LOST), default=0.0)


def _norm(x: Array) -> Array:
    """Along the last axis. Only the squares of a float64 node can leave the range, and avoiding them is slow."""
    return np.asarray(np.hypot.reduce(x, axis=-1) if node().format.bits == 64 else np.linalg.norm(x, axis=-1))


def with_fast_methods(y: Estimate, x: Array, filters: Array, group: int) -> Estimate | OneOf:
    """A convolution's result, with what the fast methods may give. `filters` is [M, C / group, *kernel].

    A NaN or an infinity in an image or a filter may turn to NaN any output that the two share. It cannot vanish.
    """
    (maps, channels, *kernel), batch = filters.shape, len(x)
    if math.prod(kernel) == 1 or not x.size or not y.value.size:
        return y
    images, weights = x.reshape(batch, group, channels, -1), filters.reshape(group, maps // group, channels, -1)
    by_map = (batch, maps, *[1] * len(kernel))
    peaks, norms = np.abs(finite_part(images)).max(axis=-1), _norm(finite_part(weights))
    scale = _norm(peaks[:, :, None] * norms).reshape(by_map)
    # An image's mean gathers at one point of its transform, whose rounding is that of the largest output.
    largest = np.abs(finite_part(y.value)).reshape(batch, maps, -1).max(axis=-1).reshape(by_map)

    def error_of(gain: float, roundings: float, epsilon: float) -> Array:
        return np.asarray(np.hypot(gain * scale, largest) * math.sqrt(roundings + channels / 2) * epsilon / 2)

    # Each stage of the three FFTs rounds twice, in float32 or wider.
    stages = sum(math.log2(size + extent) for size, extent in zip(y.shape[2:], kernel, strict=True))
    error = error_of(1, 6 * stages, min(node().format.epsilon, float_format(np.dtype(np.float32)).epsilon))
    if gain := _largest_gain(kernel):
        error = np.maximum(error, error_of(gain, _TRANSFORM_ROUNDINGS, _epsilon()))
    is_finite = np.expand_dims(np.isfinite(images).all(axis=(2, 3)), 2) & np.isfinite(weights).all(axis=(2, 3))
    return one_of(y, method(Estimate(y.value, error), error > y.error), method(np.nan, ~is_finite.reshape(by_map)))
