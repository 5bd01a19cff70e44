"""What a case asks of a backend, in the terms of a claim. A results file records it, so a claim can be drafted."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NotRequired

import onnx
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.backends.graphs import outline
from opconform.cases.declare import Shape
from opconform.cases.facts import Facts
from opconform.cases.graphs import bodies_of, domain_of, inlined, opsets_of
from opconform.cases.operators.claimable import node_schema
from opconform.cases.types import type_of_proto
from opconform.cases.uses import Use, constant_names, use_of_node
from opconform.cases.values import tensors
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.model import build_model
from opconform.oracle.rows import RowSolution
from opconform.oracle.solution import Solution


class Traits(TypedDict):
    """All that a claim needs to know of a case, in order to say whether it lies inside."""

    uses: list[Use]  # of each node, and first that of the node under test
    rank: int  # the highest of any tensor
    size: int  # the most elements in any tensor
    least_rank: NotRequired[int]  # of the inputs whose values are drawn
    symbolic: NotRequired[bool]
    empty: NotRequired[bool]
    spelling: NotRequired[str]
    invalid: NotRequired[bool]


def are_traits(value: Any) -> bool:
    """Whether what a results file holds has the form of Traits."""
    try:
        return bool(_adapter().validate_python(value, strict=True)["uses"])
    except ValidationError:
        return False


@cache
def _adapter() -> TypeAdapter[Traits]:
    return TypeAdapter(Traits)


@lru_cache(1)  # each backend's verdict on a case asks in turn, and a graph's traits cost ONNX's inference
def traits_of(case: ConcreteCase) -> Traits:
    return _traits(case.facts, case.solution, lambda: onnx.ModelProto.FromString(outline(case.model)))


def traits_of_row(solution: RowSolution) -> Traits:
    """The traits of a row that is only being tried. Its model is not built if it is a lone node."""
    return _traits(solution.model_def.facts, solution, lambda: build_model(solution))


def _traits(facts: Facts, solution: Solution, model: Callable[[], onnx.ModelProto]) -> Traits:
    uses, inner = _uses(facts, model)
    given = {name: [x.shape for x in tensors(value)] for name, value in solution.inputs.items()}
    drawn = [shape for name in facts.data for shape in given[name]]
    # An empty list of axes is no empty tensor in a vendor's sense.
    data = [*inner, *drawn, *(output.value.shape for output in solution.answer.outputs.values())]
    shapes = data + [shape for each in given.values() for shape in each]
    traits = Traits(uses=uses, rank=max(map(len, shapes), default=0), size=max(map(math.prod, shapes), default=0))
    if drawn:
        traits["least_rank"] = min(map(len, drawn))
    if facts.symbolic:
        traits["symbolic"] = True
    if any(0 in shape for shape in data):
        traits["empty"] = True
    if facts.spelling:
        traits["spelling"] = facts.spelling
    if facts.violation:
        traits["invalid"] = True
    return traits


def _uses(facts: Facts, model: Callable[[], onnx.ModelProto]) -> tuple[list[Use], list[Shape]]:
    """The use of every node, and the shapes of the values inside the graph."""
    own = [] if facts.own_use is None else [facts.own_use]
    if own and len(facts.ops) == 1 and not facts.has_body:
        return own, []
    inferred = onnx.shape_inference.infer_shapes(inlined(model()))
    found = list(_walk(inferred.graph, {}, set(), opsets_of(inferred)))

    def is_own(node: onnx.NodeProto) -> bool:
        if facts.spelling:  # it may have renamed the node's outputs, or moved it into a body
            return node.op_type == facts.ops[0]
        return bool(own) and facts.outputs[0] in node.output and any(node is each for each in inferred.graph.node)

    uses = own + [use for node, use, _ in found if not is_own(node)]
    return list({repr(use): use for use in uses}.values()), [shape for _, _, shapes in found for shape in shapes]


def _walk(
    graph: onnx.GraphProto, outer: Mapping[str, onnx.TypeProto], constants: set[str], opsets: Mapping[str, int]
) -> Iterator[tuple[onnx.NodeProto, Use, list[Shape]]]:
    """Each node of a graph and of its bodies, with its use and its results' shapes. An unknown size counts as 1."""
    protos = {**outer, **{value.name: value.type for value in (*graph.input, *graph.value_info, *graph.output)}}
    protos |= {each.name: onnx.helper.make_tensor_type_proto(each.data_type, each.dims) for each in graph.initializer}
    types = {name: kind for name, proto in protos.items() if (kind := type_of_proto(proto))}
    constants = constants | constant_names(graph)
    for node in graph.node:
        schema = node_schema(node.op_type, opsets.get(domain_of(node), 0), domain_of(node))
        dimensions = (protos[name].tensor_type.shape.dim for name in node.output if name in protos)
        shapes = [tuple(d.dim_value if d.HasField("dim_value") else 1 for d in each) for each in dimensions]
        yield node, use_of_node(node, schema, types, constants), shapes
        for body in bodies_of(node):
            yield from _walk(body, protos, constants, opsets)
