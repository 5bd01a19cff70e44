"""onnxruntime on its CPU provider."""

import ctypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import Adapter, Runnable, read_refusals


class OnnxRuntime(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"optimize": ("on", "off")}
    install = "install it with `pip install onnxruntime`"
    preload = ("onnxruntime",)
    refusals = read_refusals(Path(__file__).parent / "refusals" / "onnxruntime")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import onnxruntime

        super().__init__(settings)
        self._ort = onnxruntime
        self.version = onnxruntime.__version__
        self._options = onnxruntime.SessionOptions()
        self._options.intra_op_num_threads = 1  # starting a thread pool costs more than any case
        if settings["optimize"] == "off":
            self._options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        session = self._ort.InferenceSession(
            loaded.SerializeToString(), self._options, providers=["CPUExecutionProvider"], enable_fallback=False
        )
        inputs = [value.name for value in loaded.graph.input]
        outputs = [value.name for value in loaded.graph.output]

        def run(arrays: list[NDArray[Any]]) -> list[NDArray[Any]]:
            feeds = {name: self._to_ort(array) for name, array in zip(inputs, arrays, strict=True)}
            return [_from_ort(value) for value in session.run_with_ort_values(outputs, feeds)]

        return run

    def _to_ort(self, array: NDArray[Any]) -> Any:
        """The binding knows only numpy's own types. Others go in as their bits, with the ONNX type beside them."""
        if array.dtype.isbuiltin == 1:
            return self._ort.OrtValue.ortvalue_from_numpy(array)
        element_type = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        return self._ort.OrtValue.ortvalue_from_numpy_with_onnx_type(array.view(f"u{array.itemsize}"), element_type)


def _from_ort(value: Any) -> NDArray[Any]:
    dtype = onnx.helper.tensor_dtype_to_np_dtype(value.element_type())
    size = value.tensor_size_in_bytes()
    return np.frombuffer(ctypes.string_at(value.data_ptr(), size) if size else b"", dtype).reshape(value.shape())
