"""A node's attributes as ONNX stores them."""

from typing import Any

import numpy as np
from onnx import helper

from opconform.harness.case import Node
from opconform.harness.dtypes import numpy_dtype
from opconform.harness.inputs import literal_array

_STORAGE = {"int": "int64", "ints": "int64", "float": "float32", "floats": "float32"}


def stored(value: Any, kind: str) -> Any:
    """A float attribute holds only a float32, and both the backend and the reference get that."""
    return literal_array(value, np.dtype(_STORAGE[kind])).tolist() if kind in _STORAGE else value


def attribute_values(node: Node) -> dict[str, Any]:
    """An attribute that is tied to a type parameter is a tensor of that dtype, or the dtype's own number."""
    values = {}
    for name, value in node.attributes.items():
        kind = node.operator.attributes[name]
        if (declared := node.operator.dtype_attributes.get(name)) is None:
            values[name] = stored(value, kind)
        else:
            dtype = numpy_dtype(node.types.get(declared, declared))
            values[name] = helper.np_dtype_to_tensor_dtype(dtype) if kind == "int" else literal_array(value, dtype)
    return values
