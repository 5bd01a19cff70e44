"""Tensors as bytes, against ONNX's own layout."""

import numpy as np
import onnx
import pytest

from opconform.backends import packing
from opconform.backends.worker.wire import pack


@pytest.mark.parametrize(
    "name", ["INT4", "UINT4", "INT2", "UINT2", "FLOAT4E2M1", "FLOAT6E2M3", "FLOAT6E3M2", "FLOAT8E5M2"]
)
@pytest.mark.parametrize("shape", [(), (0,), (2, 0), (1,), (3, 5)], ids=str)
def test_storage_is_that_of_onnx(name, shape):
    dtype = onnx.helper.tensor_dtype_to_np_dtype(getattr(onnx.TensorProto, name))
    codes = (-1 - np.arange(np.prod(shape, dtype=int))) % (1 << packing.width(dtype))
    array = codes.astype(np.uint8).view(dtype).reshape(shape)
    stored = onnx.numpy_helper.from_array(array).raw_data
    assert packing.to_bytes(array) == stored
    assert packing.size_in_bytes(array.dtype, shape) == len(stored)
    assert pack(packing.from_bytes(stored, array.dtype, shape)) == pack(array)
