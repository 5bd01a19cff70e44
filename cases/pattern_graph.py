"""A pattern's graph: its text filled in for one row, changed by that row's edit, and typed by ONNX's inference."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import onnx
from onnx import helper

from opconform.cases.dtypes import DTYPES, numpy_dtype
from opconform.cases.values import type_name, type_proto
from opconform.references.context import Invalid, require

PLACEHOLDER = re.compile(r"\$(\w+)")
ADDED_BY_EDITS = ("Add", "And", "Identity")


class Graph(NamedTuple):
    nodes: list[onnx.NodeProto]
    types: dict[str, str]  # of every value


def filled_in(text: str, types: Mapping[str, str], attributes: Mapping[str, Any]) -> str:
    """`$U` becomes a dtype's number, and `$axis` a value. An attribute whose value is absent is left out."""
    values = {name: helper.np_dtype_to_tensor_dtype(numpy_dtype(kind)) for name, kind in types.items()} | {**attributes}
    for absent in set(PLACEHOLDER.findall(text)) - set(values):
        text = re.sub(rf"\w+\s*=\s*\${absent}\b\s*,?", "", text)
    text = re.sub(r"<\s*>", "", re.sub(r",\s*>", ">", text))
    return PLACEHOLDER.sub(lambda found: json.dumps(values.get(found[1])), text)


def parse_nodes(text: str) -> list[onnx.NodeProto]:
    return list(onnx.parser.parse_graph(f"pattern () => () {{ {text} }}").node)


def added_output(edit: str) -> tuple[str, ...]:
    kind, _, name = edit.partition("=")
    return {"expose": (name,), "reuse": (f"{name}_again",)}.get(kind, ())


@lru_cache(256)
def graph_of(text: str, inputs: tuple[tuple[str, str], ...], edit: str, opset: int) -> Graph:
    """Raises Invalid if an operator does not take the types that reach it."""
    if not edit:
        return _typed(parse_nodes(text), inputs, opset)
    nodes, types = parse_nodes(text), graph_of(text, inputs, "", opset).types
    kind, name, *positions = re.split("[=:,]", edit)
    at = next(position for position, node in enumerate(nodes) if name in node.output)
    if kind == "reuse":
        nodes.append(helper.make_node("And" if types[name] == "bool" else "Add", [name, name], added_output(edit)))
    elif kind == "noop":
        nodes[at].output[list(nodes[at].output).index(name)] = f"{name}_before"
        nodes.insert(at + 1, helper.make_node("Identity", [f"{name}_before"], [name]))
    elif kind == "swap":
        operands, (first, second) = nodes[at].input, map(int, positions)
        operands[first], operands[second] = operands[second], operands[first]
    return _typed(nodes, inputs, opset)


def _typed(nodes: list[onnx.NodeProto], inputs: tuple[tuple[str, str], ...], opset: int) -> Graph:
    declared = [helper.make_value_info(name, type_proto(kind)) for name, kind in inputs]
    model = helper.make_model(
        helper.make_graph(nodes, "pattern", declared, []), opset_imports=[helper.make_opsetid("", opset)]
    )
    try:
        inferred = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True).graph
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        raise Invalid(f"its nodes fit their operators' schemas: {' '.join(str(error).split())}") from None
    types = dict(inputs) | {each.name: type_name(each.type) for each in inferred.value_info}
    for name in (name for node in nodes for name in node.output if name):
        require(types.get(name) in DTYPES, f"ONNX infers a tensor type for '{name}'")
    return Graph(nodes, types)
