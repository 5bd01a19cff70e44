"""Inputs for a spec's `made_by` that can be made in any shape, so that a model can be called again at other sizes."""

import numpy as np

from opconform.references.context import require
from opconform.references.numbers import Array

_LONGEST_HEADER = 14  # bytes, of a picture that is one row of at most 9,999 pixels


def window_indices(shape: tuple[int, ...] = (2, 3, 4, 5)) -> Array:
    """What a MaxPool over windows of 2 by 2, with a stride of 2, might return as its indices."""
    require(len(shape) == 4, "the images have two axes")
    batch, channel, row, column = np.indices(shape)
    corner = (batch + 2 * channel + 3 * row + column) % 4
    place = batch, channel, 2 * row + corner // 2, 2 * column + corner % 2
    return np.asarray(np.ravel_multi_index(place, (*shape[:2], 2 * shape[2], 2 * shape[3])))


def ppm_of_one_row(shape: tuple[int, ...] = (36,)) -> Array:
    """A binary PPM file of so many bytes. Blanks in its header take up those that make no whole pixel."""
    (length,) = shape
    width = (length - _LONGEST_HEADER) // 3
    require(0 < width < 10_000, "the header has room for the width")
    header = b"P6" + f"{width} 1\n255\n".encode().rjust(length - 3 * width - 2)
    return np.frombuffer(header + bytes((length + 37 * at) % 256 for at in range(3 * width)), dtype=np.uint8)
