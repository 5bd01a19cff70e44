"""Drawing the inputs of a row's model, and computing the answer to them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np
import onnx

from opconform.cases.attributes import converted
from opconform.cases.declare import Called, Operator
from opconform.cases.ids import DEFINED
from opconform.cases.inputs.draw import Draw, draw
from opconform.cases.inputs.literals import literal_array, names_a_number
from opconform.cases.operators.schemas import schema_at
from opconform.cases.rows import ModelDef, attribute_values
from opconform.cases.types import ValueType
from opconform.cases.values import Value, cast, each_tensor, tensors
from opconform.oracle.answer import Answer
from opconform.oracle.graphs.definitions import Definition, DefinitionTable, Operators
from opconform.oracle.graphs.error_propagation import propagate
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import PreparedGraph
from opconform.oracle.narrow_answers import NarrowNode, returned_input
from opconform.oracle.narrowing import narrowed_type
from opconform.oracle.reference_call import BadReference, Port, ReferenceCall
from opconform.oracle.solution import Feed, Solution
from opconform.oracle.spelling import FIRST_FEEDS, LAST_FEEDS
from opconform.references.context import Unspecified
from opconform.references.narrow import FULL_WIDTH, SINGLE, Narrow
from opconform.references.numbers import Array

_REDRAWS = 3
_MOST_KEPT = 8_000_000  # elements of inputs and outputs, counting 400 more for each solution: 150 MB at most


@dataclass(frozen=True)
class RowSolution(Solution):
    """The inputs that were drawn for a row's model, with their answer."""

    model_def: ModelDef
    inputs: dict[str, Value]
    answer: Answer
    has_featured_values: bool = True  # False if all that its value set is about has been replaced
    hardware: Narrow = FULL_WIDTH

    @property
    def fed(self) -> list[Feed]:
        """The inputs that are not initializers, in the graph's order. One that the graph builds is fed as tensors."""
        model_def, spelling, found = self.model_def, self.model_def.row.spelling, list[Feed]()
        for name, value in self.inputs.items():
            if model_def.builders(name):
                dtype = model_def.type_of(name).tensor
                found += [Feed(f"{name}_part{i}", dtype, x, name) for i, x in enumerate(tensors(value))]
            elif not model_def.is_constant(name) and name not in model_def.shared:
                found.append(Feed(name, model_def.type_of(name), value, name))
        return [*FIRST_FEEDS.get(spelling, ()), *found, *LAST_FEEDS.get(spelling, ())]

    @property
    def accuracy(self) -> str:
        return self.model_def.accuracy

    @property
    def checker(self) -> str:
        return self.model_def.scenario.checker

    @property
    def attributes(self) -> dict[str, Any]:
        """The attributes as the spec writes them, but with a number for each that it names, such as `nan`."""
        written = self.model_def.attributes
        named = [name for name, value in written.items() if names_a_number(value)]
        stored = attribute_values(self.model_def) if named else {}
        return {**self.model_def.operator.defaults, **written, **{name: stored[name] for name in named}}

    @property
    def narrow(self) -> Narrow:
        return self.hardware

    @property
    def has_float32(self) -> bool:
        model_def = self.model_def
        names = graph.types if (graph := model_def.graph) else (*self.inputs, *model_def.outputs)
        return any(model_def.type_of(name).numpy == SINGLE for name in names)

    def on_hardware(self, narrow: Narrow) -> Self:
        return replace(self, hardware=narrow)

    def output_type(self, name: str) -> ValueType:
        return self.model_def.type_of(name)

    def solve(self, inputs: Mapping[str, Value]) -> Answer:
        return answer(self.model_def, inputs, self.narrow)

    def objection(self, got: Mapping[str, Value]) -> str:
        if self.model_def.scenario.checks_last_node and (graph := self.model_def.graph):
            scope = _scope(self.model_def, graph.types, self.narrow)
            node = PreparedGraph(graph.nodes, scope, (), self.model_def.outputs).narrow_node(self.inputs)
        else:
            node = _narrow_node(self.model_def, self.inputs, self.narrow)
        return node.objection(self.checker, got, self.answer)

    def changed(self, inputs: Mapping[str, Value], changes: Mapping[str, Any]) -> "RowSolution":
        """The solution with other inputs and attributes. `edit` among the changes chooses another edit of a pattern."""
        operator, row = self.model_def.operator, self.model_def.row
        inputs, given = dict(inputs), dict(row.given)
        for name, value in changes.items():
            if name == "edit":
                row = replace(row, edit=str(value or ""))
            elif value is None:
                inputs.pop(name, None)
            elif name in operator.attributes:
                given[name] = converted(value, operator.attributes[name])
            elif name in operator.inputs:
                inputs[name] = cast(value, self.model_def.type_of(name).numpy)
                given[name] = value.shape
        without = {*row.without} - {*changes} | {name for name, value in changes.items() if value is None}
        other = ModelDef(self.model_def.scenario, replace(row, given=given, without=tuple(without)))
        ordered = {name: inputs[name] for name in other.inputs}
        return RowSolution(other, ordered, answer(other, ordered, self.narrow), hardware=self.narrow)

    def retyped(self, narrow: str) -> "RowSolution":
        row = self.model_def.row
        dtypes = tuple(narrowed_type(narrow, each) for each in row.dtypes)
        other = ModelDef(self.model_def.scenario, replace(row, dtypes=dtypes))
        inputs = {n: each_tensor(partial(cast, dtype=other.type_of(n).numpy), x) for n, x in self.inputs.items()}
        return RowSolution(other, inputs, answer(other, inputs, self.narrow), hardware=self.narrow)


@dataclass(frozen=True)
class _ScenarioTable:
    """A `DefinitionTable` of the operators that a scenario's bodies or pattern call.

    A generated module records each one's reference and classes, so that running it needs no spec. It does not record
    which attributes only name a type, so none is insisted on; each operator's own cases do that.
    """

    calls: tuple[tuple[str, Called], ...]
    custom: Operator | None
    checked: tuple[str, str, str] = ("", "", "")  # a domain and an operator, with its checker

    def __call__(self, domain: str, op: str, opset: int) -> Definition | None:
        checker = self.checked[2] if (domain, op) == self.checked[:2] else ""
        if (custom := self.custom) and (domain, op) == (custom.domain, custom.name):
            return Definition(
                schema=custom.schema,
                reference=custom.reference,
                accuracy=custom.accuracy,
                checker=checker,
                dtype_attributes=custom.dtype_attributes,
                link=custom.standard_link,
                standard=custom.standard,
            )
        found, schema = dict(self.calls).get(op), schema_at(op, opset, domain)
        if found is None or schema is None:
            return None
        return Definition(
            schema=schema,
            reference=found[0],
            accuracy=found[1],
            accuracy_where={(name, text): accuracy for name, text, accuracy in found[2:]},
            checker=checker,
            dtype_attributes=schema.attributes,
        )


def table_of(model_def: ModelDef) -> DefinitionTable:
    """The table for a row's model as a bare graph, in which nothing else says that a node needs a checker."""
    table, scenario = _table_without_checker(model_def), model_def.scenario
    if scenario.checks_last_node and (graph := model_def.graph):
        return replace(table, checked=(graph.nodes[-1].domain, graph.nodes[-1].op_type, scenario.checker))
    return table


def _table_without_checker(model_def: ModelDef) -> _ScenarioTable:
    """The table for the nodes of a pattern, or for those in the bodies of a row's operator."""
    scenario = model_def.scenario
    return _ScenarioTable(tuple((op, (*each,)) for op, each in scenario.calls.items()), scenario.custom_operator)


def _scope(model_def: ModelDef, types: Mapping[str, ValueType], narrow: Narrow) -> GraphScope:
    return GraphScope(Operators(_table_without_checker(model_def), model_def.opsets), types, narrow)


def operator_call(
    operator: Operator,
    inputs: Mapping[str, Value],
    attributes: Mapping[str, Any],
    types: Mapping[str, ValueType],
    *,
    blank_outputs: bool = False,
    narrow: Narrow = FULL_WIDTH,
) -> ReferenceCall:
    """The call of a declared operator's reference. `types` has those of the inputs and outputs that are present."""
    operands = [name for name in operator.inputs if name not in operator.captures]
    return ReferenceCall(
        reference=operator.reference,
        inputs=[Port(name, types[name]) if name in inputs else None for name in operands],
        outputs=[Port(name, types[name]) if name in types else None for name in operator.outputs],
        values=[inputs.get(name) for name in operands],
        attributes={**operator.defaults, **attributes},
        insisted=attributes.keys() - operator.dtype_attributes.keys(),
        blank_outputs=blank_outputs,
        narrow=narrow,
    )


def row_call(
    model_def: ModelDef,
    inputs: Mapping[str, Value],
    attributes: Mapping[str, Any] | None = None,
    narrow: Narrow = FULL_WIDTH,
) -> ReferenceCall:
    """The call of a row's reference or checker. `attributes` stand in for the row's own."""
    types = {name: model_def.type_of(name) for name in (*inputs, *model_def.outputs)}
    given = attribute_values(model_def) if attributes is None else attributes
    if any(isinstance(value, onnx.GraphProto) for value in given.values()):
        given = _scope(model_def, types, narrow).with_bodies_bound(given, inputs)
    is_blank = model_def.row.blank == "outputs"
    return operator_call(model_def.operator, inputs, given, types, blank_outputs=is_blank, narrow=narrow)


def _narrow_node(model_def: ModelDef, inputs: Mapping[str, Value], narrow: Narrow) -> NarrowNode:
    return NarrowNode(partial(row_call, model_def, narrow=narrow), inputs)


def answer(model_def: ModelDef, inputs: Mapping[str, Value], narrow: Narrow = FULL_WIDTH) -> Answer:
    """A row's answer to these inputs. Raises Invalid where an operator's text forbids the model."""
    scenario = model_def.scenario
    try:
        with np.errstate(all="ignore"):
            if graph := model_def.graph:
                result = propagate(graph.nodes, _scope(model_def, graph.types, narrow), inputs, model_def.outputs)
            elif narrow.values is None:
                result = row_call(model_def, inputs, narrow=narrow).answer().of_outputs(model_def.outputs)
            else:
                node = _narrow_node(model_def, inputs, narrow)
                result = node.answer(model_def.accuracy, has_checker=bool(scenario.checker))
                result = result.of_outputs(model_def.outputs)
    except BadReference as error:
        raise BadReference(f"{error} (computing {model_def.id})") from None
    if name := model_def.returned_input:
        returned = Answer.of({name: returned_input(inputs[name], narrow)}, [])
        result = replace(result, outputs=result.outputs | returned.outputs, layout=result.layout | returned.layout)
    if scenario.checker:
        result = result.left_to_a_checker()
    if scenario.advisory:
        unspecified = [*result.unspecified, Unspecified(np.array(True), scenario.advisory)]
        return replace(result, unspecified=unspecified, open_shape=True)
    return result


class RowSolver:
    """Solves rows, and remembers the solutions of the latest operator.

    Versions of an operator that mean the same, and the opsets of one version, then share their inputs and answers.
    """

    def __init__(self) -> None:
        self._operator = ""
        self._made: dict[tuple[str, str, str], RowSolution] = {}
        self._elements = 0

    def get(self, model_def: ModelDef, values: str, seed: str = "") -> RowSolution:
        """The solution of a model on a value set. Raises Invalid where an operator's text forbids the model."""
        if (key := (model_def.answer_key, values, seed)) not in self._made:
            value_set = values.removesuffix(DEFINED)
            as_drawn = self.get(model_def, value_set, seed).answer if values != value_set else None
            if model_def.operator.name != self._operator or self._elements > _MOST_KEPT:
                self._operator, self._made, self._elements = model_def.operator.name, {}, 0
            self._made[key] = made = solve_row(model_def, values, as_drawn, seed)
            self._elements += 400 + sum(x.size for value in made.inputs.values() for x in tensors(value))
            self._elements += made.answer.elements
        made = self._made[key]
        return RowSolution(model_def, made.inputs, made.answer, made.has_featured_values)


def solve_row(model_def: ModelDef, values: str, as_drawn: Answer | None = None, seed: str = "") -> RowSolution:
    """Draws a row's inputs from a value set, and computes their answer.

    For a set whose name ends in `.defined`, the elements whose answer ONNX leaves open are then drawn again.
    `as_drawn` is the answer before that, if it is known already. A `seed` gives other values than the suite's own.
    """
    if model_def.row.broken_rule:  # no answer to it is right
        return RowSolution(model_def, draw(model_def, "ordinary").arrays, Answer.of({}, []))
    drawn = draw(model_def, values.removesuffix(DEFINED), seed=seed)
    result = as_drawn or answer(model_def, with_shared(model_def, drawn.arrays))
    if values.endswith(DEFINED):
        for attempt in range(1, _REDRAWS + 2):
            if not result.unspecified or not _replace_unspecified(model_def, drawn, result.unspecified, attempt, seed):
                break
            result = answer(model_def, with_shared(model_def, drawn.arrays))
    featured = not drawn.featured or any(marks.any() or not marks.size for marks in drawn.featured.values())
    return RowSolution(model_def, with_shared(model_def, drawn.arrays), result, featured)


def with_shared(model_def: ModelDef, inputs: Mapping[str, Value]) -> dict[str, Value]:
    """The inputs, with the same value for two operands that are one tensor."""
    return {name: inputs[model_def.shared.get(name, name)] for name in inputs}


def _replace_unspecified(
    model_def: ModelDef, drawn: Draw, unspecified: list[Unspecified], attempt: int, seed: str
) -> bool:
    """Redraws the input elements that line up with open ones, in the end as ones. Returns whether there were any."""
    spare = draw(model_def, "ordinary", attempt=attempt, seed=seed).arrays
    replaced = False
    for name in model_def.drawn:
        array, other = drawn.arrays[name], spare[name]
        if not isinstance(array, np.ndarray) or not isinstance(other, np.ndarray):
            continue
        mask = np.zeros(array.shape, dtype=bool)
        for each in unspecified:
            mask |= onto(each.where, array.shape)
        drawn.arrays[name] = np.where(mask, other if attempt <= _REDRAWS else literal_array(1, array.dtype), array)
        drawn.featured[name] = drawn.featured[name] & ~mask
        replaced |= bool(mask.any())
    return replaced


def onto(mask: Array, shape: tuple[int, ...]) -> Array:
    """The elements of an input of this shape that broadcast onto the mask."""
    try:
        common = np.broadcast_shapes(mask.shape, shape)
    except ValueError:
        return np.zeros(shape, dtype=bool)
    padded = (1,) * (len(common) - len(shape)) + shape
    spread = tuple(axis for axis, size in enumerate(padded) if size == 1)
    return np.asarray(np.broadcast_to(mask, common).any(axis=spread, keepdims=True)).reshape(shape)
