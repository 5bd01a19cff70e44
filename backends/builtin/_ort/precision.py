"""onnxruntime's documented switches between speed and precision, set for precision."""

import onnx
from onnx import TensorProto


def provider_options(provider: str, release: tuple[int, ...]) -> dict[str, str]:
    """The provider's options. Without this one, new in 1.18, CUDA multiplies float32 matrices with 10 bits (TF32)."""
    return {"use_tf32": "0"} if provider == "CUDAExecutionProvider" and release >= (1, 18) else {}


def session_entries(model: onnx.ModelProto) -> dict[str, str]:
    """The session's configuration for a model."""
    entries = {"session.qdq_matmulnbits_accuracy_level": "1"}  # or a fused Dequantize and MatMul computes in int8
    types = {each.data_type for each in model.graph.initializer}
    types |= {each.type.tensor_type.elem_type for each in model.graph.input}
    # Without VNNI, uint8 times int8 saturates in 16 bits. The switch is for that pair: it turns constant int8 weights
    # into uint8, which leaves a QLinearConv or a QLinearMatMul of int8 by int8 with no kernel.
    if {TensorProto.UINT8, TensorProto.INT8} <= types:
        entries["session.x64quantprecision"] = "1"
    return entries
