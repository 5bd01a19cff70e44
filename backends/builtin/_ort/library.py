"""The C API of the library that onnxruntime's wheel ships beside its Python binding."""

from __future__ import annotations

import ctypes
import weakref
from ctypes import c_void_p
from pathlib import Path
from typing import Any

from opconform.backends.adapter import NotRun

_API_VERSION = 15
# Each function's place in the struct OrtApi, which only ever grows at its end.
_SLOTS = {
    "GetErrorCode": 1,
    "GetErrorMessage": 2,
    "CreateEnv": 3,
    "DisableTelemetryEvents": 6,
    "CreateSession": 7,
    "CreateSessionFromArray": 8,
    "Run": 9,
    "CreateSessionOptions": 10,
    "SetSessionGraphOptimizationLevel": 23,
    "SetIntraOpNumThreads": 24,
    "CreateTensorAsOrtValue": 48,
    "GetTensorMutableData": 51,
    "FillStringTensor": 52,
    "GetStringTensorDataLength": 53,
    "GetStringTensorContent": 54,
    "GetTensorElementType": 60,
    "GetDimensionsCount": 61,
    "GetDimensions": 62,
    "GetTensorTypeAndShape": 65,
    "GetValueType": 67,
    "GetAllocatorWithDefaultOptions": 78,
    "GetValue": 80,
    "GetValueCount": 81,
    "CreateValue": 82,
    "ReleaseStatus": 93,
    "ReleaseSession": 95,
    "ReleaseValue": 96,
    "ReleaseTensorTypeAndShapeInfo": 99,
    "ReleaseSessionOptions": 100,
    "AddSessionConfigEntry": 130,
    "HasValue": 192,
    "GetResizedStringTensorElementBuffer": 252,
}
# For each OrtErrorCode, the binding's exception and its word for it, so that one table of refusals serves both routes.
_ERRORS = {
    1: ("Fail", "FAIL"),
    2: ("InvalidArgument", "INVALID_ARGUMENT"),
    6: ("RuntimeException", "RUNTIME_EXCEPTION"),
    9: ("NotImplemented", "NOT_IMPLEMENTED"),
    10: ("InvalidGraph", "INVALID_GRAPH"),
}


class Handle(c_void_p):
    """A pointer to one of the library's objects."""


class OrtLibrary:
    """Calls the library's functions by name, and raises its errors as the binding would."""

    def __init__(self) -> None:
        from onnxruntime.capi import onnxruntime_pybind11_state as binding

        self._binding = binding
        folder = Path(binding.__file__).parent
        files = sorted(
            [*folder.glob("libonnxruntime.so*"), *folder.glob("libonnxruntime.*dylib"), *folder.glob("onnxruntime.dll")]
        )
        if not files:
            raise NotRun("these values need libonnxruntime, which this build of onnxruntime does not ship")
        entry = ctypes.CDLL(str(files[0])).OrtGetApiBase
        entry.restype = ctypes.POINTER(ctypes.CFUNCTYPE(ctypes.POINTER(c_void_p), ctypes.c_uint32))
        self._table = entry()[0](_API_VERSION)

    def _invoke(self, result: Any, name: str, *arguments: Any) -> Any:
        """Calls a function with no check. Every argument is a pointer or an integer, and so fits a word."""
        return ctypes.CFUNCTYPE(result, *[c_void_p] * len(arguments))(self._table[_SLOTS[name]])(*arguments)

    def call(self, name: str, *arguments: Any) -> None:
        if status := self._invoke(c_void_p, name, *arguments):
            code = self._invoke(ctypes.c_int, "GetErrorCode", status)
            text = self._invoke(ctypes.c_char_p, "GetErrorMessage", status).decode(errors="replace")
            self._invoke(None, "ReleaseStatus", status)
            exception, word = _ERRORS.get(code, ("Fail", "GENERAL ERROR"))
            raise getattr(self._binding, exception)(f"[ONNXRuntimeError] : {code} : {word} : {text}")

    def get(self, kind: Any, name: str, *arguments: Any) -> Any:
        """Calls a function whose last parameter receives a value of the C type `kind`."""
        result = kind()
        self.call(name, *arguments, ctypes.byref(result))
        return result.value

    def create(self, kind: str, name: str, *arguments: Any) -> Handle:
        """Calls a function whose last parameter receives a new object."""
        return self.own(kind, self.get(c_void_p, name, *arguments))

    def own(self, kind: str, address: int | None) -> Handle:
        """A handle that releases its object, an Ort<kind>, when it is dropped."""
        handle = Handle(address)
        weakref.finalize(handle, self._invoke, None, f"Release{kind}", address)
        return handle
