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
    """Rows, columns and channels all differ, so any mix-up shows. The first pixel is the brightest."""
    y, x, c = np.indices((height, width, channels))
    mixed = 37 * x + 101 * y + 83 * c + 7 * x * y + 11 * x * x * (c + 1) + 29 * y * y
    return np.where(x + y == 0, levels - 1, mixed % 257 % levels).astype(np.uint8)


def stripes(height: int, width: int, *, levels: int = 256) -> Array:
    """One channel, with runs of three for a compressor to find."""
    return noise(height, width, 1, levels=levels)[:, np.arange(width) // 3]


def palette(size: int) -> Array:
    return np.asarray(noise(2, size)[1])


def waves(height: int, width: int, channels: int = 3) -> Array:
    """Triangle waves, smooth enough for JPEG to keep, with colours that change from one pixel to the next."""
    y, x, c = np.indices((height, width, channels))
    phase = x * (19 + 14 * c) + y * (41 - 17 * c) + 120 * c
    return np.asarray(np.abs(phase % 510 - 255), dtype=np.uint8)


def flat(height: int, width: int) -> Array:
    return np.full((height, width, 3), (200, 110, 60), dtype=np.uint8)


def chroma_steps(height: int, width: int) -> Array:
    """YCbCr in flat squares of 16. Neighbours' chroma differs by 2 modulo 4, so upsampling it meets halves."""
    y, x = np.indices((height, width)) // 16
    blue, red = 96 + (22 * x + 38 * y) % 68, 160 - (30 * x + 18 * y) % 64
    return np.stack([np.full_like(x, 128), blue, red], axis=-1).astype(np.uint8)
