"""Finding the numbers of a case that narrow hardware cannot hold. It may saturate them, or make them infinite."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from opconform.cases.dtypes import dtype_name
from opconform.cases.values import Value, tensors
from opconform.oracle.answer import Expected
from opconform.oracle.reference_call import ReferenceCall
from opconform.references.context import Unspecified
from opconform.references.narrow import SINGLE, Narrow
from opconform.references.numbers import Array


def float_attributes(attributes: Mapping[str, Any]) -> dict[str, Any]:
    """The attributes that are a float or a list of floats."""
    return {
        name: [*value] if isinstance(value, tuple) else value
        for name, value in attributes.items()
        if isinstance(value[0] if isinstance(value, list | tuple) and value else value, float)
    }


def inputs_beyond(inputs: Mapping[str, Value], narrow: Narrow) -> list[Unspecified]:
    arrays = ((name, x) for name, value in inputs.items() for x in tensors(value) if narrow.narrows(x.dtype))
    return [each for name, x in arrays for each in _beyond(narrow.overflows(x), f"its input {name}", narrow)]


def attributes_beyond(call: ReferenceCall) -> list[Unspecified]:
    """The attributes that leave the narrow range. Defaults, such as Clip's largest float32, do not count."""
    floats = float_attributes({name: call.attributes[name] for name in call.insisted if name in call.attributes})
    masks = {name: call.narrow.overflows(np.array(value)).any() for name, value in floats.items()}
    return [each for name, mask in masks.items() for each in _beyond(mask, f"its attribute {name}", call.narrow)]


def results_beyond(results: Iterable[Expected], narrow: Narrow, what: str = "its result") -> list[Unspecified]:
    """The first result that leaves the narrow range, or whose error may take it there."""
    masks = (narrow.overflows(each.value, each.error + each.slack) for each in results if narrow.narrows(each.dtype))
    return [each for mask in masks for each in _beyond(mask, what, narrow)][:1]


def _beyond(where: Array | np.bool_, what: str, narrow: Narrow) -> list[Unspecified]:
    reason = f"{what} leaves the range of {dtype_name(narrow.held(SINGLE))}"
    return [Unspecified(np.asarray(where), reason)] if where.any() else []
