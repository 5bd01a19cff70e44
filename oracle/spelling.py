"""Writing a model in another way. A spelling changes the model in place, and never what it computes."""

import copy
import itertools
from collections.abc import Callable, Iterator, Mapping

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.graphs import bodies_of, free_names, with_inner_nodes
from opconform.cases.types import TensorType, type_of_proto
from opconform.oracle.solution import Feed

# The inputs that a spelling adds to a graph: an unused one before the others, and the condition of an If after them.
UNUSED = Feed("unused", TensorType("float32"), np.array([1.5, -2.5], np.float32), "")
CONDITION = Feed("which_branch", TensorType("bool"), np.array(True), "")
FIRST_FEEDS = {"unused_input": [UNUSED]}
LAST_FEEDS = {"subgraph": [CONDITION], "nested_functions": [CONDITION]}

_DOMAIN = "opconform.local"
_IR_OF_INITIALIZERS, _IR_OF_FUNCTIONS = 4, 8
_EXPORTED = ("input.{}", "onnx::Op_{}", "{}", "/encoder/layer.{}/attention/Op_output_0", "model/dense_{}/BiasAdd:0")
_SEPARATORS = "._/:-"


def respell(model: onnx.ModelProto, spelling: str) -> None:
    """Rewrites the model in a spelling. Shared tensors are left to the row, and external data to the harness."""
    if spelling in RENAMINGS:
        _replace_names(model.graph, new_names(model.graph, spelling))
    elif spelling in _WAYS:
        _WAYS[spelling](model)


def new_names(graph: onnx.GraphProto, spelling: str) -> dict[str, str]:
    """The name that one of the RENAMINGS gives each value of the graph itself. A body's own values keep theirs."""
    made = (name for node in graph.node for name in node.output if name)
    old = dict.fromkeys([*(each.name for each in (*graph.input, *graph.initializer)), *made])
    return dict(zip(old, RENAMINGS[spelling](), strict=False))


def _constant_nodes(model: onnx.ModelProto) -> None:
    graph = model.graph
    constants = [helper.make_node("Constant", [], [each.name], value=each) for each in graph.initializer]
    _set_nodes(graph, [*constants, *graph.node])
    del graph.initializer[:]


def _typed_fields(model: onnx.ModelProto) -> None:
    for each in model.graph.initializer:
        each.CopyFrom(helper.make_tensor(each.name, each.data_type, each.dims, numpy_helper.to_array(each).ravel()))


def _listed(model: onnx.ModelProto) -> None:
    model.graph.input.extend(map(_declaration, model.graph.initializer))


def _overridden(model: onnx.ModelProto) -> None:
    """Each fed tensor gets an initializer of zeros, which only a backend that ignores the feed would read."""
    for each in model.graph.input:
        if isinstance(kind := type_of_proto(each.type), TensorType):
            shape = [dimension.dim_value for dimension in each.type.tensor_type.shape.dim]
            zeros = np.full(shape, "", object) if kind.dtype == "string" else np.zeros(shape, kind.numpy)
            model.graph.initializer.append(numpy_helper.from_array(zeros, each.name))
    model.ir_version = max(model.ir_version, _IR_OF_INITIALIZERS)


def _exporter_names() -> Iterator[str]:
    return (form.format(number) for number, form in enumerate(itertools.cycle(_EXPORTED), start=1))


def _colliding_names() -> Iterator[str]:
    """Names that collide once each character that is no letter becomes an underscore."""
    lengths = itertools.count(1)
    return (f"a{''.join(each)}b" for n in lengths for each in itertools.product(_SEPARATORS, repeat=n))


def _annotated(model: onnx.ModelProto) -> None:
    graph = model.graph
    for position, node in enumerate(graph.node):
        node.name, node.doc_string = f"/block.{position}/{node.op_type}", "A node with a name."
    graph.value_info.extend([*map(_declaration, graph.initializer), *graph.output])
    helper.set_model_props(model, {"source": "a spec"})


def _unused_input(model: onnx.ModelProto) -> None:
    model.graph.input.insert(0, _declared_feed(UNUSED))


def _subgraph(model: onnx.ModelProto) -> None:
    """Both branches of an If hold the nodes, and read their operands from the graph around them."""
    graph, branches = model.graph, {}
    for branch in ("then_branch", "else_branch"):
        branches[branch] = body = copy.deepcopy(helper.make_graph(graph.node, branch, [], graph.output))
        _replace_names(body, {name: f"{name}_{branch}" for node in body.node for name in node.output if name})
    _set_nodes(graph, [helper.make_node("If", [CONDITION.name], [each.name for each in graph.output], **branches)])
    graph.input.append(_declared_feed(CONDITION))


def _function(model: onnx.ModelProto) -> None:
    """The nodes become a local function, which takes the plain attributes of the last one from its caller."""
    graph, name = model.graph, f"Function{len(model.functions)}"
    nodes, outputs = copy.deepcopy(list(graph.node)), [each.name for each in graph.output]
    call = helper.make_node(name, free_names(nodes), outputs, domain=_DOMAIN)
    for each in (each for each in nodes[-1].attribute if not each.HasField("g")):
        call.attribute.append(each)
        call.attribute[-1].name = passed = f"its_{each.name}"
        each.CopyFrom(onnx.AttributeProto(name=each.name, type=each.type, ref_attr_name=passed))
    attributes = [each.name for each in call.attribute]
    model.functions.append(
        helper.make_function(_DOMAIN, name, call.input, outputs, nodes, model.opset_import, attributes)
    )
    if all(each.domain != _DOMAIN for each in model.opset_import):
        model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    model.ir_version = max(model.ir_version, _IR_OF_FUNCTIONS)
    _set_nodes(graph, [call])


def _nested_functions(model: onnx.ModelProto) -> None:
    """A function holds an If, whose branches call the function that holds the nodes."""
    for step in (_function, _subgraph, _function):
        step(model)


RENAMINGS = {"exporter_names": _exporter_names, "colliding_names": _colliding_names}  # each gives endless names
_WAYS: dict[str, Callable[[onnx.ModelProto], None]] = {
    "constant_nodes": _constant_nodes,
    "typed_fields": _typed_fields,
    "listed": _listed,
    "overridden": _overridden,
    "annotated": _annotated,
    "unused_input": _unused_input,
    "subgraph": _subgraph,
    "function": _function,
    "nested_functions": _nested_functions,
}


def _declaration(initializer: onnx.TensorProto) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(initializer.name, initializer.data_type, list(initializer.dims))


def _declared_feed(feed: Feed) -> onnx.ValueInfoProto:
    return helper.make_value_info(feed.name, feed.type.proto(np.shape(feed.value)))  # type: ignore[arg-type]


def _set_nodes(graph: onnx.GraphProto, nodes: list[onnx.NodeProto]) -> None:
    nodes = copy.deepcopy(nodes)
    del graph.node[:]
    graph.node.extend(nodes)


def _replace_names(graph: onnx.GraphProto, names: Mapping[str, str]) -> None:
    nodes = list(with_inner_nodes(graph.node))
    for holder in (graph, *(body for node in nodes for body in bodies_of(node))):
        for each in (*holder.input, *holder.output, *holder.initializer, *holder.value_info):
            each.name = names.get(each.name, each.name)
    for listed in (listed for node in nodes for listed in (node.input, node.output)):
        listed[:] = [names.get(name, name) for name in listed]


def read_in_place_of(graph: onnx.GraphProto, shared: Mapping[str, str]) -> None:
    """The nodes read another value in place of each of these, which the graph then no longer has."""
    for position in reversed(range(len(graph.initializer))):
        if graph.initializer[position].name in shared:
            del graph.initializer[position]
    _replace_names(graph, shared)
