"""A node's attributes as ONNX stores them."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
from onnx import defs, helper, numpy_helper

from opconform.cases.dtypes import element
from opconform.cases.inputs.literals import literal_array

_STORAGE = {"int": "int64", "ints": "int64", "float": "float32", "floats": "float32"}
_PLACEHOLDER = re.compile(r"\$((?:\w+\()*\w+\)*)(\[[^\]]*\])?")  # $V[2, 3] or $element(S)[N]
_IN_ONNX_TEXT = {"float32": "float", "float64": "double"}


def stored(value: Any, kind: str) -> Any:
    """A float attribute holds only a float32, and both the backend and the reference get that."""
    return literal_array(value, np.dtype(_STORAGE[kind])).tolist() if kind in _STORAGE else value


def parse_body(text: str, type_of: Callable[[str], str]) -> onnx.GraphProto:
    """A graph in ONNX's text syntax, in which `$V[2]` stands for the type of V with tensors of that shape."""

    def spelled(placeholder: re.Match[str]) -> str:
        kind = type_of(placeholder[1])
        return kind.replace(element(kind), _IN_ONNX_TEXT.get(element(kind), element(kind)) + (placeholder[2] or ""))

    return _parsed(_PLACEHOLDER.sub(spelled, text))


_parsed = lru_cache(256)(onnx.parser.parse_graph)


def operators_in(graph: onnx.GraphProto) -> Iterator[str]:
    for node in graph.node:
        yield node.op_type
        for attribute in node.attribute:
            yield from operators_in(attribute.g)


def decoded(attribute: onnx.AttributeProto) -> Any:
    """As a reference takes it."""

    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(item) for item in value]
        if isinstance(value, onnx.TensorProto):
            return numpy_helper.to_array(value)
        return value.decode() if isinstance(value, bytes) else value

    return plain(helper.get_attribute_value(attribute))


def schema_defaults(schema: defs.OpSchema) -> dict[str, Any]:
    return {
        name: decoded(attribute.default_value)
        for name, attribute in sorted(schema.attributes.items())
        if attribute.default_value.name
    }
