"""What a case asks of a backend, in the terms of a claim. A results file records it, so a claim can be drafted."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NotRequired
from weakref import WeakKeyDictionary

import onnx
from onnx import defs
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.harness.attributes import decoded, schema_defaults, stored
from opconform.harness.case import Node
from opconform.harness.graph import build_model
from opconform.harness.trial import Trial
from opconform.harness.values import tensors, type_name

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


class Traits(TypedDict):
    uses: list[Use]  # an operator's own node first
    rank: int  # the highest of any tensor
    size: int
    least_rank: NotRequired[int]  # of the inputs whose values are drawn
    symbolic: NotRequired[bool]
    empty: NotRequired[bool]


_USES: WeakKeyDictionary[Node, tuple[list[Use], list[tuple[int, ...]]]] = WeakKeyDictionary()
_latest: list[tuple[Trial, Traits]] = []


def are_traits(value: Any) -> bool:
    """Whether what a results file holds has their form."""
    try:
        return bool(_adapter().validate_python(value, strict=True)["uses"])
    except ValidationError:
        return False


@cache
def _adapter() -> TypeAdapter[Traits]:
    return TypeAdapter(Traits)


def traits_of(trial: Trial) -> Traits:
    if not (_latest and _latest[0][0] is trial):  # a case's verdicts are neighbours
        _latest[:] = [(trial, _traits(trial))]
    return _latest[0][1]


def _traits(trial: Trial) -> Traits:
    node = trial.node
    if node not in _USES:
        _USES.clear()  # a node's cases are neighbours
        _USES[node] = _uses(trial)
    uses, inner = _USES[node]
    given = {name: [x.shape for x in tensors(value)] for name, value in trial.inputs.items()}
    # An empty list of axes is no empty tensor in a vendor's sense.
    data = [*inner, *(shape for name in node.drawn for shape in given[name])]
    data += [output.value.shape for output in trial.answer.outputs.values()]
    shapes = data + [shape for each in given.values() for shape in each]
    traits = Traits(uses=uses, rank=max(map(len, shapes), default=0), size=max(map(_size, shapes), default=0))
    if ranks := [len(shape) for name in node.drawn for shape in given[name]]:
        traits["least_rank"] = min(ranks)
    if node.row.symbolic:
        traits["symbolic"] = True
    if any(0 in shape for shape in data):
        traits["empty"] = True
    return traits


@lru_cache(4096)
def _size(shape: tuple[int, ...]) -> int:
    return shape[0] * _size(shape[1:]) if shape else 1


def _uses(trial: Trial) -> tuple[list[Use], list[tuple[int, ...]]]:
    """With the shapes of the values inside the graph."""
    node = trial.node
    if not node.operator.graph and len(node.ops) == 1 and not node.scenario.calls:
        return [own_use(node)], []
    graph = onnx.shape_inference.infer_shapes(build_model(trial)).graph
    found = list(_walk(graph, {}, set(), node.opset))
    own = None if node.operator.graph else graph.node[-1]
    uses = ([] if own is None else [own_use(node)]) + [use for each, use, _ in found if each is not own]
    return list({repr(use): use for use in uses}.values()), [shape for _, _, shapes in found for shape in shapes]


def own_use(node: Node) -> Use:
    operator, present = node.operator, (*node.inputs, *node.outputs)
    declared = {**operator.inputs, **operator.outputs}
    used = {word for name in present for word in _words(declared[name])}
    absent = {word for name in declared if name not in present for word in _words(declared[name])} - used
    attributes = {
        name: stored(value, kind) if kind in PLAIN_KINDS and name not in operator.dtype_attributes else GIVEN
        for name, value in node.attributes.items()
        if (kind := operator.attributes[name])
    }
    op = operator.qualified_name if operator.domain else operator.name
    return _use(
        op,
        {parameter: dtype for parameter, dtype in node.types.items() if parameter not in absent},
        {name: value for name, value in attributes.items() if value != operator.defaults.get(name)},
        [(formal_name(op, name), node.is_constant(name)) for name in node.inputs if name not in operator.captures],
        [formal_name(op, name) for name in present if name in operator.optional],
    )


@cache
def _words(expression: str) -> list[str]:
    return re.findall(r"\w+", expression)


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


def _use(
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


def _walk(
    graph: onnx.GraphProto, outer: Mapping[str, onnx.TypeProto], constants: set[str], opset: int
) -> Iterator[tuple[onnx.NodeProto, Use, list[tuple[int, ...]]]]:
    types = {**outer, **{value.name: value.type for value in (*graph.input, *graph.value_info, *graph.output)}}
    types |= {each.name: onnx.helper.make_tensor_type_proto(each.data_type, each.dims) for each in graph.initializer}
    constants = constants | {each.name for each in graph.initializer}
    constants |= {name for node in graph.node if node.op_type == "Constant" for name in node.output}
    for node in graph.node:
        if not node.domain:
            dimensions = (types[name].tensor_type.shape.dim for name in node.output if name in types)
            shapes = [tuple(d.dim_value if d.HasField("dim_value") else 1 for d in each) for each in dimensions]
            yield node, _inner_use(node, types, constants, opset), shapes
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from _walk(attribute.g, types, constants, opset)


def _inner_use(node: onnx.NodeProto, types: Mapping[str, onnx.TypeProto], constants: set[str], opset: int) -> Use:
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
    return _use(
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
