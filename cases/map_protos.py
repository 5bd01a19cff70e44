"""Maps as ONNX's test data holds them: a MapProto, whose values are a sequence of scalar tensors."""

from typing import Any

import numpy as np
from onnx import MapProto, OptionalProto, SequenceProto, TensorProto, numpy_helper

from opconform.cases.types import MapType, ValueType
from opconform.cases.values import Map
from opconform.references.numbers import Array


def message_for(kind: ValueType) -> Any:
    """The class of the message that holds a value of this type."""
    if kind.is_optional or kind.is_sequence:
        return OptionalProto if kind.is_optional else SequenceProto
    return MapProto if kind.holds_maps else TensorProto


def to_map_proto(held: Map[Array], kind: ValueType | None, name: str = "") -> MapProto:
    """`kind` is the declared type of the map, or of the sequence that holds it. Only an empty map needs that."""
    declared = kind.member if kind else None
    has_text_keys = isinstance(held.keys[0], str) if held.keys else isinstance(declared, MapType) and declared.has_text
    proto = MapProto(name=name, key_type=TensorProto.STRING if has_text_keys else TensorProto.INT64)
    if has_text_keys:
        proto.string_keys.extend(str(key).encode(errors="surrogateescape") for key in held.keys)
    else:
        proto.keys.extend(map(int, held.keys))
    proto.values.elem_type = SequenceProto.TENSOR
    proto.values.tensor_values.extend(numpy_helper.from_array(held.values[at, ...]) for at in range(len(held.keys)))
    return proto


def from_map_proto(proto: MapProto, scalars: list[Array]) -> Map[Array]:
    """`scalars` are the proto's values, as the caller has read them. Raises ValueError if they make no map."""
    if proto.key_type not in (TensorProto.STRING, TensorProto.INT64):
        raise ValueError("its keys are neither int64 nor strings")
    has_text_keys = proto.key_type == TensorProto.STRING
    keys = [key.decode(errors="surrogateescape") for key in proto.string_keys] if has_text_keys else [*proto.keys]
    if len(scalars) != len(keys):
        raise ValueError(f"it has {len(keys)} keys and {len(scalars)} values")
    if len(set(keys)) < len(keys):
        raise ValueError("it has the same key twice")
    if any(x.size != 1 or x.dtype != scalars[0].dtype for x in scalars):
        raise ValueError("its values are not single elements of one dtype")
    values = np.concatenate([x.ravel() for x in scalars]) if scalars else np.zeros(0)
    return Map(tuple(keys), values, is_typed=bool(scalars))
