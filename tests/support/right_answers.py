"""Reading the several right answers that a reference gives."""

import numpy as np


def right_answers(answer, *, methods=False):
    """For each element of the one output, the set of its right values. NaN is given as "nan", so that sets compare."""
    assert not answer.unspecified
    (first,) = answer.outputs.values()
    admitted = [first, *(each for each in first.alternatives if methods or not each.is_method)]
    values = np.stack([each.array.astype(np.float64).ravel() for each in admitted], axis=-1)
    return [{"nan" if np.isnan(value) else value for value in row} for row in values.tolist()]
