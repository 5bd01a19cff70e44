"""Inputs for quantization by float8e8m0 scales that are too long to be literals."""

import numpy as np

from opconform.references.numbers import Array


def every_scale() -> Array:
    """The value of each of float8e8m0's 256 bit patterns, in order."""
    return np.append(np.ldexp(1.0, np.arange(-127, 128)), np.nan)


def multiples_of_every_scale() -> Array:
    """A column of inputs for each scale.

    Near the ends of float32's range the column holds 1, so that flushing subnormals changes nothing.
    """
    scale = every_scale()
    return np.where((scale >= 2.0**-124) & (scale <= 2.0**124), np.outer([0.25, 1, 8], scale), 1.0)
