"""The comparator's rule for the elements of one tensor."""

from typing import NamedTuple

import numpy as np

from opconform.oracle.answer import Expected
from opconform.oracle.profiles import Accuracy
from opconform.references.numbers import Array, float_format, is_float, round_to


class Judged(NamedTuple):
    """For each element: whether it passes, how far it is from its answer, and how far it may be."""

    ok: Array
    distance: Array
    bound: Array


def judge(expected: Expected, got: Array, accuracy: Accuracy) -> Judged:
    """Judges each element. One that passes by an alternative alone is measured against that alternative."""
    first, *others = accuracy.answers(expected)
    judged = _against(first, got, accuracy)
    for other in others:
        if judged.ok.all():
            break
        again = _against(other, got, accuracy)
        rescued = again.ok & ~judged.ok
        judged = Judged(*(np.where(rescued, new, old) for new, old in zip(again, judged, strict=True)))
    return judged


def _against(expected: Expected, got: Array, accuracy: Accuracy) -> Judged:
    if not is_float(expected.dtype):
        if np.any(expected.error):
            apart, bound = np.abs(got.astype(np.float64) - expected.value.astype(np.float64)), expected.error
            ok = (got == expected.value) | ((apart <= bound) & (bound > 0))
            return Judged(np.asarray(ok), apart, np.broadcast_to(bound, got.shape))
        nothing = np.zeros(got.shape)
        return Judged(np.asarray(got == expected.value), nothing, nothing)
    form, bound = float_format(expected.dtype), accuracy.bound(expected)
    value, wide = expected.value, got.astype(np.float64)
    rounded = expected.array.astype(np.float64)
    same = (wide == rounded) | (np.isnan(wide) & np.isnan(value))
    # An infinity stands for every number from the first that rounds to it.
    to_overflow = (form.max - value * np.sign(wide)) + form.max * form.epsilon / (4 - 2 * form.epsilon)  # half a step
    distance = np.where(np.isinf(wide), np.maximum(to_overflow, 0.0), np.abs(wide - value))
    distance = np.where(np.isfinite(value) & ~np.isnan(wide), distance, np.where(same, 0.0, np.inf))
    ok = same | ((distance <= bound) & np.isfinite(value) & ~np.isnan(wide))
    if expected.grid is not None:
        ok &= (round_to(wide, expected.grid).astype(np.float64) == wide) | np.isnan(wide)
    sign_counts = (value == 0) & (wide == 0) & (accuracy.signed_zeros | expected.signed_zero)
    wrong_zero = sign_counts & (np.signbit(wide) != np.signbit(rounded))
    return Judged(np.asarray(ok & ~wrong_zero), distance, bound)
