"""Long attributes and special inputs for the specs of ai.onnx.ml, and a checker for what exporters mean."""

import random
from typing import Any

import numpy as np

from opconform.references.context import demand
from opconform.references.numbers import Array, is_float


def _numbers(name: str, count: int, size: float, *, whole: bool = False) -> list[float]:
    """Numbers within ±size that follow from the name alone."""
    roll = random.Random(name).random
    drawn = ((2 * roll() - 1) * size for _ in range(count))
    return [float(round(each)) if whole else each for each in drawn]


def _labels(count: int) -> list[int]:
    return [(10 + at) * (-1) ** at for at in range(count)]


def linear_weights(*, features: int, results: int, size: float = 1.0, whole: bool = False) -> dict[str, Any]:
    return {
        "coefficients": _numbers("coefficients", features * results, size, whole=whole),
        "intercepts": _numbers("intercepts", results, size, whole=whole),
    }


def linear_classes(*, results: int, **keywords: Any) -> dict[str, Any]:
    return linear_weights(results=results, **keywords) | {"classlabels_ints": _labels(results)}


def support_vectors(*, features: int, vectors: int, size: float = 1.0, whole: bool = False) -> dict[str, Any]:
    """SVMRegressor's model. `size` is that of the coefficients."""
    return {
        "support_vectors": _numbers("vectors", features * vectors, 2, whole=whole),
        "coefficients": _numbers("coefficients", vectors, size, whole=whole),
        "n_supports": vectors,
    }


def support_classes(*, features: int, counts: list[int], probabilities: bool = False) -> dict[str, Any]:
    """SVMClassifier's model, with so many vectors for each class."""
    pairs = len(counts) * (len(counts) - 1) // 2
    calibration = {"prob_a": [-1 - abs(each) for each in _numbers("a", pairs, 1)], "prob_b": _numbers("b", pairs, 0.5)}
    return {
        "support_vectors": _numbers("vectors", features * sum(counts), 2),
        "coefficients": _numbers("coefficients", (len(counts) - 1) * sum(counts), 1),
        "rho": _numbers("rho", pairs, 0.5),
        "vectors_per_class": counts,
        "classlabels_ints": _labels(len(counts)),
    } | (calibration if probabilities else {})


def lists(*, count: int, **kinds: str) -> dict[str, Any]:
    """Lists of `count` distinct items, in no order. Each keyword names an attribute, with the kind of its items.

    `integers` are 0 to count - 1, `numerals` the same as text, and `floats` lie within ±2.
    """
    made: dict[str, Any] = {}
    for name, kind in kinds.items():
        floats = _numbers(name, count, 2)
        order = np.argsort(floats).tolist()
        made[name] = {"floats": floats, "integers": order, "numerals": [*map(str, order)]}[kind]
    return made


def whole_numerals(shape: tuple[int, ...] = (6,)) -> Array:
    """Strings that are plainly whole numbers."""
    numbers = np.resize([42, -7, 0, 1000, 16777217, 3], shape)
    return numbers.astype(str).astype(object)


def decimal_numerals() -> Array:
    return np.array(["3.14", "-0.5", "1e-5", "1E8", "1000", "0.1"], object)


def as_exporters_mean(got: tuple[Array, ...], expected: tuple[Array, ...], *_inputs: Any) -> None:
    """Admits only the first of several readings, which is the one that exporters rely on. It is for advisory cases."""
    for theirs, ours in zip(got, expected, strict=True):
        same = np.isclose(theirs, ours, rtol=1e-3, atol=1e-3) if is_float(ours.dtype) else theirs == ours
        demand(same.all(), f"{same.size - same.sum()} of {same.size} elements are not what exporters mean")
