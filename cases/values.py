"""What flows through a graph. A tensor is an array, a sequence is a list of them, and an empty optional is None."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

import numpy as np
import onnx
from onnx import helper

from opconform.cases.dtypes import dtype_name, is_optional, is_sequence, numpy_dtype
from opconform.references.numbers import Array, is_float, is_integer

Value: TypeAlias = Array | list[Array] | None
Dimension: TypeAlias = int | str | None


def tensors(value: Value) -> list[Array]:
    return [] if value is None else value if isinstance(value, list) else [value]


def each_tensor(function: Callable[[Array], Array], value: Value) -> Value:
    return None if value is None else [*map(function, value)] if isinstance(value, list) else function(value)


def fingerprint(x: Array) -> Hashable:
    """Equal for arrays of one shape and dtype that hold the same. The bytes of strings would be addresses."""
    return tuple(x.flat) if x.dtype.kind == "O" else x.tobytes()


def widened(x: Array) -> Array:
    """A copy, as a reference gets it: floats in 64 bits, and integers in at least 8."""
    if x.dtype == np.float64:
        return x.copy(order="K")
    if is_float(x.dtype):
        with np.errstate(invalid="ignore"):  # a signalling NaN
            return x.astype(np.float64)
    if is_integer(x.dtype) and x.dtype.kind not in "iu":
        return x.astype(np.uint8 if x.dtype.name.startswith("u") else np.int8)
    return x.astype(np.complex128) if x.dtype.kind == "c" else x.copy()


def type_proto(name: str, shape: Sequence[Dimension] | None = None) -> onnx.TypeProto:
    """`shape` is that of the tensors, however they are held."""
    proto = helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(numpy_dtype(name)), shape)
    proto = helper.make_sequence_type_proto(proto) if is_sequence(name) else proto
    return helper.make_optional_type_proto(proto) if is_optional(name) else proto


def type_name(proto: onnx.TypeProto) -> str:
    if proto.HasField("optional_type"):
        return f"optional({type_name(proto.optional_type.elem_type)})"
    if proto.HasField("sequence_type"):
        return f"seq({type_name(proto.sequence_type.elem_type)})"
    number = proto.tensor_type.elem_type
    return dtype_name(helper.tensor_dtype_to_np_dtype(number)) if number else ""
