"""Finding the suite's patterns in a model, so that one which a claim leaves out can be named."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import onnx

from opconform.cases.attributes import decoded, initializers_of
from opconform.cases.graphs import bodies_of, needed_nodes, qualified_op
from opconform.cases.uses import constant_names
from opconform.common import paths
from opconform.generator.neighbours import FOLLOWING_OPS, NEIGHBOUR_OPS
from opconform.generator.patterns.reading import PatternEntry
from opconform.generator.spec.catalogue import read_entry
from opconform.generator.spec.entry import SpecSource
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.places import ModelNode, model_nodes


class _Outline(NamedTuple):
    """The nodes that lead to one output of a pattern."""

    writers: Mapping[str, onnx.NodeProto]
    last: onnx.NodeProto
    constant: set[str]  # the inputs that are constant in every scenario
    numbers: Mapping[str, float]  # the inputs that are one number, and the same in every scenario


def pattern_names() -> list[str]:
    return sorted(file.stem for file in (paths.SPECS / "patterns").glob("*.yaml"))


class PatternFinder:
    """Finds a pattern by its operators, its wiring and its constants. Shapes and attributes may be any."""

    def __init__(self, model: UserModel) -> None:
        self._graphs = list(_graphs(model.skeleton.graph, model_nodes(model.skeleton.graph)))
        self._constants = set(model.weights).union(*(constant_names(graph) for graph, _ in self._graphs))
        self._numbers = {name: x for graph, _ in self._graphs for name, x in _numbers_of(graph).items()}
        self._writers = [
            {name: node for node in nodes for name in node.proto.output if name} for _, nodes in self._graphs
        ]
        self._by_op: dict[str, list[tuple[ModelNode, Mapping[str, ModelNode]]]] = defaultdict(list)
        for (_, nodes), writers in zip(self._graphs, self._writers, strict=True):
            for node in nodes:
                self._by_op[qualified_op(node.proto)].append((node, writers))

    def nodes_of(self, pattern: str) -> list[ModelNode]:
        """The nodes of every place at which the model holds what leads to one of the pattern's outputs."""
        found: dict[ModelNode, None] = {}
        for outline in _outlines(pattern):
            for node, writers in self._by_op[outline.last.op_type]:
                if (bound := next(self._matches(outline, outline.last, node, writers, {}), None)) is not None:
                    found |= dict.fromkeys([node, *(writers[bound[name]] for name in bound if name in outline.writers)])
        return sorted(found, key=lambda node: node.position)

    def nodes_with_neighbours(self, op: str) -> list[ModelNode]:
        """The nodes of an operator that read from one of the neighbours that the suite tries, or that one reads."""
        found = {
            node
            for node, writers in self._by_op.get(op, ())
            if any(qualified_op(writers[name].proto) in NEIGHBOUR_OPS for name in node.proto.input if name in writers)
        }
        for reader, writers in (each for other in FOLLOWING_OPS for each in self._by_op.get(other, ())):
            made = writers.get(reader.proto.input[0])
            found |= {made} if made and qualified_op(made.proto) == op else set()
        return sorted(found, key=lambda node: node.position)

    def _matches(
        self,
        outline: _Outline,
        wanted: onnx.NodeProto,
        node: ModelNode,
        writers: Mapping[str, ModelNode],
        bound: dict[str, str],
    ) -> Iterator[dict[str, str]]:
        """Each way to extend `bound`, which maps the pattern's names to the model's, so that `node` is `wanted`."""

        def extended(pairs: Sequence[tuple[str, str]], bound: dict[str, str]) -> Iterator[dict[str, str]]:
            if not pairs:
                yield bound
                return
            (ours, theirs), *rest = pairs
            if not ours or bound.get(ours) == theirs:
                yield from extended(rest, bound)
            elif ours not in bound and ours not in outline.writers and self._may_stand_for(outline, ours, theirs):
                yield from extended(rest, bound | {ours: theirs})
            elif ours not in bound and ours in outline.writers and theirs in writers:
                inner = self._matches(outline, outline.writers[ours], writers[theirs], writers, bound | {ours: theirs})
                for each in inner:
                    yield from extended(rest, each)

        if qualified_op(node.proto) == wanted.op_type:
            operands = list(node.proto.input)
            # The suite also runs a pattern with two operands exchanged.
            for order in (operands, operands[::-1]) if len(operands) == 2 == len(wanted.input) else (operands,):
                if not any(name in outline.writers for name in wanted.input[len(order) :]):
                    yield from extended(list(zip(wanted.input, order, strict=False)), bound)

    def _may_stand_for(self, outline: _Outline, ours: str, theirs: str) -> bool:
        if ours in outline.numbers:
            return theirs in self._numbers and bool(np.isclose(self._numbers[theirs], outline.numbers[ours], 1e-2, 0))
        return ours not in outline.constant or theirs in self._constants


def _graphs(
    graph: onnx.GraphProto, nodes: Sequence[ModelNode]
) -> Iterator[tuple[onnx.GraphProto, Sequence[ModelNode]]]:
    yield graph, nodes
    for node in nodes:
        for body, inner in zip(bodies_of(node.proto), node.bodies.values(), strict=True):
            yield from _graphs(body, inner)


def _numbers_of(graph: onnx.GraphProto) -> dict[str, float]:
    """The constants of a graph that are a single real number."""
    constants = constant_names(graph)
    held: dict[str, Any] = initializers_of(graph)
    held |= {n.output[0]: decoded(n.attribute[0]) for n in graph.node if n.attribute and constants.issuperset(n.output)}
    single = {name: x.item() for name, value in held.items() if (x := np.asarray(value)).size == 1}
    return {name: float(number) for name, number in single.items() if isinstance(number, int | float)}


@cache
def _outlines(pattern: str) -> list[_Outline]:
    entry = read_entry(SpecSource(paths.SPECS / "patterns" / f"{pattern}.yaml", paths.SPECS))
    assert isinstance(entry, PatternEntry)
    variations = [variation for _, variation, _ in entry.variations()]
    constant, numbers = set(), {}
    for name, top in entry.spec.inputs.items():
        given = [each for variation in variations if (each := variation.inputs.get(name))]
        if top and (top.value is not None or top.supply == "constant") and all(x.supply != "runtime" for x in given):
            constant.add(name)
            if isinstance(top.value, int | float) and len(given) == 1 and all(name not in x.vary for x in variations):
                numbers[name] = float(top.value)
    read = {name for node in entry.nodes for name in node.input}
    cones = (needed_nodes(entry.nodes, node.output) for node in entry.nodes if read.isdisjoint(node.output))
    return [
        _Outline({name: node for node in cone for name in node.output}, cone[-1], constant, numbers)
        for cone in cones
        if len(cone) > 1
    ]
