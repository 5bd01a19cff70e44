"""Runs a model through onnxruntime's C API, for the values that its Python binding cannot carry bit for bit."""

from __future__ import annotations

import ctypes
import math
import os
from collections.abc import Mapping, Sequence
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper

from opconform.backends import maps, packing
from opconform.backends.adapter import NotRun, Runnable
from opconform.backends.builtin._ort.library import Handle, OrtLibrary
from opconform.backends.graphs import inputs_given

_WARNINGS = 2  # OrtLoggingLevel
_NO_OPTIMIZATION = 0  # GraphOptimizationLevel
_SEQUENCE, _MAP = 2, 3  # ONNXType
# The C API numbers element types as ONNX does, but for these, which it added in another order.
_TO_ONNX: dict[int, int] = {24: 25, 25: 26, 26: 24}  # uint2, int2, float8e8m0
_FROM_ONNX = {theirs: ours for ours, theirs in _TO_ONNX.items()}


class NativeRoute:
    """Opens sessions through the C API, and copies values into and out of its tensors."""

    def __init__(self, *, optimize: bool, threads: int = 0) -> None:
        """With no `threads`, onnxruntime chooses their number."""
        self._api = api = OrtLibrary()
        self._environment = api.get(c_void_p, "CreateEnv", _WARNINGS, b"opconform")
        api.call("DisableTelemetryEvents", self._environment)
        self._allocator = api.get(c_void_p, "GetAllocatorWithDefaultOptions")
        self._optimize, self._threads = optimize, threads

    def compile(
        self, model: onnx.ModelProto, entries: Mapping[str, str] | None = None, path: Path | None = None
    ) -> Runnable:
        """Opens a session whose configuration has these `entries`. It reads the model from `path`, if there is one."""
        session = self._open(path or model, entries or {})
        outputs = [value.name for value in model.graph.output]

        def run(inputs: list[Any]) -> list[Any]:
            feeds = {
                declared.name: self._write(value, declared.type)
                for declared, value in zip(inputs_given(model, inputs), inputs)  # noqa: B905 - Python 3.9
                if value is not None  # an optional that holds nothing is given by leaving it out
            }
            return [self._read(value) for value in self._run(session, feeds, outputs)]

        return run

    def _open(self, model: onnx.ModelProto | Path, entries: Mapping[str, str]) -> Handle:
        api = self._api
        options = api.create("SessionOptions", "CreateSessionOptions")
        api.call("SetIntraOpNumThreads", options, self._threads)
        if not self._optimize:
            api.call("SetSessionGraphOptimizationLevel", options, _NO_OPTIMIZATION)
        for key, value in entries.items():
            api.call("AddSessionConfigEntry", options, key.encode(), value.encode())
        if isinstance(model, Path):
            name = ctypes.create_unicode_buffer(str(model)) if os.name == "nt" else os.fsencode(model)
            return api.create("Session", "CreateSession", self._environment, name, options)
        data = model.SerializeToString()
        return api.create("Session", "CreateSessionFromArray", self._environment, data, len(data), options)

    def _run(self, session: Handle, feeds: Mapping[str, Handle], outputs: Sequence[str]) -> list[Handle]:
        inputs = _vector(c_char_p, [name.encode() for name in feeds]), _vector(c_void_p, list(feeds.values()))
        names, results = _vector(c_char_p, [name.encode() for name in outputs]), (c_void_p * len(outputs))()
        self._api.call("Run", session, None, *inputs, len(feeds), names, len(outputs), results)
        return [self._api.own("Value", address) for address in results]

    def _write(self, value: Any, declared: onnx.TypeProto) -> Handle:
        if isinstance(value, dict):
            pair = [self._write_tensor(each) for each in maps.as_tensors(value, declared)]
            return self._api.create("Value", "CreateValue", _vector(c_void_p, pair), len(pair), _MAP)
        if not isinstance(value, list):
            return self._write_tensor(value)
        if not value:
            held = declared.optional_type.elem_type if declared.HasField("optional_type") else declared
            return self._empty_sequence(held)
        items = [self._write(item, declared.sequence_type.elem_type) for item in value]
        return self._api.create("Value", "CreateValue", _vector(c_void_p, items), len(items), _SEQUENCE)

    def _empty_sequence(self, declared: onnx.TypeProto) -> Handle:
        """CreateValue wants at least one element, so a model of one SequenceEmpty node makes it."""
        element_type = declared.sequence_type.elem_type.tensor_type.elem_type
        node = helper.make_node("SequenceEmpty", [], ["empty"], dtype=element_type)
        graph = helper.make_graph([node], "empty", [], [onnx.ValueInfoProto(name="empty")])
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)], ir_version=6)
        try:
            return self._run(self._open(model, {}), {}, ["empty"])[0]
        except Exception as error:
            name = TensorProto.DataType.Name(element_type).lower()
            raise NotRun(f"neither the C API nor SequenceEmpty makes an empty sequence of {name}: {error}") from None

    def _write_tensor(self, array: NDArray[Any]) -> Handle:
        api, element_type = self._api, helper.np_dtype_to_tensor_dtype(array.dtype)
        shape, code = _vector(c_int64, array.shape), _FROM_ONNX.get(element_type, element_type)
        tensor = api.create("Value", "CreateTensorAsOrtValue", self._allocator, shape, array.ndim, code)
        if element_type == TensorProto.STRING:
            self._write_strings(tensor, [text.encode(errors="surrogateescape") for text in array.flat])
        elif data := packing.to_bytes(array):
            ctypes.memmove(api.get(c_void_p, "GetTensorMutableData", tensor), data, len(data))
        return tensor

    def _write_strings(self, tensor: Handle, strings: Sequence[bytes]) -> None:
        self._api.call("FillStringTensor", tensor, _vector(c_char_p, strings), len(strings))
        for index, data in enumerate(strings):
            if b"\0" in data:  # at which that call has cut it
                buffer = self._api.get(c_void_p, "GetResizedStringTensorElementBuffer", tensor, index, len(data))
                ctypes.memmove(buffer, data, len(data))

    def _read(self, value: Handle) -> Any:
        api = self._api
        if not value or not api.get(c_int, "HasValue", value):
            return None
        if (kind := api.get(c_int, "GetValueType", value)) not in (_SEQUENCE, _MAP):
            return self._read_tensor(value)
        indices = range(api.get(c_size_t, "GetValueCount", value))  # a map has two: its keys, and its values
        items = [self._read(api.create("Value", "GetValue", value, index, self._allocator)) for index in indices]
        return maps.from_tensors(*items) if kind == _MAP else items

    def _read_tensor(self, tensor: Handle) -> NDArray[Any]:
        api = self._api
        info = api.create("TensorTypeAndShapeInfo", "GetTensorTypeAndShape", tensor)
        dimensions = (c_int64 * api.get(c_size_t, "GetDimensionsCount", info))()
        api.call("GetDimensions", info, dimensions, len(dimensions))
        shape, code = tuple(dimensions), api.get(c_int, "GetTensorElementType", info)
        if code == TensorProto.STRING:
            return np.array(self._read_strings(tensor, math.prod(shape)), dtype=object).reshape(shape)
        dtype = helper.tensor_dtype_to_np_dtype(_TO_ONNX.get(code, code))
        size = packing.size_in_bytes(dtype, shape)
        data = ctypes.string_at(api.get(c_void_p, "GetTensorMutableData", tensor), size) if size else b""
        return packing.from_bytes(data, dtype, shape)

    def _read_strings(self, tensor: Handle, count: int) -> list[str]:
        """Reads all the strings in one call. A call for each of millions would be taken for a hang of the runtime."""
        if not count:
            return []
        size, offsets = self._api.get(c_size_t, "GetStringTensorDataLength", tensor), (c_size_t * count)()
        buffer = ctypes.create_string_buffer(size)
        self._api.call("GetStringTensorContent", tensor, buffer, size, offsets, count)
        data, starts = buffer.raw, offsets[:]
        return [
            data[start:end].decode(errors="surrogateescape")
            for start, end in zip(starts, [*starts[1:], size])  # noqa: B905 - Python 3.9
        ]


def _vector(kind: Any, items: Sequence[Any]) -> Any:
    return (kind * len(items))(*items)
