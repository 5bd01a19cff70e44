"""What an image stream holds, and the formulas from which the suite's pictures come."""

from dataclasses import dataclass

import numpy as np

from opconform.references.numbers import Array


@dataclass(frozen=True)
class Picture:
    """Grey or RGB levels, shaped [height, width, channels]."""

    pixels: Array
    limits: tuple[Array, Array] | None = None  # of a lossy format: the lowest and the highest right level
    undecided: str = ""  # why ONNX does not decide the levels
    luma: tuple[Array, Array] | None = None  # of a JPEG: the limits of the grey levels that the stream itself holds


def noise(height: int, width: int, channels: int = 3, *, levels: int = 256) -> Array:
    """A picture whose rows, columns and channels all differ, so that any mix-up shows. Its first pixel is brightest."""
    y, x, c = np.indices((height, width, channels))
    mixed = 37 * x + 101 * y + 83 * c + 7 * x * y + 11 * x * x * (c + 1) + 29 * y * y
    return np.where(x + y == 0, levels - 1, mixed % 257 % levels).astype(np.uint8)


def stripes(height: int, width: int, *, levels: int = 256) -> Array:
    """A picture of one channel, with runs of three equal pixels for a compressor to find."""
    return noise(height, width, 1, levels=levels)[:, np.arange(width) // 3]


def indexed(depth: int) -> Array:
    """Stripes in the colours of a palette that has an index of `depth` bits."""
    palette = noise(2, 2**depth)[1]
    return np.asarray(palette[stripes(5, 11, levels=2**depth)[..., 0]])


def flat(height: int, width: int) -> Array:
    return np.full((height, width, 3), (200, 110, 60), dtype=np.uint8)
