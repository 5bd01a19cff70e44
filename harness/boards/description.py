"""The content of `case.json`, which tells a runner what is in a case's folder."""

from typing import Any

import numpy as np

from opconform.backends import packing
from opconform.cases.types import ValueType
from opconform.cases.values import Map, Value, tensors
from opconform.harness.boards.manifest import FORMAT, Manifest
from opconform.harness.boards.model_names import ModelNames
from opconform.harness.verdicts.record import violation_entry
from opconform.oracle.concrete import ConcreteCase

Named = tuple[str, ValueType, Value]  # an input or an output of the graph, by its name in the model


def inputs_of(case: ConcreteCase) -> list[Named]:
    in_model = ModelNames.of(case)
    return [(in_model(feed.name), feed.type, feed.value) for feed in case.solution.fed]


def outputs_of(case: ConcreteCase) -> list[Named]:
    solution, in_model = case.solution, ModelNames.of(case)
    return [(in_model(name), solution.output_type(name), value) for name, value in solution.answer.assemble().items()]


def describe(case: ConcreteCase, manifest: Manifest, needs_judge: str) -> dict[str, Any]:
    """The content of `case.json`. `needs_judge` says why other runners cannot judge the case, if they cannot."""
    extras = {
        "note": case.solution.note,
        "checker": case.solution.checker,
        "spelling": case.facts.spelling,
        "runs": case.facts.runs if case.facts.runs > 1 else None,
        "needs_judge": needs_judge,
        "invalid": case.facts.violation and violation_entry(case.facts.violation),
    }
    return {
        "format": FORMAT,
        "id": case.id,
        "level": case.level,
        "ops": case.facts.ops,
        "opset": case.facts.opset,
        "accuracy": case.solution.accuracy,
        "digest": case.digest,
        "export": manifest.model_dump(mode="json", exclude_defaults=True),
        "inputs": [_entry(*each) for each in inputs_of(case)],
        "outputs": [_entry(*each) for each in _declared_outputs(case)],
    } | {key: value for key, value in extras.items() if value}


def _declared_outputs(case: ConcreteCase) -> list[Named]:
    """The case's outputs. Those of invalid input have only names and types, since no values are expected."""
    if case.facts.violation:
        in_model = ModelNames.of(case)
        return [(in_model(name), case.solution.output_type(name), None) for name in case.facts.outputs]
    return outputs_of(case)


def _entry(name: str, kind: ValueType, value: Value) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": name, "type": str(kind), "dtype": kind.tensor.dtype}
    shapes = [x.shape for x in tensors(value)]
    if isinstance(value, np.ndarray):
        entry["shape"] = value.shape
        if value.dtype != object and not kind.is_optional:
            entry["bytes"] = packing.size_in_bytes(value.dtype, value.shape)
    elif isinstance(value, Map):
        entry["shape"] = shapes[0]
    elif value is not None:
        entry["shapes"] = shapes
    return entry
