"""What several adapters read from an ONNX model."""

import onnx


def fed_inputs(model: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    """The inputs that a caller must give. Before IR version 4, initializers are listed among them too."""
    initializers = {tensor.name for tensor in model.graph.initializer}
    initializers |= {sparse.values.name for sparse in model.graph.sparse_initializer}
    return [value for value in model.graph.input if value.name not in initializers]


def operators_in(model: onnx.ModelProto) -> list[str]:
    """The main graph's operators in order, as `domain.Op` outside the default domain."""
    return [n.op_type if n.domain in ("", "ai.onnx") else f"{n.domain}.{n.op_type}" for n in model.graph.node]
