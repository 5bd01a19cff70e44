"""A case on its way to being smaller, and the test that every such step has to pass."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import onnx

from opconform.cases.values import Value
from opconform.common.errors import UserError
from opconform.oracle.answer import Answer
from opconform.oracle.concrete import ConcreteCase
from opconform.references.context import Invalid
from opconform.references.numbers import Array
from opconform.workflows.repro.symptom import is_same_fault
from opconform.workflows.repro.under_test import Failure

_REJECTIONS = (Invalid, UserError, onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError)


class ValueRange(NamedTuple):
    """The values that an input may be given. It is what keeps an index or a scale valid."""

    low: float = -np.inf
    high: float = np.inf


@dataclass(frozen=True)
class Candidate(ABC):
    """A model and its inputs, in a form that can be changed and then made into a concrete case again."""

    inputs: Mapping[str, Value]  # initializers too
    probe: Mapping[str, Value]  # ordinary values of the inputs' first shapes, to learn how the model treats its axes
    ranges: Mapping[str, ValueRange]  # of the inputs that are data. The others, such as a list of axes, never change

    @abstractmethod
    def _build(self) -> ConcreteCase:
        """The case, declared with the shapes that the inputs now have. Raises Invalid if the standard forbids it."""

    @abstractmethod
    def simpler_models(self) -> Iterator["Candidate"]:
        """Candidates with less in their model, the most promising first."""

    def shows_the_fault(self, found: Failure, so_far: Failure, original: Failure) -> bool:
        """Whether this candidate's failure is still the original one. `so_far` is the smallest that has been kept."""
        return is_same_fault(found, original)

    @cached_property
    def _built(self) -> ConcreteCase:
        return self._build()

    def valid_case(self) -> ConcreteCase | None:
        """The case, if the references and onnx.checker both accept it."""
        try:
            onnx.checker.check_model(self._built.model, full_check=True)
        except _REJECTIONS:
            return None
        return self._built

    def sound_case(self) -> ConcreteCase | None:
        """The valid case, if ONNX decides its whole answer."""
        case = self.valid_case()
        return None if case is None or case.solution.note else case

    def answer_to(self, inputs: Mapping[str, Value]) -> Answer | None:
        """The model's answer to other inputs. None if they are forbidden."""
        try:
            return self._built.solution.solve(inputs)
        except (Invalid, UserError):
            return None

    @cached_property
    def nodes(self) -> list[onnx.NodeProto]:
        return list(onnx.ModelProto.FromString(self._built.model).graph.node)

    @property
    def opset(self) -> int:
        return self._built.facts.opset

    @property
    def arrays(self) -> dict[str, Array]:
        """The inputs that are plain tensors."""
        return {name: value for name, value in self.inputs.items() if isinstance(value, np.ndarray)}

    def with_inputs(self, changed: Mapping[str, Value]) -> Self:
        return replace(self, inputs={**self.inputs, **changed})


def alike(first: Array, second: Array) -> bool:
    """Whether two of a reference's results differ by no more than a change in the order of its sums explains."""
    if first.shape != second.shape:
        return False
    if first.dtype.kind in "fc":
        with np.errstate(all="ignore"):  # the difference of two extremes may overflow
            return bool(np.allclose(first, second, rtol=1e-9, atol=1e-12, equal_nan=True))
    return bool(np.array_equal(first, second))


def same_answer(first: Answer | None, second: Answer | None) -> bool:
    if first is None or second is None or first.layout != second.layout:
        return False
    return all(alike(each.value, second.outputs[name].value) for name, each in first.outputs.items())
