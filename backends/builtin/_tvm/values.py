"""Values into and out of TVM's virtual machine.

TVM's binding carries whole-byte types and float4. It cannot carry the other types that are narrower than a byte. TVM
sizes such a tensor as if it were packed, but the code that it generates with LLVM gives each element a byte.
"""

import ctypes
import math
from typing import Any

import numpy as np

from opconform.backends.adapter import NotRun

_BYTE_EACH = {"int2": 2, "uint2": 2, "int4": 4, "uint4": 4, "float6_e2m3fn": 6, "float6_e3m2fn": 6}  # with their bits


def to_tvm(value: Any, device: Any) -> Any:
    import tvm

    if value is None:
        return None
    if isinstance(value, list):
        return [to_tvm(item, device) for item in value]
    if value.dtype.name not in _BYTE_EACH:
        return tvm.runtime.tensor(value, device)
    _require_cpu(device, value.dtype.name)
    return tvm.runtime.tensor(value.view(np.uint8), device)._create_view(value.shape, value.dtype.name)


def from_tvm(value: Any) -> Any:
    import tvm_ffi

    if isinstance(value, tvm_ffi.Shape):  # Relax's form of a vector of int64
        return np.array(list(value), dtype=np.int64)
    if isinstance(value, tvm_ffi.Array):
        return [from_tvm(item) for item in value]
    if not hasattr(value, "numpy"):
        return value
    if (name := str(value.dtype)) not in _BYTE_EACH:
        return value.numpy()
    _require_cpu(value.device, name)
    size = math.prod(value.shape)
    stored = np.frombuffer(ctypes.string_at(value.data_ptr(), size) if size else b"", np.uint8)
    return (stored & (1 << _BYTE_EACH[name]) - 1).view(name).reshape(value.shape)  # the spare bits mean nothing


def _require_cpu(device: Any, name: str) -> None:
    if device.type != "cpu":
        raise NotRun(f"TVM's binding cannot carry {name}, and its layout is known only for the CPU")
