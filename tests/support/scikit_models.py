"""Models that scikit-learn has fitted, and that skl2onnx has converted."""

import warnings

import numpy as np
import skl2onnx

_RANDOM = np.random.default_rng(0)
TRAINING, UNSEEN = (np.round(_RANDOM.normal(size=(rows, 5)) * 4).astype(np.float32) / 4 for rows in (90, 40))
NUMBERS = TRAINING @ [1, -2, 0.5, 0, 1] + np.sin(3 * TRAINING[:, 0])
CLASSES = {
    "two": np.where(NUMBERS > 0, 7, -4),
    "four": np.array([3, 11, -5, 8])[np.digitize(NUMBERS, [-2, 0, 2])],
    "words": np.array(["cat", "dog", "émeu"])[np.digitize(NUMBERS, [-1, 1])],
}


def converted(estimator, x, y=None, *, types=None, **options):
    """Fits the estimator, and returns its ONNX model."""
    with warnings.catch_warnings(action="ignore"):
        estimator.fit(x, y)
        given = {"initial_types": types} if types else {"X": x[:1]}
        return skl2onnx.to_onnx(estimator, **given, options=options or None, target_opset={"": 18, "ai.onnx.ml": 3})
