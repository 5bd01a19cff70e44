"""A checker for floats that were cast to an integer type and back, for which Cast's text names no rounding."""

import numpy as np

from opconform.references.context import Rejected
from opconform.references.numbers import Array


def either_whole_neighbour(got: tuple[Array], _expected: tuple[Array], x: Array) -> None:
    """Checks that each element became a whole number next to it. Elements pair up in row-major order."""
    before, after = x.ravel(), got[0].ravel()
    right = (after == np.floor(before)) | (after == np.ceil(before))
    if not right.all():
        first = right.argmin()
        raise Rejected(f"{before[first]} became {after[first]}, which is not a whole number next to it")
