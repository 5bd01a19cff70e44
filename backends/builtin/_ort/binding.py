"""Runs a session of onnxruntime's Python binding, on the values that it carries bit for bit."""

from __future__ import annotations

import ctypes
from functools import cached_property
from typing import Any

import onnx
from numpy.typing import NDArray
from onnx import TensorProto

from opconform.backends import packing
from opconform.backends.adapter import NotRun, Runnable
from opconform.backends.graphs import inputs_given
from opconform.backends.worker.environment.dtype_support import element_type

_NUMPYS_OWN = {
    TensorProto.DataType.Value(name)
    for name in "BOOL FLOAT16 FLOAT DOUBLE INT8 INT16 INT32 INT64 UINT8 UINT16 UINT32 UINT64".split()  # noqa: SIM905
}


class BindingRoute:
    """Turns a session into a Runnable that passes its values through the binding."""

    def __init__(self, ort: Any) -> None:
        self._ort = ort

    def takes_as_buffers(self, model: onnx.ModelProto) -> bool:
        """Whether every input and output is a tensor of numbers that this release can allocate."""
        return all(
            declared.HasField("tensor_type")
            and (code := declared.tensor_type.elem_type) != TensorProto.STRING
            and (code in _NUMPYS_OWN or self._knows_onnx_types)
            for declared in _interface(model)
        )

    @cached_property
    def _knows_onnx_types(self) -> bool:
        """Whether this release allocates tensors by ONNX's type codes, and so of types that numpy lacks."""
        try:
            return bool(self._ort.OrtValue.ortvalue_from_shape_and_type([1], TensorProto.BFLOAT16).is_tensor())
        except Exception:
            return False

    def on_buffers(self, session: Any, model: onnx.ModelProto) -> Runnable:
        """Passes tensors as raw buffers."""
        outputs = [value.name for value in model.graph.output]

        def run(arrays: list[NDArray[Any]]) -> list[NDArray[Any]]:
            feeds = _by_name(model, [self._to_ort(array) for array in arrays])
            return [_from_ort(value) for value in session.run_with_ort_values(outputs, feeds)]

        return run

    def on_lists(self, session: Any, model: onnx.ModelProto) -> Runnable:
        """Passes values as lists of arrays. This is for what is no tensor, where the C API cannot be used."""
        if any(element_type(declared) not in _NUMPYS_OWN for declared in _interface(model)):
            raise NotRun("the binding cannot carry these values bit for bit, and the C API is used only for the CPU")
        outputs = [value.name for value in model.graph.output]

        def run(values: list[Any]) -> Any:
            if any(isinstance(value, list) and not value for value in values):
                raise NotRun("the binding cannot give an empty sequence its type")
            if any(isinstance(value, dict) for value in values):
                raise NotRun("the binding chooses the type of a map by itself, and the C API is used only for the CPU")
            return session.run(outputs, _by_name(model, values))

        return run

    def _to_ort(self, array: NDArray[Any]) -> Any:
        """The binding knows only numpy's own types. Others are written into a tensor that the runtime allocates."""
        if array.dtype.isbuiltin == 1:
            return self._ort.OrtValue.ortvalue_from_numpy(array)
        code = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        value = self._ort.OrtValue.ortvalue_from_shape_and_type(array.shape, code)
        if data := packing.to_bytes(array):
            ctypes.memmove(value.data_ptr(), data, len(data))
        return value


def _from_ort(value: Any) -> NDArray[Any]:
    dtype, shape = onnx.helper.tensor_dtype_to_np_dtype(value.element_type()), value.shape()
    size = packing.size_in_bytes(dtype, shape)
    return packing.from_bytes(ctypes.string_at(value.data_ptr(), size) if size else b"", dtype, shape)


def _by_name(model: onnx.ModelProto, values: list[Any]) -> dict[str, Any]:
    return {declared.name: values[position] for position, declared in enumerate(inputs_given(model, values))}


def _interface(model: onnx.ModelProto) -> list[onnx.TypeProto]:
    return [value.type for value in (*model.graph.input, *model.graph.output)]
