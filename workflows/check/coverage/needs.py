"""What each node of a model needs of a backend, in the terms of a claim."""

import math
from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import onnx

from opconform.cases.graphs import domain_of, free_names
from opconform.cases.operators.schemas import Schema, schema_at
from opconform.cases.types import ValueType, type_of_proto
from opconform.cases.uses import Use, constant_names, formal_name, use_of_node
from opconform.cases.values import Value, tensors
from opconform.claims.usage import Traits
from opconform.generator.spec.catalogue import builtin_entry
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.workflows.check.intake.feeds import shapes_of
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.intake.sizes import open_dimensions
from opconform.workflows.check.intake.skeleton import declarations_of, known_shape
from opconform.workflows.check.places import ModelNode, model_nodes
from opconform.workflows.check.trace import Tracer, TraceStep

Sizes = tuple[int | None, ...]  # of one tensor. None for a size that is not known


@dataclass(frozen=True)
class NodeNeed:
    """One node, with its use of its operator."""

    node: ModelNode
    schema: Schema | None
    use: Use
    is_symbolic: bool  # the model has open dimensions, and the shape of some value of this node is not fixed
    untyped: frozenset[str]  # its type parameters whose type is not known

    @property
    def values(self) -> list[str]:
        """The names of its inputs and outputs."""
        return [name for name in (*self.node.proto.input, *self.node.proto.output) if name]


class _InSight(NamedTuple):
    """One node, with the declarations and the constants of the graphs around it."""

    node: ModelNode
    declared: Mapping[str, onnx.TypeProto]
    constants: set[str]


def node_needs(model: UserModel, table: DefinitionTable) -> list[NodeNeed]:
    """Along the graph, where the nodes of a body follow the node that holds it."""
    has_open_sizes, needs = bool(open_dimensions(model)), []
    varying = {each.name for each in model.inputs if known_shape(each.type) is None}
    for node, declared, constants in _walk(model, model.inferred({})):
        proto, domain = node.proto, domain_of(node.proto)
        opset = model.opsets.get(domain, 0)
        schema = schema_at(proto.op_type, opset, domain)
        if schema is None and (definition := table(domain, proto.op_type, opset)):
            schema = definition.schema
        names = [name for name in (*proto.input, *proto.output) if name]
        types: dict[str, ValueType] = {n: kind for n in names if n in declared and (kind := type_of_proto(declared[n]))}
        use = use_of_node(proto, schema, types, constants)
        is_reached = not varying.isdisjoint(free_names([proto])) or bool(node.where)
        open_names = [n for n in names if n not in declared or known_shape(declared[n]) is None] if is_reached else []
        varying.update(proto.output if is_reached else ())
        formals = (
            [formal for formal, _ in (*schema.named_inputs(proto), *schema.named_outputs(proto))] if schema else []
        )
        untyped = frozenset(each.type for each in formals) - use["types"].keys()
        needs.append(NodeNeed(node, schema, use, has_open_sizes and bool(open_names), untyped))
    return needs


def _walk(model: UserModel, inferred: onnx.GraphProto) -> Iterator[_InSight]:
    def walk(graph: onnx.GraphProto, nodes: Sequence[ModelNode], outer: _InSight | None) -> Iterator[_InSight]:
        declared = ChainMap(declarations_of(graph), outer.declared if outer else {})  # type: ignore[arg-type]
        constants = constant_names(graph) | (outer.constants if outer else set(model.weights))
        for node in nodes:
            yield (seen := _InSight(node, declared, constants))
            for attribute in node.proto.attribute:
                if attribute.name in node.bodies:
                    yield from walk(attribute.g, node.bodies[attribute.name], seen)

    return walk(inferred, model_nodes(inferred), None)


class NodeShapes:
    """The shapes of the nodes' values for one set of feeds: by ONNX's inference, or else from the references."""

    def __init__(self, model: UserModel, table: DefinitionTable, feeds: Mapping[str, Value]) -> None:
        self._model, self._table, self._feeds = model, table, feeds
        self._declared = [each.declared for each in _walk(model, model.inferred(shapes_of(feeds)))]
        self._traced: dict[tuple[int, str], set[Sizes]] | None = None

    def traits(self, need: NodeNeed, *, with_sizes: bool) -> tuple[Traits, bool]:
        """A node's traits, and whether they are complete. Without `with_sizes`, only the ranks have to be known."""
        found = {name: self._shapes(need.node, name, with_sizes) for name in need.values}
        shapes = {name: each or () for name, each in found.items()}
        every = [shape for each in shapes.values() for shape in each]
        data = [shape for name in _data_inputs(need) for shape in shapes[name]]
        made = [shape for name in need.node.proto.output for shape in shapes.get(name, ())]
        traits = Traits(
            uses=[need.use],
            rank=max(map(len, every), default=0),
            size=max((math.prod(1 if size is None else size for size in shape) for shape in every), default=0),
            symbolic=need.is_symbolic,
            empty=any(0 in shape for shape in (*data, *made)),
        )
        if data:
            traits["least_rank"] = min(map(len, data))
        is_sized = not with_sizes or not any(None in shape for shape in every)
        return traits, is_sized and None not in found.values()

    def _shapes(self, node: ModelNode, name: str, with_sizes: bool) -> set[Sizes] | None:
        """A sequence has several shapes, and so may a value in a loop. None if not even the rank is known."""
        inferred: set[Sizes] | None = None
        if (proto := self._declared[node.position].get(name)) and proto.tensor_type.HasField("shape"):
            inferred = {tuple(d.dim_value if d.HasField("dim_value") else None for d in proto.tensor_type.shape.dim)}
            if not with_sizes or known_shape(proto) is not None:
                return inferred
        if self._traced is None:
            self._traced = self._trace()
        return self._traced.get((node.position, name), inferred)

    def _trace(self) -> dict[tuple[int, str], set[Sizes]]:
        traced: dict[tuple[int, str], set[Sizes]] = defaultdict(set)

        def see(step: TraceStep) -> None:
            for name, each in {**step.reads, **step.writes}.items():
                traced[step.node.position, name].update(x.shape for x in tensors(each.value))

        Tracer(self._model, self._table).trace(self._feeds, see)
        return traced


def _data_inputs(need: NodeNeed) -> list[str]:
    """A node's inputs, but for those such as a list of axes, which `min_rank` and `empty` do not speak of."""
    if need.schema is None:
        return list(filter(None, need.node.proto.input))
    drawn = _drawn_inputs(need.use["op"])
    return [name for formal, name in need.schema.named_inputs(need.node.proto) if not drawn or formal.name in drawn]


@cache
def _drawn_inputs(op: str) -> set[str]:
    """The inputs to which the operator's spec gives a shape somewhere, and not a literal value."""
    entry = builtin_entry(op)
    inputs = (item for _, variation, _ in (entry.variations() if entry else ()) for item in variation.inputs.items())
    return {formal_name(op, name) for name, each in inputs if each and each.value is None and not each.made_by}
