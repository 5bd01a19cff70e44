"""What several adapters read from an ONNX model."""

import math
from collections.abc import Iterable, Iterator, Sized

import onnx

_MOST_SMALL_ELEMENTS = 2**16  # far more than an operand has whose values set a shape


def fed_inputs(model: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    """The inputs that a caller must give. Before IR version 4, initializers are listed among them too."""
    initializers = {tensor.name for tensor in model.graph.initializer}
    initializers |= {sparse.values.name for sparse in model.graph.sparse_initializer}
    return [value for value in model.graph.input if value.name not in initializers]


def inputs_given(model: onnx.ModelProto, values: Sized) -> list[onnx.ValueInfoProto]:
    """The inputs that a call's values are for: the fed ones, or all if the call overrides the initializers."""
    return list(model.graph.input) if len(values) == len(model.graph.input) else fed_inputs(model)


def all_nodes(model: onnx.ModelProto) -> Iterator[onnx.NodeProto]:
    """The nodes of the main graph, of the local functions, and of their subgraphs."""
    for holder in (model.graph, *model.functions):
        yield from _with_inner_nodes(holder.node)


def _with_inner_nodes(nodes: Iterable[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    for node in nodes:
        yield node
        for attribute in node.attribute:
            yield from _with_inner_nodes(attribute.g.node)


def stored_tensors(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    """Every dense tensor that the model holds: first the initializers, and then those in attributes."""
    attributes = [attribute for node in all_nodes(model) for attribute in node.attribute]
    for graph in (model.graph, *(attribute.g for attribute in attributes)):
        yield from graph.initializer
    for attribute in attributes:
        if attribute.HasField("t"):
            yield attribute.t
        yield from attribute.tensors


def operators_in(model: onnx.ModelProto) -> list[str]:
    """The main graph's operators in order, as `domain.Op` outside the default domain."""
    return [n.op_type if n.domain in ("", "ai.onnx") else f"{n.domain}.{n.op_type}" for n in model.graph.node]


def outline(data: bytes) -> bytes:
    """A serialised model without the elements of its large initializers, for a reader of its nodes and types."""
    model = onnx.ModelProto.FromString(data)
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) > _MOST_SMALL_ELEMENTS:
            tensor.ClearField("raw_data")
    return bytes(model.SerializeToString())
