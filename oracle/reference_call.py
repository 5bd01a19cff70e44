"""Calling an operator's reference or its checker on some inputs."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

import numpy as np

from opconform.cases.declare import Operator
from opconform.cases.dtypes import dtype_name, numpy_dtype
from opconform.cases.functions import describe, find_function
from opconform.cases.values import Value, each_tensor, tensors, widened
from opconform.common.errors import UserError
from opconform.oracle.answer import Answer, expected_outputs
from opconform.references.context import Evaluation, Invalid, Rejected, evaluating
from opconform.references.numbers import DType


class BadReference(UserError):
    """A reference or a checker raised, or returned something that cannot be the operator's result."""


@cache
def _keywords(function: Callable[..., Any]) -> frozenset[str] | None:
    """The names that a function takes, or None if it takes any."""
    if isinstance(function, np.ufunc):
        return frozenset()
    try:
        parameters = inspect.signature(function).parameters
    except (TypeError, ValueError):
        return frozenset()
    return None if any(p.kind is p.VAR_KEYWORD for p in parameters.values()) else frozenset(parameters)


@lru_cache(1024)
def _dtypes(types: tuple[str | None, ...]) -> tuple[DType | None, ...]:
    return tuple(numpy_dtype(name) if name else None for name in types)


@dataclass(frozen=True)
class ReferenceCall:
    """A node with values for its inputs."""

    operator: Operator
    inputs: Mapping[str, Value]
    attributes: Mapping[str, Any]
    outputs: Mapping[str, str]  # the type of each that is present
    input_types: Mapping[str, str] = field(default_factory=dict)  # needed where the values do not show them
    blank_outputs: bool = False

    def with_inputs(self, changed: Mapping[str, Value]) -> "ReferenceCall":
        inputs = {**self.inputs, **changed}
        return ReferenceCall(self.operator, inputs, self.attributes, self.outputs, self.input_types, self.blank_outputs)

    def answer(self) -> Answer:
        """Raises Invalid where the operator's text forbids the node."""
        operator = self.operator
        with evaluating(self._evaluation()) as evaluation:
            # An attribute that is set must be understood. A default, or a dtype, goes only to a function that asks.
            insisted = set(self.attributes) - set(operator.dtype_attributes)
            returned = self._call("reference", operator.reference, (), insisted)
            results = zip(operator.outputs, returned if isinstance(returned, tuple) else (returned,), strict=False)
            try:
                expected, layout = expected_outputs(dict(results), self.outputs)
            except ValueError as error:
                raise BadReference(f"the reference returned {error}") from None
        open_shape = evaluation.shape_from_values or any(gap.shape_too for gap in evaluation.gaps)
        return Answer(expected, layout, evaluation.gaps, open_shape, evaluation.any_empty_shape)

    def objection(self, checker: str, got: Mapping[str, Value], answer: Answer) -> str:
        """Why a checker rejects outputs that have the right shapes and dtypes. Empty if it accepts them."""
        both = [
            tuple(each_tensor(widened, outputs.get(name)) for name in self.operator.outputs)
            for outputs in (got, answer.assemble())
        ]
        with evaluating(self._evaluation()):
            try:
                returned = self._call("checker", checker, tuple(both), set())
            except Rejected as why:
                return str(why)
        if returned is not None:
            raise BadReference(f"the checker returned {returned!r}; it must use `demand`, and return nothing")
        return ""

    @property
    def _operands(self) -> list[str]:
        return [name for name in self.operator.inputs if name not in self.operator.captures]

    def _evaluation(self) -> Evaluation:
        operands = self._operands
        types = tuple([self._input_type(name) if name in self.inputs else None for name in operands])
        outputs = tuple(map(self.outputs.get, self.operator.outputs))
        return Evaluation(
            _dtypes(types),
            _dtypes(outputs),
            blank_outputs=self.blank_outputs,
            input_types=types,
            output_types=outputs,
            stored_inputs=tuple(map(self.inputs.get, operands)),
        )

    def _input_type(self, name: str) -> str:
        if name in self.input_types:
            return self.input_types[name]
        dtype = dtype_name(tensors(self.inputs[name])[0].dtype)
        return f"seq({dtype})" if isinstance(self.inputs[name], list) else dtype

    def _call(self, role: str, name: str, leading: tuple[Any, ...], insisted: set[str]) -> Any:
        function, operands = find_function(name), self._operands
        while operands and operands[-1] not in self.inputs:
            operands.pop()
        accepted = _keywords(function)
        keywords = {
            key: widened(value) if isinstance(value, np.ndarray) else value
            for key, value in {**self.operator.defaults, **self.attributes}.items()
            if accepted is None or key in accepted or key in insisted
        }
        try:
            return function(*leading, *(each_tensor(widened, self.inputs.get(key)) for key in operands), **keywords)
        except (Invalid, Rejected, BadReference):
            raise
        except (Exception, SystemExit) as error:
            raise BadReference(f"the {role} raised {describe(error)}") from None
