"""The operators on optionals. A reference takes and returns an optional as what it holds, or as None."""

import numpy as np

from opconform.references.context import require
from opconform.references.numbers import Array

Held = Array | list[Array] | None


def construct(element: Held = None, *, type: object = None) -> Held:
    require(element is not None or type is not None, "an empty optional has its type from the attribute")
    return element


def get_element(optional: Held) -> Held:
    require(optional is not None, "the optional holds an element")
    return optional


def has_element(optional: Held = None) -> Array:
    return np.array(optional is not None)
