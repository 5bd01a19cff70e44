"""Reading a pattern's spec as that of an operator whose signature is its graph's."""

import re
from typing import Any

import onnx

from opconform.cases.dtypes import DTYPES, ORDINARY
from opconform.cases.pattern_graph import PLACEHOLDER, parse_nodes
from opconform.common.errors import unknown
from opconform.common.yamlio import Place, scalars
from opconform.generator.spec.language import PatternSpec, Spec, Variation
from opconform.generator.spec.literals import PARSE_ERRORS, complaint, one_line
from opconform.generator.spec.signature import Formal, Signature

_VALUES = ["ordinary", "specials", "simple"]
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")


def outline(graph: str) -> list[onnx.NodeProto]:
    """Its nodes, whatever values its placeholders take."""
    return parse_nodes(PLACEHOLDER.sub("1", graph))


def as_operator(given: PatternSpec, place: Place) -> tuple[Spec, list[Signature], str]:
    """With the graph's text on one line."""
    graph = one_line(given.graph, place.at("graph"))
    try:
        nodes = outline(graph)
    except PARSE_ERRORS as error:
        raise place.at("graph").error(f"not a list of nodes in ONNX's text syntax: {complaint(error)}") from None
    outputs = _outputs(given, nodes, place)
    variations: list[Variation] = [given, *given.scenarios.values()]
    parameters = list(dict.fromkeys(["T", *given.focus, *(name for each in variations for name in each.types)]))
    attributes = {name: _kind(name, variations, place) for name in PLACEHOLDER.findall(graph) if name not in parameters}
    stated = {given.typed.get(name, "T") for name, each in given.inputs.items() if each and each.dtypes}
    types = {name: [*ORDINARY] for name in parameters if name not in stated}
    types |= {name: listed for name, listed in given.types.items() if isinstance(listed, list)}
    focus = {name: listed for name, listed in given.focus.items() if isinstance(listed, list)}
    for name in (name for name in focus if name in given.types or name in stated):
        raise place.at("focus", name).error(f"the dtypes of {name} are listed already; keep one of the two lists")
    types |= focus
    fields = {name: getattr(given, name) for name in (*Variation.model_fields, "scenarios", "cross_dtypes")}
    fields |= {"types": types, "values": given.values or _VALUES, "outputs": None}
    spec = Spec.model_construct(op=given.pattern, versions=given.opsets, reference="", accuracy="composed", **fields)
    signatures = [
        Signature(
            opset,
            (opset, opset),
            tuple(Formal(name, "T") for name in given.inputs),
            tuple(Formal(name, "") for name in outputs),
            dict.fromkeys(parameters, DTYPES),
            attributes,
            required=(),
            defaults={},
            out_of_focus={name: tuple(t for t in ORDINARY if t not in listed) for name, listed in focus.items()},
        )
        for opset in given.opsets
        if opset <= onnx.defs.onnx_opset_version()
    ]
    return spec, signatures, graph


def _outputs(given: PatternSpec, nodes: list[onnx.NodeProto], place: Place) -> list[str]:
    """By default, what no node reads. Checks the graph's names on the way."""
    if len(nodes) < 2:
        raise place.at("graph").error("a pattern has at least two nodes")
    made: list[str] = []
    for node in nodes:
        if node.domain or any(attribute.HasField("g") for attribute in node.attribute):
            raise place.at("graph").error(f"{node.op_type} must be of the default domain, and have no body")
        for name in filter(None, node.input):
            if name not in (*given.inputs, *made):
                raise place.at("graph").error(
                    f"{node.op_type} reads an {unknown('name', name, [*given.inputs, *made])}"
                )
        for name in filter(None, node.output):
            if name in (*given.inputs, *made) or not _NAME.fullmatch(name) or name.endswith(("_again", "_before")):
                raise place.at("graph").error(f"'{name}' must be a new, plain name, not ending in _again or _before")
            made.append(name)
    read = {name for node in nodes for name in node.input}
    for name in (name for name in given.inputs if name not in read):
        raise place.at("inputs", name).error(f"no node reads '{name}'")
    for position, name in enumerate(given.outputs or ()):
        if name not in made:
            raise place.at("outputs", position).error(unknown("output", name, made))
    return given.outputs or [name for name in made if name not in read]


def _kind(name: str, variations: list[Variation], place: Place) -> str:
    """An attribute's, from the values that the spec gives it."""
    given: list[Any] = [value for each in variations for value in (each.attributes.get(name), *each.vary.get(name, ()))]
    items = [item for value in given for item in (value if isinstance(value, list) else [value]) if item is not None]
    if not items:
        raise place.at("graph").error(f"${name} is no type parameter, and `attributes` and `vary` give it no value")
    if any(isinstance(item, str) and not (scalars.non_finite(item) or scalars.doubt(item)) for item in items):
        kind = "string"
    else:
        kind = "float" if any(type(item) is float or scalars.non_finite(item) for item in items) else "int"
    return kind + "s" * any(isinstance(value, list) for value in given)
