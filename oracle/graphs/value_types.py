"""Finding the type of every value in a graph, whose operators may be of any domain."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

import onnx
from onnx import helper

from opconform.cases.graphs import IllTyped, bodies_of, domain_of, free_names, given_names, inferred_types
from opconform.cases.operators.schemas import Schema, is_standard
from opconform.cases.types import TYPES, ValueType, parse_type, type_of_proto
from opconform.common.errors import unknown
from opconform.oracle.graphs.definitions import Operators


def check_names(graph: onnx.GraphProto, outer: Iterable[str], noun: str) -> None:
    """Raises ValueError for a name that is read but never written, even in a branch that is not taken."""
    own = dict.fromkeys(given_names(graph))
    visible = dict.fromkeys(outer) | own
    for node in graph.node:
        for name in node.input:
            if name and name not in visible:
                raise ValueError(f"the {noun} '{graph.name}' reads an {unknown('name', name, visible)}")
        for body in bodies_of(node):
            check_names(body, visible, "body")
        own |= dict.fromkeys(node.output)
        visible |= dict.fromkeys(node.output)
    for output in graph.output:
        if output.name not in own:
            raise ValueError(f"the {noun} '{graph.name}' returns '{output.name}', which it does not define")


def value_types(
    nodes: Sequence[onnx.NodeProto],
    known: Mapping[str, ValueType],
    declared: Iterable[onnx.ValueInfoProto],
    operators: Operators,
    *,
    check_type: bool = True,
) -> dict[str, ValueType]:
    """The known types, and those of the nodes' results as far as they can be found. Raises IllTyped.

    ONNX's inference types each run of standard nodes. It knows nothing of a custom operator, so such a node's results
    have the types that the graph declares, or else those that follow from its signature.
    """
    types, stated = dict(known), {each.name: each for each in declared if type_of_proto(each.type)}

    def declared_results(run: Sequence[onnx.NodeProto]) -> list[onnx.ValueInfoProto]:
        return [stated[name] for node in run for name in node.output if name in stated]

    def inferred(run: Sequence[onnx.NodeProto]) -> dict[str, ValueType]:
        read = (name for name in free_names(run) if name in types)
        inputs = [stated.get(name) or helper.make_value_info(name, types[name].proto()) for name in read]
        return inferred_types(run, inputs, operators.opsets, declared_results(run), check_type=check_type)

    def of_one(node: onnx.NodeProto) -> dict[str, ValueType]:
        try:
            return inferred([node])
        except IllTyped:
            # Outside the default domain, inference may refuse a node only because its inputs have no known rank.
            if not domain_of(node) or not _takes(node, schema := operators.definition(node).schema, types):
                raise
            return _by_signature(node, schema, types)

    for are_standard, group in itertools.groupby(nodes, key=lambda node: is_standard(node.op_type, domain_of(node))):
        run = list(group)
        if not set(free_names(run)) <= types.keys():
            break
        if are_standard:
            try:
                types |= inferred(run)
            except IllTyped:  # inference also follows shapes from node to node, and may be wrong about those
                for node in run:
                    types |= of_one(node)
        else:
            types |= {each.name: kind for each in declared_results(run) if (kind := type_of_proto(each.type))}
            for node in run:
                for name, kind in _by_signature(node, operators.definition(node).schema, types).items():
                    types.setdefault(name, kind)
    return types


def _takes(node: onnx.NodeProto, schema: Schema, types: Mapping[str, ValueType]) -> bool:
    """Whether a node's inputs have types that its operator takes, with one type for each type parameter."""
    given = {(formal.type, str(types[name])) for formal, name in schema.named_inputs(node)}
    return len(dict(given)) == len(given) and all(kind in schema.types.get(own, (own,)) for own, kind in given)


def _by_signature(node: onnx.NodeProto, schema: Schema, types: Mapping[str, ValueType]) -> dict[str, ValueType]:
    """The types of those results that are of a fixed type, or share a type parameter with an input."""
    bound = {name: parse_type(choices[0]) for name, choices in schema.types.items() if len(choices) == 1}
    bound |= {formal.type: parse_type(formal.type) for formal in schema.outputs if formal.type in TYPES}
    bound |= {formal.type: types[name] for formal, name in schema.named_inputs(node) if name in types}
    return {name: bound[formal.type] for formal, name in schema.named_outputs(node) if formal.type in bound}
