"""A tight checker for bfloat16, in which the worst-case errors of even a few steps add up to more than 5%."""

import numpy as np

from opconform.references.context import Rejected, node
from opconform.references.numbers import Array

_ROUNDINGS = 5  # each is allowed a whole epsilon, so it may round in any direction


def within_five_roundings(got: tuple[Array | None, ...], expected: tuple[Array | None, ...], *_inputs: Array) -> None:
    """A checker for inputs on which nothing cancels and most steps are exact, such as small positive whole numbers.

    A running error bound cannot use that, since it must charge each step for what a rewrite might do in its place.
    """
    for theirs, ours in zip(got, expected, strict=True):
        if theirs is None or ours is None:
            continue
        bound = _ROUNDINGS * node().format.epsilon * np.abs(ours)
        same = (theirs == ours) | (np.isnan(theirs) & np.isnan(ours))
        wrong = np.argwhere(~(same | (np.isfinite(ours) & (np.abs(theirs - ours) <= bound))))
        if len(wrong):
            at = tuple(wrong[0].tolist())
            raise Rejected(f"at {list(at)}: expected {ours[at]:.5g} ± {bound[at]:.2g}, got {theirs[at]:.5g}")
