"""Reading ONNX graphs: their nodes, the names that they read, and the types of their values."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import onnx
import onnx.inliner
from onnx import helper

from opconform.cases.ids import qualified
from opconform.cases.operators.schemas import schema_at
from opconform.cases.types import ValueType, type_of_proto
from opconform.common.errors import UserError


class TypedGraph(NamedTuple):
    """Nodes in the order in which they run, with the type of every value that they read or write."""

    nodes: Sequence[onnx.NodeProto]
    types: Mapping[str, ValueType]


class IllTyped(Exception):
    """ONNX's type inference rejects some nodes. The message is ONNX's own."""


def domain_of(named: onnx.NodeProto | onnx.OperatorSetIdProto) -> str:
    """The default domain has two names. This gives the empty one."""
    return "" if named.domain == "ai.onnx" else named.domain


def qualified_op(node: onnx.NodeProto) -> str:
    """A node's operator as ids and claims spell it: `Conv` or `com.example.Op`."""
    return qualified(domain_of(node), node.op_type)


def opsets_of(model: onnx.ModelProto) -> dict[str, int]:
    """The opset that a model imports of each domain."""
    return {domain_of(each): each.version for each in model.opset_import}


def inlined(model: onnx.ModelProto) -> onnx.ModelProto:
    """The model with each call of a local function replaced by the function's nodes.

    ONNX's inliner forgets the defaults of a function's attributes, so they are written into each call first. That
    takes one round for each level of nesting, the callers first: only then is it known what an inner call leaves out.
    """
    if not model.functions:
        return model
    model = copy.deepcopy(model)
    _share_opsets(model)
    waiting = {(each.domain, each.name, each.overload): each for each in model.functions}
    while waiting:
        called = {(node.domain, node.op_type) for each in waiting.values() for node in with_inner_nodes(each.node)}
        outermost = {key: waiting.pop(key) for key in list(waiting) if key[:2] not in called}
        if not outermost:
            raise UserError(f"the local function '{next(iter(waiting.values())).name}' is part of an endless recursion")
        for node in with_inner_nodes(model.graph.node):
            if function := outermost.get((node.domain, node.op_type, node.overload)):
                given = {each.name for each in node.attribute}
                node.attribute.extend(each for each in function.attribute_proto if each.name not in given)
        model = onnx.inliner.inline_selected_functions(model, [key[:2] for key in outermost])
    return model


def _share_opsets(model: onnx.ModelProto) -> None:
    """Gives the model and its functions one opset of each domain, as the inliner demands.

    ONNX lets a function import another opset than the model does, as long as its operators are the same at both.
    """
    opsets = opsets_of(model)
    for function in model.functions:
        for imported in function.opset_import:
            if (domain := domain_of(imported)) not in opsets:
                opsets[domain] = imported.version
                model.opset_import.append(imported)
            for op in (node.op_type for node in with_inner_nodes(function.node) if domain_of(node) == domain):
                if schema_at(op, imported.version, domain) is not schema_at(op, opsets[domain], domain):
                    raise UserError(
                        f"the local function '{function.name}' needs another version of {op} than the model"
                    )
            imported.version = opsets[domain]


def bodies_of(node: onnx.NodeProto) -> list[onnx.GraphProto]:
    """The subgraphs that are a node's attributes."""
    return [each.g for each in node.attribute if each.HasField("g")]


def with_inner_nodes(nodes: Iterable[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    """Each node, followed by the nodes of its bodies at any depth."""
    for node in nodes:
        yield node
        for body in bodies_of(node):
            yield from with_inner_nodes(body.node)


def given_names(graph: onnx.GraphProto) -> list[str]:
    """The values that a graph has before its first node runs: its inputs and initializers."""
    sparse = (each.values for each in graph.sparse_initializer)
    return [each.name for each in (*graph.input, *graph.initializer, *sparse)]


def captured_names(node: onnx.NodeProto) -> list[str]:
    """The values of the enclosing graphs that a node's bodies read."""
    return list(dict.fromkeys(name for body in bodies_of(node) for name in free_names(body.node, given_names(body))))


def free_names(nodes: Iterable[onnx.NodeProto], given: Iterable[str] = ()) -> list[str]:
    """The values that some nodes or their bodies read, other than those that are given or that the nodes write."""
    known, free = {"", *given}, dict[str, None]()
    for node in nodes:
        free |= dict.fromkeys(name for name in (*node.input, *captured_names(node)) if name not in known)
        known.update(node.output)
    return list(free)


def needed_nodes(nodes: Sequence[onnx.NodeProto], outputs: Iterable[str]) -> list[onnx.NodeProto]:
    """The nodes that these outputs depend on, in their order."""
    wanted, kept = set(outputs), []
    for node in reversed(nodes):
        if not wanted.isdisjoint(node.output):
            kept.append(node)
            wanted.update(free_names([node]))
    return kept[::-1]


def inferred_types(
    nodes: Sequence[onnx.NodeProto],
    inputs: Sequence[onnx.ValueInfoProto],
    opsets: Mapping[str, int],
    declared: Sequence[onnx.ValueInfoProto] = (),
    *,
    check_type: bool = True,
) -> dict[str, ValueType]:
    """The types of the nodes' results, by ONNX's inference. Raises IllTyped.

    `declared` are results whose types the graph states. `check_type` also rejects a dtype that an operator's schema
    does not list.
    """
    graph = helper.make_graph(nodes, "typed", inputs, [], value_info=declared)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid(*each) for each in opsets.items()])
    for node in with_inner_nodes(model.graph.node):
        node.domain = domain_of(node)
    try:
        inferred = onnx.shape_inference.infer_shapes(model, check_type=check_type, strict_mode=True).graph
    # The ValueError comes where it has inferred only a part of a type, as for a ZipMap without keys.
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError) as error:
        raise IllTyped(" ".join(str(error).split())) from None
    return {each.name: found for each in inferred.value_info if (found := type_of_proto(each.type))}
