"""Dropout, where it is not random: in inference mode, and in training with a ratio of 0."""

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.numbers import Array


def dropout(
    data: Array, ratio: Array | None = None, training_mode: Array | None = None, *, seed: int | None = None
) -> tuple[Array, Array]:
    """Nothing is dropped or scaled, so the mask is all ones and the seed has no effect."""
    require(ratio is None or (ratio.ndim == 0 and 0 <= ratio < 1), "the ratio is a scalar in [0, 1)")
    is_training = training_mode is not None and bool(training_mode)
    unspecified(is_training and (ratio is None or ratio != 0), "in training, the dropped elements are chosen at random")
    return data, np.ones(data.shape, dtype=bool)


def dropout_in_test_mode(data: Array, *, ratio: float) -> tuple[Array, Array]:
    """Before opset 12 a model cannot ask for training, and "during testing nothing needs to be done"."""
    has_mask = node().output_dtypes[1] is not None
    unspecified(has_mask, "before opset 12, the text does not say what the mask holds in test mode")
    return dropout(data, np.asarray(ratio))
