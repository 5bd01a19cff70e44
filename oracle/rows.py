"""Drawing the inputs of a row's model, and computing the answer to them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform.cases.dtypes import element, numpy_dtype
from opconform.cases.ids import DEFINED
from opconform.cases.inputs.draw import Draw, draw
from opconform.cases.inputs.literals import literal_array
from opconform.cases.rows import ModelDef, attribute_values
from opconform.cases.values import Value, tensors
from opconform.oracle.answer import Answer
from opconform.oracle.error_propagation import compose
from opconform.oracle.reference_call import BadReference, ReferenceCall
from opconform.oracle.solution import Feed, Solution
from opconform.oracle.subgraphs import Scope
from opconform.references.context import Gap, Invalid
from opconform.references.numbers import Array, is_float

_REDRAWS = 3
_MOST_KEPT = 4_000_000  # input elements, with a surcharge for each trial: about 100 MB


@dataclass(frozen=True)
class RowSolution(Solution):
    """The inputs that were drawn for a row's model, with their answer."""

    model_def: ModelDef
    inputs: dict[str, Value]
    answer: Answer
    has_featured_values: bool = True

    @property
    def fed(self) -> list[Feed]:
        """The inputs that are not initializers, in the graph's order. One that the graph builds is fed as tensors."""
        node, found = self.model_def, list[Feed]()
        for name, value in self.inputs.items():
            if node.builders(name):
                dtype = element(node.dtype(name))
                found += [Feed(f"{name}_part{i}", dtype, x, name) for i, x in enumerate(tensors(value))]
            elif not node.is_constant(name):
                found.append(Feed(name, node.dtype(name), value, name))
        return found

    @property
    def accuracy(self) -> str:
        return self.model_def.accuracy

    @property
    def checker(self) -> str:
        return self.model_def.scenario.checker

    @property
    def attributes(self) -> dict[str, Any]:
        return {**self.model_def.operator.defaults, **self.model_def.attributes}

    def output_type(self, name: str) -> str:
        return self.model_def.dtype(name)

    def solve(self, inputs: Mapping[str, Value]) -> Answer:
        return answer(self.model_def, inputs)

    def objection(self, got: Mapping[str, Value]) -> str:
        return question(self.model_def, self.inputs).objection(self.checker, got, self.answer)

    def changed(self, inputs: Mapping[str, Value], changes: Mapping[str, Any]) -> "RowSolution":
        """`edit` among the changes asks for another edit to a pattern's graph."""
        operator, row = self.model_def.operator, self.model_def.row
        inputs, given = dict(inputs), dict(row.given)
        for name, value in changes.items():
            if name == "edit":
                row = replace(row, edit=str(value or ""))
            elif value is None:
                inputs.pop(name, None)
            elif name in operator.attributes:
                kind = {"int": np.int64, "float": np.float64}.get(operator.attributes[name].removesuffix("s"), object)
                given[name] = value.astype(kind).tolist()
            elif name in operator.inputs:
                dtype = numpy_dtype(self.model_def.dtype(name))
                inputs[name] = (value.astype(np.float64) if is_float(dtype) else value).astype(dtype)
                given[name] = value.shape
        without = {*row.without} - {*changes} | {name for name, value in changes.items() if value is None}
        other = ModelDef(self.model_def.scenario, replace(row, given=given, without=tuple(without)))
        ordered = {name: inputs[name] for name in other.inputs}
        return RowSolution(other, ordered, answer(other, ordered))


def question(node: ModelDef, inputs: Mapping[str, Value], attributes: Mapping[str, Any] | None = None) -> ReferenceCall:
    """`attributes` stand in for the node's own."""
    types = {name: node.dtype(name) for name in inputs}
    given = attribute_values(node) if attributes is None else attributes
    bound = Scope(inputs, types, node.opset, node.scenario.calls).bind(given)
    outputs = {name: node.dtype(name) for name in node.outputs}
    return ReferenceCall(node.operator, inputs, bound, outputs, types, node.row.blank == "outputs")


def answer(node: ModelDef, inputs: Mapping[str, Value]) -> Answer:
    """Raises Invalid where the operator's text forbids the node."""
    try:
        with np.errstate(all="ignore"):
            result = compose(node, inputs) if node.operator.graph else question(node, inputs).answer()
    except BadReference as error:
        raise BadReference(f"{error} (computing {node.id})") from None
    if node.scenario.checker:
        result = replace(result, gaps=[gap for gap in result.gaps if not gap.checkable])
    if node.scenario.advisory:
        gaps = [*result.gaps, Gap(np.array(True), node.scenario.advisory)]
        return replace(result, gaps=gaps, open_shape=True)
    return result


class RowSolver:
    """Makes trials. Versions of an operator that mean the same share their inputs and answers."""

    def __init__(self) -> None:
        self._operator = ""
        self._made: dict[tuple[str, str], RowSolution] = {}
        self._elements = 0

    def get(self, node: ModelDef, values: str) -> RowSolution:
        """Raises Invalid where the operator's text forbids the node."""
        if (key := (node.answer_key, values)) not in self._made:
            as_drawn = self.get(node, values.removesuffix(DEFINED)).answer if values.endswith(DEFINED) else None
            self._make_room(node)
            self._made[key] = make_trial(node, values, as_drawn)
            self._elements += _weight(self._made[key].inputs)
        made = self._made[key]
        return RowSolution(node, made.inputs, made.answer, made.has_featured_values)

    def prepare(self, wanted: Sequence[tuple[ModelDef, str]]) -> None:
        """Makes trials of one operator for `get` to find, and leaves it those that raise.

        All are drawn before any is answered. That keeps each step's code in the processor's caches.
        """
        if not wanted:
            return
        self._make_room(wanted[0][0])
        draws: dict[tuple[str, str], tuple[ModelDef, Draw]] = {}
        for node, value_set in wanted:
            key = (node.answer_key, value_set)
            if key not in self._made and key not in draws and self._elements <= _MOST_KEPT:
                with suppress(Invalid):
                    draws[key] = node, draw(node, value_set)
                    self._elements += _weight(draws[key][1].arrays)
        for key, (node, drawn) in draws.items():
            with suppress(Invalid, BadReference):
                self._made[key] = _trial(node, drawn, answer(node, drawn.arrays))

    def _make_room(self, node: ModelDef) -> None:
        if node.operator.name != self._operator or self._elements > _MOST_KEPT:
            self._operator, self._made, self._elements = node.operator.name, {}, 0


def _weight(inputs: Mapping[str, Value]) -> int:
    return 200 + sum(x.size for value in inputs.values() for x in tensors(value))


def make_trial(node: ModelDef, values: str, as_drawn: Answer | None = None) -> RowSolution:
    """`as_drawn` is the answer to the value set before any element is replaced, if that is known."""
    drawn = draw(node, values.removesuffix(DEFINED))
    result = as_drawn or answer(node, drawn.arrays)
    if values.endswith(DEFINED):
        for attempt in range(1, _REDRAWS + 2):
            if not result.gaps or not _replace_undefined(node, drawn, result.gaps, attempt):
                break
            result = answer(node, drawn.arrays)
    return _trial(node, drawn, result)


def _trial(node: ModelDef, drawn: Draw, result: Answer) -> RowSolution:
    featured = not drawn.featured or any(marks.any() or not marks.size for marks in drawn.featured.values())
    return RowSolution(node, drawn.arrays, result, featured)


def _replace_undefined(node: ModelDef, drawn: Draw, gaps: list[Gap], attempt: int) -> bool:
    """Put ordinary values, or at last ones, where the inputs line up with a gap. Says whether any did."""
    spare = draw(node, "ordinary", attempt=attempt).arrays
    replaced = False
    for name in node.drawn:
        array, other = drawn.arrays[name], spare[name]
        if not isinstance(array, np.ndarray) or not isinstance(other, np.ndarray):
            continue
        mask = np.zeros(array.shape, dtype=bool)
        for gap in gaps:
            mask |= _onto(gap.where, array.shape)
        drawn.arrays[name] = np.where(mask, other if attempt <= _REDRAWS else literal_array(1, array.dtype), array)
        drawn.featured[name] = drawn.featured[name] & ~mask
        replaced |= bool(mask.any())
    return replaced


def _onto(mask: Array, shape: tuple[int, ...]) -> Array:
    """The elements of an input of this shape that broadcast onto the mask."""
    try:
        common = np.broadcast_shapes(mask.shape, shape)
    except ValueError:
        return np.zeros(shape, dtype=bool)
    padded = (1,) * (len(common) - len(shape)) + shape
    spread = tuple(axis for axis, size in enumerate(padded) if size == 1)
    return np.asarray(np.broadcast_to(mask, common).any(axis=spread, keepdims=True)).reshape(shape)
