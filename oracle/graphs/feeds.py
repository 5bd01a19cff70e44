"""Checking that the values given for a graph's inputs fit what it declares."""

from collections.abc import Collection, Mapping

import numpy as np
import onnx

from opconform.cases.types import MapType, ValueType, type_of_proto
from opconform.cases.values import Map, Value, tensors
from opconform.common.errors import UserError, unknown


def fed_types(graph: onnx.GraphProto, feeds: Mapping[str, Value], constants: Collection[str]) -> dict[str, ValueType]:
    """The types of the inputs that a backend is fed, in their order. Raises UserError unless the feeds fit them."""
    declared = {each.name: each.type for each in graph.input if each.name not in constants}
    for name in feeds:
        if name in constants:
            raise UserError(f"'{name}' is an initializer, and a backend cannot be fed another value for it")
        if name not in declared:
            raise UserError(unknown("input", name, declared))
    types = {}
    for name, proto in declared.items():
        if (kind := type_of_proto(proto)) is None:
            raise UserError(
                f"the input '{name}' is not declared as a tensor, a sequence, an optional or a map of some dtype"
            )
        if name not in feeds:
            raise UserError(f"no value is given for the input '{name}'")
        if problem := _misfit(feeds[name], kind, proto):
            raise UserError(f"the input '{name}' is declared as {kind}, but {problem}")
        types[name] = kind
    return types


def _misfit(value: Value, kind: ValueType, proto: onnx.TypeProto) -> str:
    """Why a value is not of a declared type and shape. Empty if it is."""
    if value is None:
        return "" if kind.is_optional else "its value is None"
    if isinstance(value, list) != kind.is_sequence or not all(isinstance(x, np.ndarray) for x in tensors(value)):
        return f"its value is not {'a list of numpy arrays' if kind.is_sequence else 'a numpy array'}"
    has_text_keys = isinstance(declared := kind.member, MapType) and declared.has_text
    for member in value if isinstance(value, list) else [value]:
        if isinstance(member, Map) != kind.holds_maps:
            return "it holds no map" if kind.holds_maps else "it holds a map"
        for key in member.keys if isinstance(member, Map) else ():
            if isinstance(key, str) != has_text_keys:
                return f"it has the key {key!a:.60}"
    for x in tensors(value):
        if x.dtype != kind.numpy:
            return f"its value has the dtype {x.dtype}"
    if isinstance(value, np.ndarray) and proto.tensor_type.HasField("shape"):
        dimensions = proto.tensor_type.shape.dim
        sizes = [each.dim_value if each.HasField("dim_value") else each.dim_param or "?" for each in dimensions]
        fixed = (
            (size, got) for size, got in zip(sizes, value.shape, strict=False) if isinstance(size, int) and size >= 0
        )
        if len(sizes) != value.ndim or any(size != got for size, got in fixed):
            return f"its value has the shape {list(value.shape)}, not [{', '.join(map(str, sizes))}]"
    return ""
