"""How a node uses its operator, in the terms of a claim: its types, its attributes and how its inputs are supplied."""

import math
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NotRequired

import onnx
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.cases.attributes import decoded, stored
from opconform.cases.graphs import qualified_op
from opconform.cases.ids import split_op
from opconform.cases.operators.schemas import Schema, schemas_of
from opconform.cases.types import ValueType

PLAIN_KINDS = ("int", "ints", "float", "floats", "string", "strings")  # of attributes whose values a claim can list
GIVEN = "given"  # stands for the value of any other attribute


class Use(TypedDict):
    """One node, as a results file records it. Inputs and outputs have the schema's names."""

    op: str
    version: NotRequired[int]  # outside the default domain, where the model's opset does not tell it
    types: dict[str, str]
    attributes: NotRequired[dict[str, Any]]  # those that are not at their declared default
    runtime: NotRequired[list[str]]  # the inputs that are not constant
    constant: NotRequired[list[str]]  # a variadic may be both
    optional: NotRequired[list[str]]  # the optional inputs and outputs that are present


@cache  # each model asks it of each input
def formal_name(op: str, name: str) -> str:
    """The schema's name for what a spec calls `name`.

    Specs number the members of a variadic, and add `_out` to an output that has an input's name.
    """
    domain, own = split_op(op)
    known = {formal.name for schema in schemas_of(own, domain) for formal in (*schema.inputs, *schema.outputs)}
    stem = re.sub(r"_(\d+|out)$", "", name)
    return next((each for each in (name, stem, f"{stem}_0") if each in known), name)


def make_use(
    op: str,
    types: dict[str, str],
    attributes: dict[str, Any],
    inputs: list[tuple[str, bool]],
    optional: list[str],
    version: int | None = None,
) -> Use:
    """A Use without its empty keys. Each input comes with whether it is constant."""
    use = Use(op=op, types=types)
    if version is not None and "." in op:
        use["version"] = version
    if attributes:
        use["attributes"] = {name: _finite(value) for name, value in attributes.items()}
    for name, is_constant in dict.fromkeys(inputs):
        (use.setdefault("constant", []) if is_constant else use.setdefault("runtime", [])).append(name)
    if optional:
        use["optional"] = optional
    return use


def _finite(value: Any) -> Any:
    """Turns infinities and NaN into text, since JSON has no such numbers."""
    if isinstance(value, list):
        return [_finite(item) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def attribute_value(value: Any, kind: str) -> Any:
    """An attribute's literal value, in the form that a Use holds."""
    return _finite(stored(value, kind))


def plain_attributes(node: onnx.NodeProto) -> dict[str, Any]:
    """The attributes that a node sets. Tensors, graphs and types have GIVEN in place of their values."""
    return {
        each.name: decoded(each) if each.AttributeType.Name(each.type).lower() in PLAIN_KINDS else GIVEN
        for each in node.attribute
    }


def constant_names(graph: onnx.GraphProto) -> set[str]:
    """The values of a graph that a backend knows before it is fed."""
    names = {each.name for each in graph.initializer} | {each.values.name for each in graph.sparse_initializer}
    return names | {name for node in graph.node if node.op_type == "Constant" for name in node.output}


def use_of_node(
    node: onnx.NodeProto, schema: Schema | None, types: Mapping[str, ValueType], constants: Collection[str]
) -> Use:
    """How a node of a graph uses its operator. Without a schema, only the operator and its attributes are known."""
    attributes = plain_attributes(node)
    if schema is None:
        return make_use(qualified_op(node), {}, attributes, [], [])
    inputs, outputs = schema.named_inputs(node), schema.named_outputs(node)
    typed = [(formal.type, name) for formal, name in (*outputs, *inputs) if formal.type in schema.types]
    return make_use(
        qualified_op(node),
        {parameter: str(types[name]) for parameter, name in typed if name in types},
        {name: value for name, value in attributes.items() if value != schema.defaults.get(name)},
        [(formal.name, name in constants) for formal, name in inputs],
        [formal.name for formal, _ in (*inputs, *outputs) if formal.optional],
        schema.version,
    )
