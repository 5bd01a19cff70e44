"""Arrays to and from OpenVINO's tensors, bit for bit. Its binding shows the narrow types as other numpy types."""

from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from opconform.backends import packing
from opconform.backends.adapter import NotRun

_DTYPES: dict[str, np.dtype[Any]] = {
    "boolean": np.dtype(bool),
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
    **{f"i{bits}": np.dtype(f"int{bits}") for bits in (8, 16, 32, 64)},
    **{f"u{bits}": np.dtype(f"uint{bits}") for bits in (8, 16, 32, 64)},
    "bf16": np.dtype(ml_dtypes.bfloat16),
    "f8e4m3": np.dtype(ml_dtypes.float8_e4m3fn),
    "f8e5m2": np.dtype(ml_dtypes.float8_e5m2),
    "f8e8m0": np.dtype(ml_dtypes.float8_e8m0fnu),
    "f4e2m1": np.dtype(ml_dtypes.float4_e2m1fn),
    "i4": np.dtype(ml_dtypes.int4),
    "u4": np.dtype(ml_dtypes.uint4),
    "u2": np.dtype(ml_dtypes.uint2),
}
_NAMES = {dtype: name for name, dtype in _DTYPES.items()}


def to_tensor(ov: Any, value: Any) -> Any:
    """The tensor has the array's type, whatever the compiled model asks for."""
    if not isinstance(value, np.ndarray):
        return value  # a sequence or an empty optional, which the front end has declared as a tensor
    if value.dtype == object:
        tensor = ov.Tensor(ov.Type.string, ov.Shape(value.shape))
        if value.size:
            tensor.bytes_data = [text.encode() for text in value.flat]
        return tensor
    if value.dtype not in _NAMES:
        raise NotRun(f"OpenVINO has no tensor of {value.dtype.name}")
    tensor = ov.Tensor(getattr(ov.Type, _NAMES[value.dtype]), ov.Shape(value.shape))
    if value.size:
        tensor.data.reshape(-1).view(np.uint8)[:] = np.frombuffer(packing.to_bytes(value), np.uint8)
    return tensor


def to_array(tensor: Any) -> NDArray[Any]:
    name, shape = tensor.element_type.get_type_name(), tuple(tensor.shape)
    if name == "string":
        return np.array(tensor.bytes_data if tensor.size else [], dtype=object).reshape(shape)
    return packing.from_bytes(tensor.data.tobytes() if tensor.size else b"", _DTYPES[name], shape)
