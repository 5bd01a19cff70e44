"""The right answer to any ONNX model, from the model and its feeds alone."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Self

import numpy as np
import onnx
from onnx import helper

from opconform.cases.attributes import converted, decoded, encoded, initializers_of
from opconform.cases.graphs import IllTyped, bodies_of, free_names, inlined, needed_nodes, opsets_of
from opconform.cases.types import TensorType, ValueType, type_of_proto
from opconform.cases.values import Value, cast
from opconform.common.errors import UserError
from opconform.oracle.answer import Answer
from opconform.oracle.graphs.definitions import Definition, DefinitionTable, Operators
from opconform.oracle.graphs.error_propagation import propagate
from opconform.oracle.graphs.feeds import fed_types
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.value_types import check_names, value_types
from opconform.oracle.narrow_answers import NarrowNode
from opconform.oracle.reference_call import ReferenceCall
from opconform.oracle.solution import Feed, Solution
from opconform.references.context import Invalid, Unspecified
from opconform.references.narrow import FULL_WIDTH, SINGLE, Narrow

LOOSEST = 0.1  # from this `Answer.looseness` on, a bound that is carried through an arbitrary graph cannot be trusted


@dataclass(frozen=True, eq=False)
class PreparedGraph:
    """A model's graph, ready to be computed on any inputs: its functions inlined, and every value typed."""

    nodes: Sequence[onnx.NodeProto]  # those that an output depends on
    scope: GraphScope
    fed: tuple[str, ...]  # the inputs that are not initializers
    outputs: tuple[str, ...]

    @cached_property
    def lone_node(self) -> onnx.NodeProto | None:
        """The one node that writes all the outputs, if every other only supplies it with operands."""
        if not self.nodes or not set(self.outputs) <= set(self.nodes[-1].output):
            return None
        *others, last = self.nodes
        if self.definition(last).checker and not self._returns_all_of(last):
            return None
        return last if all(map(self._only_supplies, others)) else None

    def definition(self, node: onnx.NodeProto) -> Definition:
        return self.scope.operators.definition(node)

    def solve(self, inputs: Mapping[str, Value]) -> GraphSolution:
        with np.errstate(all="ignore"):
            if (node := self.lone_node) is None:
                return GraphSolution(self, dict(inputs), self._carried_answer(inputs))
            (call, earlier), definition = self.lone_call(inputs), self.definition(node)
            if self.scope.narrow.values is None:
                answer = call.answer()
            else:
                answer = self.narrow_node(inputs).answer(
                    self.scope.accuracy(node), has_checker=bool(definition.checker)
                )
            answer = answer.of_outputs(self.outputs)
        has_ties = any(each.checkable for each in answer.unspecified) and self._returns_all_of(node)
        checker = definition.checker or (definition.tie_checker if has_ties else "")
        answer = answer.left_to_a_checker() if checker else answer
        return GraphSolution(self, dict(inputs), replace(answer, unspecified=earlier + answer.unspecified), checker)

    def on_hardware(self, narrow: Narrow) -> Self:
        return replace(self, scope=replace(self.scope, narrow=narrow))

    def _carried_answer(self, inputs: Mapping[str, Value]) -> Answer:
        answer = propagate(self.nodes, self.scope, inputs, self.outputs)
        if self.scope.narrow == FULL_WIDTH or answer.looseness < LOOSEST:
            return answer
        reason = Unspecified(np.array(True), "the error of an inner value is too large to be carried on")
        return replace(answer, unspecified=[*answer.unspecified, reason])

    def lone_call(self, inputs: Mapping[str, Value]) -> tuple[ReferenceCall, list[Unspecified]]:
        """The call of the lone node, and what ONNX leaves open in the nodes that supply it."""
        values, unspecified = self._supplied(inputs)
        return self.scope.call(self.nodes[-1], values), unspecified

    def narrow_node(self, inputs: Mapping[str, Value]) -> NarrowNode:
        """The lone node on the graph's hardware. What other nodes supply to it may be rounded too."""
        values, last = self._supplied(inputs)[0], self.nodes[-1]
        return NarrowNode(partial(self.scope.call, last), {name: values[name] for name in free_names([last])})

    def _supplied(self, inputs: Mapping[str, Value]) -> tuple[dict[str, Value], list[Unspecified]]:
        values, unspecified = dict(inputs), list[Unspecified]()
        for node in self.nodes[:-1]:
            answer = self.scope.call(node, values).answer()
            values |= answer.assemble()
            unspecified += answer.unspecified
        return values, unspecified

    def _returns_all_of(self, node: onnx.NodeProto) -> bool:
        """Whether every result of the node is an output of the graph, as a checker needs."""
        return set(filter(None, node.output)) <= set(self.outputs)

    def _only_supplies(self, node: onnx.NodeProto) -> bool:
        """Whether a node is a constant, or packs values into a sequence or an optional."""
        if self.scope.accuracy(node) != "copy" or self.definition(node).checker or bodies_of(node):
            return False
        return not node.input or not any(isinstance(self.scope.types[name], TensorType) for name in node.output if name)


@dataclass(frozen=True, eq=False)
class GraphSolution(Solution):
    """Any model's feeds, with their answer. Make one with `GraphSolution.of`.

    A graph that is one node is judged as that node's operator is, by its own bound or its checker. Any other gets a
    bound that is carried from node to node. There a node with many right answers leaves the answer unspecified, if an
    output depends on it.
    """

    graph: PreparedGraph
    inputs: dict[str, Value]
    answer: Answer
    chosen_checker: str = ""  # which one applies can depend on the values, as where they tie

    @staticmethod
    def of(model: onnx.ModelProto, feeds: Mapping[str, Value], table: DefinitionTable) -> GraphSolution:
        """Computes the answer to `feeds`, which has a value for each input that is not an initializer.

        Raises NoReference for an operator that the table lacks, Invalid where an operator's text forbids a node, and
        UserError for a graph or feeds that make no sense. Of the shapes that the model declares, only its inputs' are
        checked: the rest is for onnx.checker. An output needs no declared type.
        """
        model = inlined(model)
        graph, operators = model.graph, Operators(table, opsets_of(model))
        outputs, constants = tuple(each.name for each in graph.output), initializers_of(graph)
        try:
            check_names(graph, (), "graph")
        except ValueError as error:
            raise UserError(str(error)) from None
        if repeated := [name for name, count in Counter(outputs).items() if count > 1]:
            raise UserError(f"the graph '{graph.name}' lists '{repeated[0]}' twice among its outputs")
        nodes = needed_nodes(graph.node, outputs)
        operators.check(nodes)
        fed = fed_types(graph, feeds, constants)
        known = fed | {name: TensorType.of(x.dtype) for name, x in constants.items()}
        scope = GraphScope(operators, _graph_types(graph, nodes, known, operators))
        return PreparedGraph(nodes, scope, tuple(fed), outputs).solve({name: feeds[name] for name in fed} | constants)

    @property
    def fed(self) -> list[Feed]:
        return [Feed(name, self.graph.scope.types[name], self.inputs[name], name) for name in self.graph.fed]

    @property
    def accuracy(self) -> str:
        return "composed" if (node := self.graph.lone_node) is None else self.graph.scope.accuracy(node)

    @property
    def checker(self) -> str:
        return self.chosen_checker

    @property
    def attributes(self) -> dict[str, Any]:
        if (node := self.graph.lone_node) is None:
            return {}
        return {**self.graph.definition(node).schema.defaults, **{each.name: decoded(each) for each in node.attribute}}

    @property
    def narrow(self) -> Narrow:
        return self.graph.scope.narrow

    @property
    def has_float32(self) -> bool:
        types = self.graph.scope.types
        names = (*self.inputs, *self.graph.outputs, *(name for node in self.graph.nodes for name in node.output))
        return any(types[name].numpy == SINGLE for name in names if name in types)

    def on_hardware(self, narrow: Narrow) -> Self:
        return replace(self, graph=self.graph.on_hardware(narrow))

    def solved_again(self) -> GraphSolution:
        return self.graph.solve(self.inputs)

    def output_type(self, name: str) -> ValueType:
        return self.graph.scope.types[name]

    def solve(self, inputs: Mapping[str, Value]) -> Answer:
        return self.graph.solve(inputs).answer

    def objection(self, got: Mapping[str, Value]) -> str:
        return self.graph.narrow_node(self.inputs).objection(self.checker, got, self.answer)

    def changed(self, inputs: Mapping[str, Value], changes: Mapping[str, Any]) -> GraphSolution:
        """The solution with other inputs and attributes. Only a lone node has attributes to change."""
        graph, inputs = self.graph, dict(inputs)
        nodes = [copy.deepcopy(node) for node in graph.nodes]
        kinds = {} if graph.lone_node is None else graph.definition(graph.lone_node).schema.attributes
        for name, value in changes.items():
            if name in kinds:
                attributes = [each for each in nodes[-1].attribute if each.name != name]
                if value is not None:
                    attributes.append(encoded(name, converted(value, kinds[name]), kinds[name]))
                del nodes[-1].attribute[:]
                nodes[-1].attribute.extend(attributes)
            elif name in inputs and value is None:
                for node in nodes:
                    node.input[:] = ["" if each == name else each for each in node.input]
            elif name in inputs:
                inputs[name] = cast(value, graph.scope.types[name].numpy)
        return replace(graph, nodes=nodes).solve(inputs)


def _graph_types(
    graph: onnx.GraphProto, nodes: Sequence[onnx.NodeProto], known: Mapping[str, ValueType], operators: Operators
) -> dict[str, ValueType]:
    """The type of every value. Declared shapes are left out, so the answer never depends on shape inference."""
    stated = {each.name: type_of_proto(each.type) for each in (*graph.value_info, *graph.output)}
    declared = [helper.make_value_info(name, kind.proto()) for name, kind in stated.items() if kind]
    try:
        types = value_types(nodes, known, declared, operators)
    except IllTyped as error:
        raise Invalid(f"its nodes fit their operators' schemas: {error}") from None
    for node in nodes:
        if untyped := [name for name in node.output if name and name not in types]:
            raise UserError(f"the type of '{untyped[0]}' does not follow from {node.op_type}; declare it in the graph")
    return types
