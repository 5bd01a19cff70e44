"""A model without its large weights, which is cheap to inline and to give to ONNX's inference."""

import copy
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

import onnx
from onnx import helper, numpy_helper

from opconform.cases.graphs import bodies_of, domain_of, inlined, with_inner_nodes
from opconform.common.errors import UserError
from opconform.workflows.check.intake.limits import MOST_PROTOBUF_BYTES
from opconform.workflows.check.intake.model_file import (
    FunctionKey,
    called_by,
    functions_of,
    in_short,
    rejection,
)
from opconform.workflows.check.intake.stored import ExternalData, Weights, is_external, stored_bytes, tensors_of_model

INFERENCE_ERRORS = (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError, RuntimeError)
_MOST_KEPT_ELEMENTS = 64  # of a weight that stays, since inference reads those that are shapes, axes or scales
_FIRST_IR_WITH_CONSTANTS = 4  # before it, every initializer had to be an input too


def skeleton_of(stored: onnx.ModelProto, weights: Weights, external: ExternalData) -> onnx.ModelProto:
    """The model with its local functions inlined, its nodes named, and its large weights declared as inputs.

    Nothing in it is external. The inputs that have to be fed come first.
    """
    graph, declared = stored.graph, [weights.declaration(name) for name in weights]
    small = {each.name for each in declared if math.prod(known_shape(each.type) or ()) <= _MOST_KEPT_ELEMENTS}
    inputs = [each for each in graph.input if each.name not in weights] + [x for x in declared if x.name not in small]
    kept = [numpy_helper.from_array(weights[name], name) for name in weights if name in small]
    model = helper.make_model(
        helper.make_graph(graph.node, graph.name, inputs, graph.output, kept, value_info=graph.value_info),
        opset_imports=stored.opset_import,
        functions=stored.functions,
        ir_version=max(stored.ir_version, _FIRST_IR_WITH_CONSTANTS),
    )
    inside = [tensor for tensor in tensors_of_model(model) if is_external(tensor)]
    if model.ByteSize() + sum(map(stored_bytes, inside)) > MOST_PROTOBUF_BYTES:
        raise UserError("its Constant nodes and subgraphs hold over 2 GiB; only the main graph's initializers may")
    external.embed(inside)
    for declaration in (*model.graph.input, *model.graph.output, *model.graph.value_info):
        for dimension in declaration.type.tensor_type.shape.dim:
            if dimension.dim_value < 0:  # some exporters write -1 for a size that is not known
                dimension.ClearField("dim_value")
    names = list(_node_names(model.graph.node, functions_of(model)))
    taken = {node.name for node in with_inner_nodes(model.graph.node)}
    try:
        model = inlined(model)
    except INFERENCE_ERRORS as error:
        raise UserError(f"its local functions cannot be inlined: {in_short(error)}") from None
    for node, name in zip(with_inner_nodes(model.graph.node), names, strict=True):
        node.domain = domain_of(node)
        if node.name or name not in taken:  # a runtime may refuse a piece in which two nodes have one name
            node.name = name
    for imported in model.opset_import:
        imported.domain = domain_of(imported)
    return model


def _node_names(nodes: Iterable[onnx.NodeProto], functions: Mapping[FunctionKey, onnx.FunctionProto]) -> Iterator[str]:
    """The name of each node that inlining will leave, bodies included. One in a function is named `call/node`."""
    for node in nodes:
        name = node.name or next(filter(None, node.output), node.op_type)
        if function := functions.get(called_by(node)):
            yield from (f"{name}/{inner}" for inner in _node_names(function.node, functions))
        else:
            yield name
            for body in bodies_of(node):
                yield from _node_names(body.node, functions)


def known_shape(proto: onnx.TypeProto) -> tuple[int, ...] | None:
    """A tensor's shape, if every size of it is known."""
    dimensions = proto.tensor_type.shape.dim
    if proto.tensor_type.HasField("shape") and all(each.HasField("dim_value") for each in dimensions):
        return tuple(each.dim_value for each in dimensions)
    return None


def declarations_of(graph: onnx.GraphProto) -> dict[str, onnx.TypeProto]:
    """The declared type of each value of one graph, without those of its bodies."""
    declared = {each.name: each.type for each in (*graph.output, *graph.value_info, *graph.input)}
    return declared | {x.name: helper.make_tensor_type_proto(x.data_type, x.dims) for x in graph.initializer}


def with_shapes(model: onnx.ModelProto, inputs: Mapping[str, Sequence[int] | None]) -> onnx.ModelProto:
    """A copy in which these inputs have these shapes, and the results of the main graph's nodes declare only types."""
    model = copy.deepcopy(model)
    for each in (*model.graph.value_info, *model.graph.output):
        if each.type.HasField("tensor_type"):
            each.type.tensor_type.ClearField("shape")
    for each in model.graph.input:
        if each.name in inputs and each.type.HasField("tensor_type"):
            each.type.CopyFrom(helper.make_tensor_type_proto(each.type.tensor_type.elem_type, inputs[each.name]))
    return model


def inference_objection(model: onnx.ModelProto) -> str:
    """What ONNX's strict inference, which is the checker's full check, says against a model. Empty if nothing."""
    try:
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    except INFERENCE_ERRORS as error:
        return in_short(error)
    return ""


def flaw_of(skeleton: onnx.ModelProto) -> str:
    """What the full check says against the shapes that a model declares. Raises UserError if its nodes are at fault.

    Runtimes accept declared shapes that an edit has left stale, and a branch that suits only other shapes than the
    model's. So for a model with subgraphs only the types decide.
    """
    if not (flaw := inference_objection(skeleton)):
        return ""
    has_bodies = any(map(bodies_of, skeleton.graph.node))
    shapeless = dict.fromkeys(each.name for each in skeleton.graph.input) if has_bodies else {}
    if objection := inference_objection(with_shapes(skeleton, shapeless)):
        raise rejection(objection)
    return flaw
