"""How a model uses an operator, in the terms of a claim: its types, attributes and kinds of input."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NotRequired

import onnx
from onnx import defs
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.cases.attributes import decoded, schema_defaults, stored
from opconform.cases.values import type_name

PLAIN_KINDS = ("int", "ints", "float", "floats", "string", "strings")  # of attributes whose values a claim can list
GIVEN = "given"  # stands for the value of any other attribute

_Option = defs.OpSchema.FormalParameterOption


class Use(TypedDict):
    """One node. Inputs and outputs have the schema's names."""

    op: str
    types: dict[str, str]
    attributes: NotRequired[dict[str, Any]]  # those that are not at their declared default
    runtime: NotRequired[list[str]]  # the inputs that are not constant
    constant: NotRequired[list[str]]  # a variadic may be both
    optional: NotRequired[list[str]]  # the optional inputs and outputs that are present


@cache
def schemas_of(op: str) -> list[defs.OpSchema]:
    """Of the default domain, the oldest first."""
    found, opset = [], defs.onnx_opset_version()
    while opset > 0 and defs.has(op, opset):
        found.append(defs.get_schema(op, opset))
        opset = found[-1].since_version - 1
    return found[::-1]


@cache
def formal_name(op: str, name: str) -> str:
    """Specs number the members of a variadic, and set apart an output that has an input's name."""
    known = {formal.name for schema in schemas_of(op) for formal in (*schema.inputs, *schema.outputs)}
    stem = re.sub(r"_(\d+|out)$", "", name)
    return next((each for each in (name, stem, f"{stem}_0") if each in known), name)


def make_use(
    op: str, types: dict[str, str], attributes: dict[str, Any], inputs: list[tuple[str, bool]], optional: list[str]
) -> Use:
    """Each input comes with whether it is constant."""
    use = Use(op=op, types=types)
    if attributes:
        use["attributes"] = {name: _finite(value) for name, value in attributes.items()}
    for name, is_constant in dict.fromkeys(inputs):
        (use.setdefault("constant", []) if is_constant else use.setdefault("runtime", [])).append(name)
    if optional:
        use["optional"] = optional
    return use


def _finite(value: Any) -> Any:
    """JSON has no infinity."""
    if isinstance(value, list):
        return [_finite(item) for item in value]
    return str(value) if isinstance(value, float) and value - value != 0 else value


def attribute_value(value: Any, kind: str) -> Any:
    """As a Use holds it."""
    return _finite(stored(value, kind))


def use_of_node(node: onnx.NodeProto, types: Mapping[str, onnx.TypeProto], constants: set[str], opset: int) -> Use:
    schema = defs.get_schema(node.op_type, opset)
    inputs, outputs = (
        [(formals[min(position, len(formals) - 1)], name) for position, name in enumerate(names) if name]
        for formals, names in ((schema.inputs, node.input), (schema.outputs, node.output))
    )
    parameters = {constraint.type_param_str for constraint in schema.type_constraints}
    defaults = schema_defaults(schema)
    attributes = {
        each.name: decoded(each) if each.AttributeType.Name(each.type).lower() in PLAIN_KINDS else GIVEN
        for each in node.attribute
    }
    return make_use(
        node.op_type,
        {
            formal.type_str: kind
            for formal, name in (*outputs, *inputs)
            if formal.type_str in parameters and name in types and (kind := type_name(types[name]))
        },
        {name: value for name, value in attributes.items() if value != defaults.get(name)},
        [(formal.name, name in constants) for formal, name in inputs],
        [formal.name for formal, _ in (*inputs, *outputs) if formal.option == _Option.Optional],
    )
