"""A model's input values with their right answer: all that is needed to judge what a backend returned."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from opconform.cases.types import ValueType
from opconform.cases.values import Value, each_tensor, tensors
from opconform.oracle.answer import Answer
from opconform.references.context import Invalid, Unspecified
from opconform.references.narrow import Narrow
from opconform.references.numbers import Array, DType, float_format, is_float


class Feed(NamedTuple):
    """An input of the graph that is given at run time."""

    name: str
    type: ValueType
    value: Value
    operand: str  # the input of the solution that it is, or goes into


class Solution(ABC):
    """One model's input values and their right answer, with a way to compute its answer to other values.

    `RowSolution` is that of a row of a generated test, and `GraphSolution` that of any ONNX model. The comparator and
    the conditions of expectations take either.
    """

    inputs: dict[str, Value]  # initializers too
    answer: Answer

    @property
    @abstractmethod
    def fed(self) -> list[Feed]:
        """What a backend is given, in the order of the graph's inputs."""

    @property
    @abstractmethod
    def accuracy(self) -> str:
        """The class of a profile that sets the bound."""

    @property
    @abstractmethod
    def checker(self) -> str:
        """The name of the function that judges the values where many answers are right. Empty if there is none."""

    @property
    @abstractmethod
    def attributes(self) -> Mapping[str, Any]:
        """The attributes of the node under test, with the defaults of those that it leaves out."""

    @property
    @abstractmethod
    def narrow(self) -> Narrow:
        """The hardware that the solution computes its answers for."""

    @property
    @abstractmethod
    def has_float32(self) -> bool:
        """Whether any input, inner value or output is float32, so that narrow hardware bears on it."""

    @abstractmethod
    def on_hardware(self, narrow: Narrow) -> Self:
        """A copy that computes its further answers for this hardware. Its own `answer` is still the same."""

    @abstractmethod
    def output_type(self, name: str) -> ValueType:
        """The type of one of the graph's outputs."""

    @abstractmethod
    def solve(self, inputs: Mapping[str, Value]) -> Answer:
        """The same model's answer to other inputs. Raises Invalid where an operator's text forbids them."""

    @abstractmethod
    def objection(self, got: Mapping[str, Value]) -> str:
        """Why the checker rejects outputs that have the right shapes and dtypes. Empty if it accepts them."""

    @abstractmethod
    def changed(self, inputs: Mapping[str, Value], changes: Mapping[str, Any]) -> "Solution":
        """The solution for these inputs, once the named attributes and inputs have other values. None drops one."""

    def solved_again(self) -> "Solution":
        """The solution with its answer computed anew."""
        return replace(self, answer=self.solve(self.inputs))  # type: ignore[type-var]

    def with_open_elements(self, unspecified: list[Unspecified]) -> "Solution":
        """The solution with these in place of the elements that its answer leaves open."""
        return replace(self, answer=replace(self.answer, unspecified=unspecified))  # type: ignore[type-var]

    def retyped(self, narrow: str) -> "Solution":
        """The solution once this dtype stands for each wider one among the model's type parameters."""
        raise ValueError("only the model of a spec's row has type parameters")

    @property
    def feeds(self) -> list[Value]:
        """The values of `fed`."""
        return [feed.value for feed in self.fed]

    @property
    def note(self) -> str:
        """Why ONNX does not decide the answer. Empty if it does."""
        return "; ".join(dict.fromkeys(each.reason for each in self.answer.unspecified))

    @cached_property
    def flushed_answer(self) -> Answer | None:
        """The answer of a backend that reads subnormal inputs as zero, if there are any."""
        if not any(_has_subnormals(x) for value in self.inputs.values() for x in tensors(value)):
            return None
        try:
            return self.solve({name: each_tensor(flush, value) for name, value in self.inputs.items()})
        except Invalid:
            return None


def can_flush(dtype: DType) -> bool:
    """Whether a backend may flush this type's subnormals. In 8 bits or fewer they are too large a share of all."""
    return is_float(dtype) and dtype.itemsize > 1


def _has_subnormals(x: Array) -> bool:
    """Whether an array holds subnormals that may be flushed. It makes no wider copy, since weights are large."""
    if not can_flush(x.dtype):
        return False
    with np.errstate(invalid="ignore"):
        return bool(np.any(x[np.abs(x) < float_format(x.dtype).tiny]))


def flush(x: Array) -> Array:
    """The array with a zero of the same sign for each subnormal number."""
    if not can_flush(x.dtype):
        return x
    with np.errstate(invalid="ignore"):
        wide = x.astype(np.float64)
        return np.where(np.abs(wide) < float_format(x.dtype).tiny, np.copysign(0.0, wide), wide).astype(x.dtype)
