"""onnxruntime's documented switches between speed and precision, set for precision."""

import re
from collections.abc import Iterator

import onnx
from onnx import TensorProto

_DATA_AND_ZERO_POINTS = (0, 2, 7)  # among the inputs of a QLinear product: the data, its zero point and the result's


def provider_options(provider: str, release: tuple[int, ...]) -> dict[str, str]:
    """The provider's options. Without this one, new in 1.18, CUDA multiplies float32 matrices with 10 bits (TF32)."""
    return {"use_tf32": "0"} if provider == "CUDAExecutionProvider" and release >= (1, 18) else {}


def session_entries(model: onnx.ModelProto) -> dict[str, str]:
    """The session's configuration for a model."""
    entries = {"session.qdq_matmulnbits_accuracy_level": "1"}  # or a fused Dequantize and MatMul computes in int8
    if _may_multiply_uint8_by_int8(model.graph):
        entries["session.x64quantprecision"] = "1"  # without VNNI, such products saturate in 16 bits
    return entries


def _may_multiply_uint8_by_int8(graph: onnx.GraphProto) -> bool:
    """Whether a user would set the switch, which turns constant int8 weights into uint8.

    It is of no use without a product, and it leaves a QLinearConv or a QLinearMatMul of int8 data with no kernel.
    """
    types = {each.name: each.data_type for each in graph.initializer}
    types |= {each.name: each.type.tensor_type.elem_type for each in graph.input}
    products = [node for node in _all_nodes(graph) if re.search("MatMul|Gemm|Conv", node.op_type)]
    quantized = [node for node in products if node.op_type.startswith("QLinear")]
    of_the_data = [name for node in quantized for at, name in enumerate(node.input) if at in _DATA_AND_ZERO_POINTS]
    has_signed_data = TensorProto.INT8 in map(types.get, of_the_data)
    return bool(products) and {TensorProto.UINT8, TensorProto.INT8} <= {*types.values()} and not has_signed_data


def _all_nodes(graph: onnx.GraphProto) -> Iterator[onnx.NodeProto]:
    for node in graph.node:
        yield node
        for attribute in node.attribute:
            yield from _all_nodes(attribute.g)
