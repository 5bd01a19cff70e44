"""What a results file keeps of a case's values: a few to look at."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.cases.dtypes import dtype_name
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import number_text

_VALUES, _TENSORS, _CHARACTERS = 6, 8, 60  # at most: of a tensor, of a role, and of a string


def sample(verdict: Verdict) -> dict[str, Any]:
    """Around the first wrong element, in every tensor that has the shape of its output."""
    assert verdict.concrete is not None
    solution = verdict.concrete.solution
    output, position = verdict.first_wrong or ("", 0)
    shape = solution.answer.outputs[output].value.shape if output else None
    roles: dict[str, dict[str, Any]] = {"inputs": solution.inputs, "expected": solution.answer.assemble()}
    if verdict.got is not None and isinstance(got := unpack(verdict.got), list):
        roles["actual"] = dict(zip(solution.answer.layout, got, strict=False))
    return {
        role: {
            name: _shown(x, max(0, position - 1) if x.shape == shape else 0)
            for name, x in list(_tensors(values))[:_TENSORS]
        }
        for role, values in roles.items()
    }


def _tensors(values: dict[str, Any]) -> Iterator[tuple[str, np.ndarray[Any, Any]]]:
    for name, value in values.items():
        if isinstance(value, np.ndarray):
            yield name, value
        elif isinstance(value, list):
            yield from _tensors({f"{name}[{position}]": item for position, item in enumerate(value)})


def _shown(x: np.ndarray[Any, Any], start: int) -> dict[str, Any]:
    values = [number_text(each)[:_CHARACTERS] for each in x.ravel()[start : start + _VALUES]]
    return {"dtype": dtype_name(x.dtype), "shape": x.shape, "start": start, "values": values}
