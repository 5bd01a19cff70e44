"""A node's attributes, between a spec's literals, ONNX's protos and the values that a reference takes."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.inputs.literals import literal_array
from opconform.cases.types import ValueType
from opconform.common.errors import UserError
from opconform.references.numbers import Array

_STORAGE = {"int": "int64", "ints": "int64", "float": "float32", "floats": "float32"}
_SHORT = 16
_PLACEHOLDER = re.compile(r"\$((?:\w+\()*\w+\)*)(\[[^\]]*\])?")  # $V[2, 3] or $element(S)[N]


def stored(value: Any, kind: str) -> Any:
    """A literal as a model stores it. A float attribute holds only a float32, so the reference must get that too."""
    if kind in ("ints", "floats") and len(value) > _SHORT and (plain := np.asarray(value)).dtype.kind == kind[0]:
        with np.errstate(over="ignore"):  # a forest has thousands of numbers, which are too slow to check one by one
            return plain.astype(_STORAGE[kind]).tolist()
    return literal_array(value, np.dtype(_STORAGE[kind])).tolist() if kind in _STORAGE else value


def parse_body(text: str, type_of: Callable[[str], ValueType]) -> onnx.GraphProto:
    """A graph in ONNX's text syntax, in which `$V[2]` stands for the type of V with tensors of that shape."""
    typed = _PLACEHOLDER.sub(lambda found: type_of(found[1]).onnx_text(found[2] or ""), text)
    return _parse_graph(typed)


_parse_graph = lru_cache(256)(onnx.parser.parse_graph)  # each case of a row asks for the same bodies, twice


def decoded(attribute: onnx.AttributeProto) -> Any:
    """An attribute's value as a reference takes it: text for bytes, and an array for a tensor."""

    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(item) for item in value]
        if isinstance(value, onnx.TensorProto | onnx.SparseTensorProto):
            return array_of(value)
        return value.decode() if isinstance(value, bytes) else value

    return plain(helper.get_attribute_value(attribute))


def encoded(name: str, value: Any, kind: str) -> onnx.AttributeProto:
    """The attribute that `decoded` would turn into this value."""
    if kind == "sparse_tensor":
        positions = np.flatnonzero(value).astype(np.int64)
        parts = numpy_helper.from_array(value.ravel()[positions], "values"), numpy_helper.from_array(positions)
        value = helper.make_sparse_tensor(*parts, value.shape)
    elif kind == "tensor":
        value = numpy_helper.from_array(value)
    return helper.make_attribute(name, value, attr_type=onnx.AttributeProto.AttributeType.Value(kind.upper()))


def converted(value: Array, kind: str) -> Any:
    """An array of numbers or text as the plain value of an attribute of this kind."""
    return value.astype({"int": np.int64, "float": np.float64}.get(kind.removesuffix("s"), object)).tolist()


def array_of(tensor: onnx.TensorProto | onnx.SparseTensorProto) -> Array:
    """A stored tensor's elements. A sparse one becomes dense."""
    if isinstance(tensor, onnx.SparseTensorProto):
        values, indices = array_of(tensor.values), array_of(tensor.indices)
        dense = np.full(tuple(tensor.dims), "" if values.dtype.kind == "O" else 0, values.dtype)
        dense.flat[indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), dense.shape)] = values
        return dense
    if tensor.data_location == onnx.TensorProto.EXTERNAL:  # onnx would look for its file in the working folder
        raise UserError(f"the tensor '{tensor.name}' is in an external file; load the model with its external data")
    return numpy_helper.to_array(tensor)


def initializers_of(graph: onnx.GraphProto) -> dict[str, Array]:
    dense = {each.name: array_of(each) for each in graph.initializer}
    return dense | {each.values.name: array_of(each) for each in graph.sparse_initializer}
