"""The pixels of a JPEG stream, and the range in which a sound decoder's lie.

JPEG leaves the arithmetic of decoding open. Each stage here works on three layers: the lowest level that a decoder may
hold, the ideal one, and the highest.

- The inverse DCT may be `_IDCT_SLACK` levels out. A block that is flat at a whole level has nothing to round.
- Chroma is upsampled along one axis exactly as ONNX's text says, halves included. The text gives no order for two axes,
  nor says whether each rounds, so there the result may be a level out. Nor does it say what lies past an edge.
- The conversion to RGB may be a level out, for coefficients in fixed point and for truncation.
"""

import numpy as np
from scipy.fft import idctn

from opconform.references._formats.jpeg_stream import Component, read_frame
from opconform.references._formats.pictures import Picture
from opconform.references.context import OutOfReach
from opconform.references.numbers import Array

_IDCT_SLACK = 3  # on the suite's streams, libjpeg-turbo's accurate transform is one level out, and its fast one three
_OUTWARD = np.array([-1, 0, 1]).reshape(3, 1, 1)
_RGB_FROM_YCBCR = np.array([[1, 0, 1.402], [1, -0.344136, -0.714136], [1, 1.772, 0]])


def decode(encoded: bytes) -> Picture:
    """Decodes a baseline stream of one component, which is grey, or of three, which are YCbCr."""
    height, width, components = read_frame(encoded)
    if len(components) not in (1, 3) or any(max(each.factors) > 2 for each in components):
        raise OutOfReach("the reference reads only grey and YCbCr JPEG, subsampled by at most 2")
    layers = np.stack([_at_full_size(each, height, width) for each in components], axis=-1)
    low, ideal, high = np.clip(_rgb(layers) if len(components) == 3 else layers, 0, 255).astype(np.uint8)
    darkest, _, brightest = np.clip(layers[..., :1], 0, 255).astype(np.uint8)
    return Picture(ideal, (low, high), luma=(darkest, brightest))


def _samples(blocks: Array) -> Array:
    """The lowest, the ideal and the highest levels that the inverse DCT may make of a component's blocks."""
    is_exact = (np.count_nonzero(blocks, axis=(2, 3)) == (blocks[..., 0, 0] != 0)) & (blocks[..., 0, 0] % 8 == 0)
    slack = np.kron(~is_exact, np.full((8, 8), _IDCT_SLACK))
    levels = idctn(blocks, axes=(2, 3), norm="ortho").swapaxes(1, 2).reshape(slack.shape) + 128
    # The first rounding removes the transform's own noise, so that a half goes the same way on every machine.
    return np.asarray(np.clip(np.rint(levels.round(6)) + _OUTWARD * slack, 0, 255))


def _at_full_size(component: Component, height: int, width: int) -> Array:
    layers, both = _samples(component.blocks), component.factors == (2, 2)
    for axis, factor, size in zip((1, 2), component.factors, (height, width), strict=True):
        if factor == 2:
            layers = _doubled(layers.swapaxes(axis, 2), -(-size // 2), rounded=not both).swapaxes(axis, 2)
    if both:
        layers = np.stack([np.ceil(layers[0] - 1), np.rint(layers[1]), np.floor(layers[2] + 1)])
    return layers[:, :height, :width]


def _doubled(layers: Array, count: int, *, rounded: bool) -> Array:
    """Upsamples the first `count` samples along the last axis by 2. Any later samples only fill up their block."""
    b = layers[..., :count]
    before = _past_edge(b[..., 0], b[..., min(1, count - 1)], b[..., 0])
    after = _past_edge(b[..., -1], b[..., max(count - 2, 0)], layers[..., min(count, layers.shape[-1] - 1)])
    padded = np.concatenate([before[..., None], b, after[..., None]], axis=-1)
    b0, b1 = (padded[..., :-2] + 3 * b) / 4, (3 * b + padded[..., 2:]) / 4
    pairs = (np.ceil(b0 - 0.5), np.floor(b1 + 0.5)) if rounded else (b0, b1)
    return np.stack(pairs, axis=-1).reshape(*b.shape[:-1], -1)


def _past_edge(edge: Array, inner: Array, filler: Array) -> Array:
    """The sample just past an edge. Ideally the edge repeats, but a decoder may mirror, extrapolate or read on."""
    choices = np.concatenate([edge, inner, 2 * edge - inner[::-1], filler])
    return np.stack([choices.min(axis=0), edge[1], choices.max(axis=0)])


def _rgb(layers: Array) -> Array:
    centred = layers - [0, 128, 128]
    rising, falling = np.maximum(_RGB_FROM_YCBCR, 0), np.minimum(_RGB_FROM_YCBCR, 0)
    return np.asarray(np.rint((centred @ rising.T + centred[::-1] @ falling.T).round(6)) + _OUTWARD[..., None])
