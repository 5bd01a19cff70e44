"""Calling an operator's reference on some inputs, and checking what it returns."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import numpy as np

from opconform.harness.attributes import attribute_values
from opconform.harness.case import Node
from opconform.harness.declare import Operator
from opconform.harness.dtypes import numpy_dtype
from opconform.harness.errors import UserError
from opconform.harness.functions import describe, find_function
from opconform.references.context import Evaluation, Gap, Invalid, evaluating, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array, DType, integer_range, is_float, round_to, ulp, wrap


class BadReference(UserError):
    """A reference raised, or returned something that cannot be the operator's result."""


@dataclass(frozen=True)
class Expected:
    """One output. A float's `value` is float64, not yet rounded to `dtype`."""

    dtype: DType
    value: Array
    error: Array | float = 0.0
    signed_zero: Array | bool = False

    @cached_property
    def array(self) -> Array:
        """As a backend should return it."""
        return round_to(self.value, self.dtype) if is_float(self.dtype) else self.value

    @cached_property
    def ulp(self) -> Array:
        return ulp(self.value, self.dtype)


@dataclass(frozen=True)
class Answer:
    outputs: dict[str, Expected]
    gaps: list[Gap]
    open_shape: bool  # no dimension of an output may be declared
    compared: dict[object, Any] = field(default_factory=dict)  # the comparator's memory of outputs it has seen


def widened(x: Array) -> Array:
    return x.astype(np.float64) if is_float(x.dtype) else x.copy()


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


def answer(node: Node, inputs: Mapping[str, Array]) -> Answer:
    """Raises Invalid where the operator's text forbids the node."""
    outputs = {name: numpy_dtype(node.dtype(name)) for name in node.outputs}
    try:
        result = evaluate(
            node.operator, inputs, attribute_values(node), outputs, blank_outputs=node.row.blank == "outputs"
        )
    except BadReference as error:
        raise BadReference(f"{error} (computing {node.id})") from None
    if node.scenario.advisory:
        return Answer(result.outputs, [*result.gaps, Gap(np.array(True), node.scenario.advisory)], open_shape=True)
    return result


def evaluate(
    operator: Operator,
    inputs: Mapping[str, Array],
    attributes: Mapping[str, Any],
    outputs: Mapping[str, DType],
    *,
    blank_outputs: bool = False,
) -> Answer:
    function = find_function(operator.reference)
    arguments = [widened(inputs[name]) if name in inputs else None for name in operator.inputs]
    while arguments and arguments[-1] is None:
        arguments.pop()
    # An attribute that is set must be understood. A default, or a dtype, is passed only to a function that asks.
    accepted = _keywords(function)
    keywords = {
        name: widened(value) if isinstance(value, np.ndarray) else value
        for name, value in {**operator.defaults, **attributes}.items()
        if accepted is None or name in accepted or (name in attributes and name not in operator.dtype_attributes)
    }
    evaluation = Evaluation(
        tuple(inputs[name].dtype if name in inputs else None for name in operator.inputs),
        tuple(outputs.get(name) for name in operator.outputs),
        blank_outputs=blank_outputs,
    )
    with evaluating(evaluation):
        try:
            returned = function(*arguments, **keywords)
        except Invalid:
            raise
        except (Exception, SystemExit) as error:
            raise BadReference(f"the reference raised {describe(error)}") from None
        results = dict(zip(operator.outputs, returned if isinstance(returned, tuple) else (returned,), strict=False))
        try:
            expected = {name: _expected(results.get(name), dtype) for name, dtype in outputs.items()}
        except ValueError as error:
            raise BadReference(f"the reference returned {error}") from None
    open_shape = evaluation.shape_from_values or any(gap.shape_too for gap in evaluation.gaps)
    return Answer(expected, evaluation.gaps, open_shape)


def _expected(result: Any, dtype: DType) -> Expected:
    if result is None:
        raise ValueError("nothing for an output")
    value = np.asarray(result.value if isinstance(result, Estimate) else result)
    kind: str = "f" if is_float(value.dtype) else value.dtype.kind
    if kind == "O" and value.size:
        kind = "O" if isinstance(value.flat[0], int | np.integer) else type(value.flat[0]).__name__
    if kind not in ({"b"} if dtype.kind == "b" else {"b", "i", "u", "f", "O"}):
        raise ValueError(f"{value.dtype} values for a {dtype} output")
    if dtype.kind == "b":
        return Expected(dtype, value)
    if is_float(dtype):
        if not isinstance(result, Estimate):
            return Expected(dtype, value.astype(np.float64))
        error = np.broadcast_to(np.where(np.isnan(result.error), np.inf, result.error), value.shape)
        return Expected(dtype, value.astype(np.float64), error, result.signed_zero)
    if value.dtype == dtype:
        return Expected(dtype, value)
    if kind == "f":
        if not np.all(np.isfinite(value) & (value == np.rint(value))):
            raise ValueError(f"fractions for a {dtype} output")
        value = np.array([int(v) for v in value.flat], dtype=object).reshape(value.shape)
    whole = value.astype(object)
    lowest, highest = integer_range(dtype)
    unspecified(
        (whole < lowest) | (whole > highest), "ONNX does not say whether an integer overflow wraps or saturates"
    )
    return Expected(dtype, wrap(whole, dtype))
