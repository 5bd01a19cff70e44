"""Which element types a worker's environment can hold in an array.

An older onnx lacks the newer types, or holds them in another dtype: bfloat16 in float32, int4 in int8.
"""

from __future__ import annotations

from collections.abc import Mapping

import onnx

from opconform.backends.adapter import NotRun


def element_types() -> dict[int, str]:
    """The name of numpy's dtype for each of ONNX's element types, as the installed onnx has it."""
    return {code: onnx.helper.tensor_dtype_to_np_dtype(code).name for code in onnx.helper.get_all_tensor_dtypes()}


def lacking_types(wanted: Mapping[int, str]) -> dict[int, str]:
    """The element types among `wanted`, the main process's, that this process does not have in the same dtype."""
    held = element_types() if wanted else {}
    return {code: name for code, name in wanted.items() if held.get(code) != name}


def require_types(model: onnx.ModelProto, lacking: Mapping[int, str]) -> None:
    """Raises NotRun if an input or output of the model has one of the lacking types."""
    for value in (*model.graph.input, *model.graph.output):
        if name := lacking.get(element_type(value.type)):
            raise NotRun(f"onnx {onnx.__version__}, in the worker's environment, has no numpy dtype for {name}")


def element_type(declared: onnx.TypeProto) -> int:
    """The element type of a tensor, or of the values that a sequence, an optional or a map holds."""
    if declared.HasField("map_type"):
        return element_type(declared.map_type.value_type)
    for holder in ("optional_type", "sequence_type"):
        if declared.HasField(holder):
            return element_type(getattr(declared, holder).elem_type)
    return declared.tensor_type.elem_type
