"""Calling an operator's reference, or its checker, on the values of one node."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from opconform.cases.functions import describe, find_function
from opconform.cases.types import ValueType
from opconform.cases.values import Value, for_reference, widened
from opconform.common.errors import UserError
from opconform.oracle.answer import Answer, expected_value, meanings_of
from opconform.references.context import Evaluation, Invalid, Rejected, evaluating
from opconform.references.narrow import FULL_WIDTH, Narrow


class BadReference(UserError):
    """A reference or a checker raised, or returned something that cannot be the operator's result."""


class Port(NamedTuple):
    """An input or an output that a node has."""

    name: str
    type: ValueType


@dataclass(frozen=True, kw_only=True)
class ReferenceCall:
    """One node with values for its inputs, and the reference that computes it.

    Inputs and outputs go by position. There is a place for each that the operator declares, and it holds None if the
    node leaves that one out.
    """

    reference: str
    inputs: Sequence[Port | None]
    outputs: Sequence[Port | None]
    values: Sequence[Value]  # of the inputs
    attributes: Mapping[str, Any]  # the defaults too
    # The attributes that the reference must take, since to ignore one that the node sets would give a wrong answer.
    # Any other goes only to a function that asks for it.
    insisted: Collection[str] = ()
    blank_outputs: bool = False  # the absent outputs at the end are named "", not left off
    narrow: Narrow = FULL_WIDTH

    def with_values(self, values: Sequence[Value]) -> "ReferenceCall":
        return replace(self, values=values)

    def answer(self) -> Answer:
        """Calls the reference, and returns its answer. Raises Invalid where the operator's text forbids the node."""
        with evaluating(self._evaluation()) as evaluation:
            returned = self._call("reference", self.reference, (), self.insisted)
            results = returned if isinstance(returned, tuple) else (returned,)
            try:
                if any(self.outputs[len(results) :]):
                    raise ValueError("nothing for an output")
                present = [(port, result) for port, result in zip(self.outputs, results, strict=False) if port]
                values = {port.name: expected_value(result, port.type) for port, result in present}
                answer = Answer.of(values, evaluation.unspecified, any_empty_shape=evaluation.any_empty_shape)
                meanings = meanings_of({port.name: result for port, result in present}, answer)
            except ValueError as error:
                raise BadReference(f"the reference returned {error}") from None
        return replace(
            answer,
            open_shape=evaluation.shape_from_values or any(each.shape_too for each in evaluation.unspecified),
            meanings=meanings,
            any_unit_axes=evaluation.any_unit_axes,
            reads_only_shapes=evaluation.reads_only_shapes,
            roundings=evaluation.roundings,
        )

    def objection(self, checker: str, got: Mapping[str, Value], answer: Answer) -> str:
        """Why a checker rejects outputs that have the right shapes and dtypes. Empty if it accepts them."""
        both = tuple(
            tuple(for_reference(outputs[port.name]) if port else None for port in self.outputs)
            for outputs in (got, answer.assemble())
        )
        with evaluating(self._evaluation()):
            try:
                returned = self._call("checker", checker, both, ())
            except Rejected as why:
                return str(why)
        if returned is not None:
            raise BadReference(f"the checker returned {returned!r}; it must use `demand`, and return nothing")
        return ""

    def _evaluation(self) -> Evaluation:
        return Evaluation(
            tuple(port.type.numpy if port else None for port in self.inputs),
            tuple(port.type.numpy if port else None for port in self.outputs),
            blank_outputs=self.blank_outputs,
            input_types=tuple(str(port.type) if port else None for port in self.inputs),
            output_types=tuple(str(port.type) if port else None for port in self.outputs),
            stored_inputs=tuple(self.values),
            narrow=self.narrow,
        )

    def _call(self, role: str, name: str, leading: tuple[Any, ...], insisted: Collection[str]) -> Any:
        function, count = find_function(name), len(self.inputs)
        while count and self.inputs[count - 1] is None:
            count -= 1
        accepted = _keywords(function)
        keywords = {
            key: widened(value) if isinstance(value, np.ndarray) else value
            for key, value in self.attributes.items()
            if accepted is None or key in accepted or key in insisted
        }
        try:
            return function(*leading, *map(for_reference, self.values[:count]), **keywords)
        except (Invalid, Rejected, BadReference):
            raise
        except (Exception, SystemExit) as error:
            raise BadReference(f"the {role} raised {describe(error)}") from None


@cache  # reading a signature takes longer than many references do
def _keywords(function: Callable[..., Any]) -> frozenset[str] | None:
    """The names that a function takes, or None if it takes any."""
    if isinstance(function, np.ufunc):
        return frozenset()
    try:
        parameters = inspect.signature(function).parameters
    except (TypeError, ValueError):
        return frozenset()
    return None if any(p.kind is p.VAR_KEYWORD for p in parameters.values()) else frozenset(parameters)
