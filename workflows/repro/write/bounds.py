"""The comparator's rule for one answer, as plain arrays that a script can apply without the suite."""

import numpy as np

from opconform.harness.boards.model_names import ModelNames
from opconform.oracle.answer import Expected
from opconform.oracle.compare import right_if_flushed
from opconform.oracle.compare_values import judge
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Accuracy
from opconform.oracle.solution import can_flush
from opconform.references.numbers import Array, float_format, is_float

SPECIALS = (0.0, -0.0, np.inf, -np.inf, np.nan)


def bounds_of(case: ConcreteCase, accuracy: Accuracy) -> dict[str, Array]:
    """The arrays of `bounds.npz`, each named as in `Y.centres`, where Y is the tensor's name in the model.

    For each float tensor: `centres` and `radii` of what is right, and whether each of the SPECIALS is.
    For any other tensor that has several right answers: `answers`, all of them.
    """
    solution, in_model, found = case.solution, ModelNames.of(case), dict[str, Array]()
    flushed_answer = solution.flushed_answer if accuracy.flush_subnormals else None
    for own_name, expected in solution.answer.outputs.items():
        name = in_model(own_name)
        flushed = flushed_answer.outputs.get(own_name) if flushed_answer else None
        if expected.dtype.kind == "c":  # the comparator reads no second answer for these
            expected, flushed = expected.in_parts(), None
        if is_float(expected.dtype):
            flushed = flushed if flushed is not None and flushed.value.shape == expected.value.shape else None
            with np.errstate(all="ignore"):
                found |= {f"{name}.{key}": x for key, x in _rule(expected, flushed, accuracy).items()}
        elif expected.alternatives:
            # numpy can save neither objects, nor types of 2 and 4 bits.
            wide = str if expected.dtype.kind == "O" else np.uint64 if expected.dtype == np.uint64 else np.int64
            found[f"{name}.answers"] = np.stack([each.value for each in accuracy.answers(expected)]).astype(wide)
    return found


def _rule(expected: Expected, flushed: Expected | None, accuracy: Accuracy) -> dict[str, Array]:
    """The arrays of one float tensor. `flushed` is its answer if subnormal inputs are read as zero."""
    shape = expected.value.shape

    def filled(number: float) -> Array:
        return np.full(shape, number).astype(expected.dtype)

    def is_right(number: float) -> Array:
        right = judge(expected, filled(number), accuracy).ok
        if accuracy.flush_subnormals:
            right = right | right_if_flushed(expected, flushed, filled(number), accuracy)
        return right

    ranges: list[tuple[Array | float, Array | float]] = []
    for answer in (each for first in filter(None, (expected, flushed)) for each in accuracy.answers(first)):
        ranges.append((np.where(np.isfinite(answer.value), answer.value, np.nan), accuracy.bound(answer)))
        ranges.append((answer.array.astype(np.float64), 0.0))
    if flushed is not None and can_flush(expected.dtype):  # where it may give a zero, any subnormal is read as one
        form = float_format(expected.dtype)
        for zero in (0.0, -0.0):
            centre = np.where(judge(flushed, filled(zero), accuracy).ok, np.copysign(form.tiny / 2, zero), np.nan)
            ranges.append((centre, form.tiny / 2 - form.tiny * form.epsilon))
    return {
        "centres": np.stack([np.broadcast_to(centre, shape) for centre, _ in ranges]),
        "radii": np.stack([np.broadcast_to(radius, shape) for _, radius in ranges]),
        "specials": np.stack([is_right(number) for number in SPECIALS]),
    }
