"""A pattern's graph: its text filled in for one row, changed by that row's edit, and typed by ONNX's inference.

An edit is a small change that an optimiser's rewrite has to notice. A row spells it `expose=y` (make the value y an
output too), `reuse=y` (give y another reader), `noop=y` (put an Identity before y) or `swap=y:0,1` (exchange two
operands of the node that writes y).
"""

import copy
import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import onnx
from onnx import helper

from opconform.cases.graphs import IllTyped, TypedGraph, bodies_of, inferred_types, with_inner_nodes
from opconform.cases.types import TYPES, TensorType, ValueType, parse_type
from opconform.references.context import Invalid, require

PLACEHOLDER = re.compile(r"\$(\w+)")
ADDED_BY_EDITS = ("Add", "And", "Identity")

_Item = TypeVar("_Item")
Named = tuple[tuple[str, _Item], ...]  # a mapping that can be the key of a cache


class Edit(NamedTuple):
    """A row's edit, taken apart. Its kind is empty if the row has none."""

    kind: str
    value: str
    positions: tuple[int, ...]

    @classmethod
    def parse(cls, text: str) -> "Edit":
        kind, _, target = text.partition("=")
        value, _, positions = target.partition(":")
        return cls(kind, value, tuple(map(int, positions.split(","))) if positions else ())

    @property
    def added_outputs(self) -> tuple[str, ...]:
        return {"expose": (self.value,), "reuse": (f"{self.value}_again",)}.get(self.kind, ())


def filled_in(text: str, types: Mapping[str, str], attributes: Mapping[str, Any], kinds: Mapping[str, str]) -> str:
    """`$U` becomes a dtype's number, and `$axis` a value. An attribute whose value is absent is left out."""
    values: dict[str, Any] = {name: parse_type(kind).tensor.number for name, kind in types.items()}
    values |= {name: _as_kind(value, kinds[name]) for name, value in attributes.items()}
    for absent in set(PLACEHOLDER.findall(text)) - set(values):
        text = re.sub(rf"\w+\s*=\s*\${absent}\b\s*,?", "", text)
    text = re.sub(r"<\s*>", "", re.sub(r",\s*>", ">", text))
    return PLACEHOLDER.sub(lambda found: json.dumps(values.get(found[1])), text)


def _as_kind(value: Any, kind: str) -> Any:
    """Makes a float attribute's whole numbers floats, since ONNX's text syntax tells a float by its point."""
    if isinstance(value, list):
        return [_as_kind(item, kind) for item in value]
    return float(value) if kind.startswith("float") else value


def text_of_nodes(nodes: Iterable[onnx.NodeProto]) -> str:
    """The nodes on one line. Their bodies are renamed, since ONNX's parser takes a name such as `double` for a type."""
    copies = copy.deepcopy([*nodes])
    for node in with_inner_nodes(copies):
        for body in bodies_of(node):
            body.name = "body"
    return " ".join(" ".join(map(onnx.printer.to_text, copies)).split())


def parse_nodes(text: str) -> list[onnx.NodeProto]:
    return list(onnx.parser.parse_graph(f"pattern () => () {{ {text} }}").node)


@lru_cache(256)  # rows that differ only in shapes or in what is constant have the same graph
def graph_of(
    text: str, inputs: Named[ValueType], edit: Edit, opsets: Named[int], stated: Named[ValueType] = ()
) -> TypedGraph:
    """The graph that a filled-in text gives. Raises Invalid if an operator does not take the types that reach it.

    `stated` has the types of the results of a node outside the default domain, which ONNX may not be able to infer.
    """
    nodes = parse_nodes(text)
    if edit.kind:
        _apply(edit, nodes, graph_of(text, inputs, Edit.parse(""), opsets, stated).types[edit.value])
    known = dict(inputs) | dict(stated)
    fed = [helper.make_value_info(name, kind.proto()) for name, kind in known.items()]
    try:
        types = known | inferred_types([node for node in nodes if not node.domain], fed, dict(opsets))
    except IllTyped as error:
        raise Invalid(f"its nodes fit their operators' schemas: {error}") from None
    for name in (name for node in nodes for name in node.output if name):
        require(str(types.get(name)) in TYPES, f"ONNX infers a type for '{name}'")
    return TypedGraph(nodes, types)


def _apply(edit: Edit, nodes: list[onnx.NodeProto], edited_type: ValueType) -> None:
    name = edit.value
    at = next(position for position, node in enumerate(nodes) if name in node.output)
    if edit.kind == "reuse":
        op = "And" if edited_type == TensorType("bool") else "Add"
        nodes.append(helper.make_node(op, [name, name], edit.added_outputs))
    elif edit.kind == "noop":
        nodes[at].output[list(nodes[at].output).index(name)] = f"{name}_before"
        nodes.insert(at + 1, helper.make_node("Identity", [f"{name}_before"], [name]))
    elif edit.kind == "swap":
        operands, (first, second) = nodes[at].input, edit.positions
        operands[first], operands[second] = operands[second], operands[first]
