"""Tests of a value. The comparisons and the boolean operators are numpy's own, which follow IEEE 754."""

import numpy as np

from opconform.references.numbers import Array


def is_inf(x: Array, *, detect_negative: int = 1, detect_positive: int = 1) -> Array:
    return np.asarray((np.isposinf(x) & bool(detect_positive)) | (np.isneginf(x) & bool(detect_negative)))
