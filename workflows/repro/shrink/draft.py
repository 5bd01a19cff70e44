"""A case on its way to being smaller, and the test that every such step has to pass."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import onnx

from opconform.cases.declare import Tensor
from opconform.cases.inputs.draw import draw
from opconform.cases.rows import ModelDef
from opconform.cases.values import Value
from opconform.oracle.answer import Answer
from opconform.oracle.model import build_model
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolution, answer
from opconform.references.context import Invalid
from opconform.references.numbers import Array

_REJECTIONS = (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError)


@dataclass(frozen=True)
class Draft:
    model_def: ModelDef  # it keeps the shapes that the suite gave it, whatever has been cut from the inputs
    inputs: Mapping[str, Value]
    probe: Mapping[str, Value]  # ordinary values of the node's own shapes, to learn from the reference how it behaves

    @classmethod
    def of(cls, trial: RowSolution) -> "Draft":
        return cls(trial.model_def, trial.inputs, draw(trial.model_def, "ordinary").arrays)

    @property
    def arrays(self) -> dict[str, Array]:
        """The inputs that are plain tensors."""
        return {name: value for name, value in self.inputs.items() if isinstance(value, np.ndarray)}

    def is_drawn(self, name: str) -> bool:
        """Its values are the suite's to choose, and not spelled out by a spec."""
        given = self.model_def.inputs[name]
        return isinstance(given, Tensor) and not given.made_by

    def with_inputs(self, changed: Mapping[str, Value]) -> "Draft":
        return replace(self, inputs={**self.inputs, **changed})

    def with_node(self, node: ModelDef) -> "Draft":
        """One that has no new input."""
        return Draft(node, *({name: values[name] for name in node.inputs} for values in (self.inputs, self.probe)))

    @cached_property
    def trial(self) -> RowSolution | None:
        """None unless the reference and onnx.checker both accept the model, and ONNX decides the whole answer."""
        if (result := answer_or_none(self.model_def, self.inputs)) is None or result.gaps:
            return None
        trial = RowSolution(self.model_def, dict(self.inputs), result)
        try:
            onnx.checker.check_model(build_model(trial), full_check=True)
        except _REJECTIONS:
            return None
        return trial


def answer_or_none(node: ModelDef, inputs: Mapping[str, Value]) -> Answer | None:
    try:
        return answer(node, inputs)
    except (Invalid, BadReference):
        return None


def alike(first: Array, second: Array) -> bool:
    """Whether two of a reference's results differ by no more than a change in the order of its sums explains."""
    if first.shape != second.shape:
        return False
    if first.dtype.kind in "fc":
        return bool(np.allclose(first, second, rtol=1e-9, atol=1e-12, equal_nan=True))
    return bool(np.array_equal(first, second))


def same_answer(first: Answer | None, second: Answer | None) -> bool:
    if first is None or second is None or first.layout != second.layout:
        return False
    return all(alike(each.value, second.outputs[name].value) for name, each in first.outputs.items())
