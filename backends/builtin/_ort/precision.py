"""onnxruntime's documented switches between speed and precision, set for precision."""

import re

import onnx
from onnx import TensorProto

from opconform.backends.graphs import all_nodes


def provider_options(provider: str, release: tuple[int, ...]) -> dict[str, str]:
    """The provider's options. Without `use_tf32`, new in 1.18, CUDA multiplies float32 matrices with 10 bits."""
    return {"use_tf32": "0"} if provider == "CUDAExecutionProvider" and release >= (1, 18) else {}


def session_entries(model: onnx.ModelProto) -> dict[str, str]:
    """The session's configuration for a model."""
    entries = {"session.qdq_matmulnbits_accuracy_level": "1"}  # or a fused Dequantize and MatMul computes in int8
    if _may_multiply_uint8_by_int8(model):
        entries["session.x64quantprecision"] = "1"  # without VNNI, such products saturate in 16 bits
    return entries


def _may_multiply_uint8_by_int8(model: onnx.ModelProto) -> bool:
    """Whether a user would set `x64quantprecision`, which turns constant int8 weights into uint8.

    It is of no use without a product, and it leaves a QLinearConv or a QLinearMatMul of int8 data with no kernel.
    """
    types = {each.name: each.data_type for each in model.graph.initializer}
    types |= {each.name: each.type.tensor_type.elem_type for each in model.graph.input}
    nodes = list(all_nodes(model))
    types |= {
        node.output[0]: each.t.data_type for node in nodes if node.op_type == "Constant" for each in node.attribute
    }
    products = [node for node in nodes if re.search("MatMul|Gemm|Conv", node.op_type)]
    if not products or not {TensorProto.UINT8, TensorProto.INT8} <= {*types.values()}:
        return False
    zero_points = {name for node in products if node.op_type.startswith("QLinear") for name in node.input[2:3]}
    if not zero_points <= types.keys():
        inferred = onnx.shape_inference.infer_shapes(model).graph
        types |= {each.name: each.type.tensor_type.elem_type for each in (*inferred.value_info, *inferred.output)}
    return TensorProto.INT8 not in map(types.get, zero_points)
