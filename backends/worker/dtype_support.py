"""Which element types a worker's environment can hold in an array."""

from __future__ import annotations

from collections.abc import Mapping

import onnx

from opconform.backends.adapter import NotRun


def element_types() -> dict[int, str]:
    """The name of numpy's dtype for each of ONNX's, as the installed onnx has it."""
    return {code: onnx.helper.tensor_dtype_to_np_dtype(code).name for code in onnx.helper.get_all_tensor_dtypes()}


class Carrier:
    """An older onnx lacks the newer types, or holds them in another dtype: bfloat16 in float32, int4 in int8."""

    def __init__(self, wanted: Mapping[int, str]) -> None:
        held = element_types() if wanted else {}
        self._lacking = {code: name for code, name in wanted.items() if held.get(code) != name}

    def check(self, model: onnx.ModelProto) -> None:
        for value in (*model.graph.input, *model.graph.output) if self._lacking else ():
            if name := self._lacking.get(element_type(value.type)):
                raise NotRun(f"onnx {onnx.__version__}, in the worker's environment, has no numpy dtype for {name}")


def element_type(declared: onnx.TypeProto) -> int:
    for holder in ("optional_type", "sequence_type"):
        if declared.HasField(holder):
            return element_type(getattr(declared, holder).elem_type)
    return declared.tensor_type.elem_type
