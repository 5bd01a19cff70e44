"""Inputs for quantization by float8e8m0 scales that are too long to be literals."""

import numpy as np

from opconform.references.numbers import Array


def every_scale() -> Array:
    """What each bit pattern stands for, in order."""
    return np.append(np.ldexp(1.0, np.arange(-127, 128)), np.nan)


def multiples_of_every_scale() -> Array:
    """A column for each scale. Near the ends of float32's range it holds 1, so flushing subnormals changes nothing."""
    scale = every_scale()
    return np.where((scale >= 2.0**-124) & (scale <= 2.0**124), np.outer([0.25, 1, 8], scale), 1.0)
