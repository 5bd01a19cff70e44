"""onnxruntime on its CPU provider."""

from __future__ import annotations

import ctypes
import locale
import os
import re
import tempfile
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import Adapter, NotRun, Runnable, read_refusals
from opconform.backends.builtin import _storage
from opconform.backends.builtin._graphs import fed_inputs, operators_in
from opconform.backends.builtin._ort_native import Native

# The official wheels report every session to Microsoft, unless this is set before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

_FATAL = 4  # the log severity that prints neither warnings nor errors


class OnnxRuntime(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"optimize": ("on", "off")}
    install = "install it with `pip install onnxruntime`"
    oldest_python = (3, 9)
    preload = ("onnxruntime",)
    refusals = read_refusals(Path(__file__).parent / "refusals" / "onnxruntime")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import onnxruntime

        super().__init__(settings)
        self._ort = onnxruntime
        self.version = onnxruntime.__version__

    def _options(self) -> Any:
        options = self._ort.SessionOptions()
        options.intra_op_num_threads = 1  # starting a thread pool costs more than any case
        if self.settings["optimize"] == "off":
            options.graph_optimization_level = self._ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        return options

    def _open(self, model: onnx.ModelProto, options: Any) -> Any:
        return self._ort.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"], enable_fallback=False
        )

    @cached_property
    def _native(self) -> Native:
        return Native(optimize=self.settings["optimize"] == "on")

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        """The binding opens every model, so that a refusal reads the same whichever route would have run it."""
        try:
            session = self._open(loaded, self._options())
        except Exception as error:
            _excuse_missing_locale(error)
            raise
        if self.settings["optimize"] == "on" and len(loaded.graph.node) > 1:
            self.optimized_ops = self._operators_left(loaded)
        if not all(_is_numeric_tensor(value.type) for value in (*loaded.graph.input, *loaded.graph.output)):
            return self._native.compile(loaded)
        inputs = [value.name for value in fed_inputs(loaded)]
        outputs = [value.name for value in loaded.graph.output]

        def run(arrays: list[NDArray[Any]]) -> list[NDArray[Any]]:
            feeds = {name: self._to_ort(array) for name, array in zip(inputs, arrays)}  # noqa: B905 - Python 3.9
            return [_from_ort(value) for value in session.run_with_ort_values(outputs, feeds)]

        return run

    def _operators_left(self, model: onnx.ModelProto) -> list[str] | None:
        """A twin of the judged session saves its graph, so that saving cannot change a verdict."""
        options = self._options()
        options.log_severity_level = _FATAL  # it warns that the saved graph suits only this processor
        try:
            with tempfile.TemporaryFile() as file:  # it has no name, so not even a killed worker leaves it behind
                options.optimized_model_filepath = f"/dev/fd/{file.fileno()}"
                self._open(model, options)
                file.seek(0)
                saved = onnx.ModelProto.FromString(file.read())
        except Exception:
            return None
        return operators_in(saved) if saved.HasField("graph") else None

    def _to_ort(self, array: NDArray[Any]) -> Any:
        """The binding knows only numpy's own types. Others are written into a tensor that the runtime allocates."""
        if array.dtype.isbuiltin == 1:
            return self._ort.OrtValue.ortvalue_from_numpy(array)
        element_type = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        value = self._ort.OrtValue.ortvalue_from_shape_and_type(array.shape, element_type)
        if data := _storage.to_bytes(array):
            ctypes.memmove(value.data_ptr(), data, len(data))
        return value


def _from_ort(value: Any) -> NDArray[Any]:
    dtype, shape = onnx.helper.tensor_dtype_to_np_dtype(value.element_type()), value.shape()
    size = _storage.size_in_bytes(dtype, shape)
    return _storage.from_bytes(ctypes.string_at(value.data_ptr(), size) if size else b"", dtype, shape)


def _is_numeric_tensor(declared: onnx.TypeProto) -> bool:
    return declared.HasField("tensor_type") and declared.tensor_type.elem_type != onnx.TensorProto.STRING


def _excuse_missing_locale(error: Exception) -> None:
    """Raise NotRun if the runtime failed for want of a locale that the C library cannot find either."""
    if wanted := re.search(r"Failed to construct locale with name:([^:]*):", str(error)):
        current = locale.setlocale(locale.LC_CTYPE)
        try:
            locale.setlocale(locale.LC_CTYPE, wanted[1])
        except locale.Error:
            raise NotRun(f"the locale {wanted[1]} is not installed on this machine") from None
        locale.setlocale(locale.LC_CTYPE, current)
