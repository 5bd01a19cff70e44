"""ONNX's maps. An adapter takes and returns each as a dict, whose keys are `int` or `str`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray


def is_of_maps(declared: onnx.TypeProto) -> bool:
    """Whether a type is a map, or a sequence or an optional of maps."""
    field = declared.WhichOneof("value")
    if field in ("sequence_type", "optional_type"):
        return is_of_maps(getattr(declared, field).elem_type)
    return bool(field == "map_type")


def passes_maps(model: onnx.ModelProto) -> bool:
    """Whether an input or an output of the model holds a map."""
    return any(is_of_maps(each.type) for each in (*model.graph.input, *model.graph.output))


def as_tensors(held: Mapping[Any, Any], declared: onnx.TypeProto) -> tuple[NDArray[Any], NDArray[Any]]:
    """An input's keys and its values, as two tensors of the declared types."""
    kind, dtype_of = declared.map_type, onnx.helper.tensor_dtype_to_np_dtype
    keys = np.array(list(held), dtype_of(kind.key_type))
    return keys, np.array(list(held.values()), dtype_of(kind.value_type.tensor_type.elem_type))


def from_tensors(keys: NDArray[Any], values: NDArray[Any]) -> dict[Any, Any]:
    """The map that a runtime has returned as two tensors. Raises ValueError if they are no map."""
    if keys.ndim != 1 or values.shape != keys.shape:
        raise ValueError(f"a map has keys of the shape {list(keys.shape)}, and values of {list(values.shape)}")
    held = dict(zip(keys.tolist(), values))  # noqa: B905 - Python 3.9
    if len(held) < keys.size:
        raise ValueError("a map has the same key twice")
    return held
