"""What several adapters read from an ONNX model."""

import math

import onnx

_MOST_SMALL_ELEMENTS = 2**16  # far more than an operand has whose values set a shape


def fed_inputs(model: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    """The inputs that a caller must give. Before IR version 4, initializers are listed among them too."""
    initializers = {tensor.name for tensor in model.graph.initializer}
    initializers |= {sparse.values.name for sparse in model.graph.sparse_initializer}
    return [value for value in model.graph.input if value.name not in initializers]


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
