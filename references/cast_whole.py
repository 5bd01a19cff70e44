"""What is known of a float that went through an integer type, though Cast's text names no rounding."""

import numpy as np

from opconform.references.context import demand
from opconform.references.numbers import Array


def either_whole_neighbour(got: tuple[Array], _expected: tuple[Array], x: Array) -> None:
    """Element by element in row-major order, whatever the shapes."""
    before, after = x.ravel(), got[0].ravel()
    right = (after == np.floor(before)) | (after == np.ceil(before))
    for position in np.flatnonzero(~right)[:1]:
        demand(False, f"{before[position]} became {after[position]}, which is not a whole number next to it")
