"""Reading a pattern's spec as that of an operator whose signature is its graph's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import onnx

from opconform.cases.dtypes import DTYPES, ORDINARY
from opconform.cases.graphs import bodies_of, free_names, with_inner_nodes
from opconform.cases.ids import PATTERN_PREFIX
from opconform.cases.operators.schemas import NEWEST_OPSET, Formal
from opconform.cases.pattern_graph import ADDED_BY_EDITS, PLACEHOLDER, parse_nodes
from opconform.common.errors import check_known, unknown
from opconform.common.yamlio import Place, scalars, validated
from opconform.generator.spec.entry import Calls, SpecEntry, SpecSource
from opconform.generator.spec.graph_text import one_line, parsing
from opconform.generator.spec.language import PatternSpec, Spec, Variation
from opconform.generator.spec.signature import Signature

_USUAL_VALUES = ["ordinary", "specials", "simple"]
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")


@dataclass(frozen=True, kw_only=True)
class PatternEntry(SpecEntry):
    """A pattern's spec. It has no reference of its own, since the oracle composes those of its nodes."""

    out_of_focus: Mapping[str, tuple[str, ...]]  # the dtypes of each type parameter on which it only runs as written
    has_variations: bool

    @cached_property
    def nodes(self) -> list[onnx.NodeProto]:
        return _outline(self.graph)

    @property
    def ops(self) -> list[str]:
        return [node.op_type for node in with_inner_nodes(self.nodes)]

    @property
    def names(self) -> list[str]:
        return [self.spec.op, *self.ops]

    @property
    def full_name(self) -> str:
        return PATTERN_PREFIX + self.spec.op

    @property
    def graph_words(self) -> list[str]:
        return PLACEHOLDER.findall(self.graph)

    def calls(self, in_bodies: Sequence[str], scenario: Place) -> Calls:
        return Calls([*self.ops, *ADDED_BY_EDITS], self.place.at("graph"), "a pattern")

    def reference(self, version: int) -> str:
        return ""

    def reference_place(self, version: int) -> Place:
        return self.place.at("graph")


def is_pattern(data: Mapping[str, Any]) -> bool:
    """Whether a spec's file is meant as a pattern, even if it lacks the key `pattern`."""
    return "pattern" in data or ("graph" in data and "op" not in data)


def read_pattern(source: SpecSource, data: dict[str, Any]) -> PatternEntry:
    given, place = validated(data, PatternSpec, source.file), Place(source.file)
    graph = one_line(given.graph, place.at("graph"))
    with parsing("a list of nodes", place.at("graph")):
        nodes = _outline(graph)
    outputs = _outputs(given, nodes, place)
    variations: list[Variation] = [given, *given.scenarios.values()]
    parameters = list(dict.fromkeys(["T", *given.focus, *(name for each in variations for name in each.types)]))
    attributes = {name: _kind(name, variations, place) for name in PLACEHOLDER.findall(graph) if name not in parameters}
    focus = {name: listed for name, listed in given.focus.items() if isinstance(listed, list)}
    fields = {name: getattr(given, name) for name in (*Variation.model_fields, "scenarios", "cross_dtypes")}
    fields |= {
        "types": _types(given, parameters, focus, place),
        "values": given.values or _USUAL_VALUES,
        "outputs": None,
    }
    spec = Spec.model_construct(op=given.pattern, versions=given.opsets, reference="", accuracy="composed", **fields)
    signatures = [
        Signature(
            version=opset,
            in_force=range(opset, opset + 1),
            opsets=(opset, opset),
            inputs=tuple(Formal(name, "T") for name in given.inputs),
            outputs=tuple(Formal(name, "") for name in outputs),  # ONNX's inference gives their types
            types=dict.fromkeys(parameters, DTYPES),
            attributes=attributes,
        )
        for opset in given.opsets
        if opset <= NEWEST_OPSET
    ]
    out_of_focus = {name: tuple(dtype for dtype in ORDINARY if dtype not in listed) for name, listed in focus.items()}
    return PatternEntry(
        source, spec, signatures, graph=graph, out_of_focus=out_of_focus, has_variations=given.variations
    )


def _outline(graph: str) -> list[onnx.NodeProto]:
    """The graph's nodes, with 1 for each placeholder. Their operators and names do not depend on its value."""
    return parse_nodes(PLACEHOLDER.sub("1", graph))


def _types(
    given: PatternSpec, parameters: list[str], focus: dict[str, list[str]], place: Place
) -> dict[str, list[str]]:
    """The dtypes on which each type parameter is varied: those that the spec lists, or else the ordinary ones."""
    by_inputs = {given.typed.get(name, "T") for name, each in given.inputs.items() if each and each.dtypes}
    if twice := [name for name in focus if name in given.types or name in by_inputs]:
        raise place.at("focus", twice[0]).error(
            f"the dtypes of {twice[0]} are listed already; keep one of the two lists"
        )
    types = {name: [*ORDINARY] for name in parameters if name not in by_inputs}
    return types | {name: listed for name, listed in given.types.items() if isinstance(listed, list)} | focus


def _outputs(given: PatternSpec, nodes: list[onnx.NodeProto], place: Place) -> list[str]:
    """The outputs that the spec lists, or else the values that no node reads. Checks every name in the graph."""
    made = _values_made(given, nodes, place.at("graph"))
    read = {name for node in nodes for name in free_names([node])}
    if unread := [name for name in given.inputs if name not in read]:
        raise place.at("inputs", unread[0]).error(f"no node reads '{unread[0]}'")
    for position, name in enumerate(given.outputs or ()):
        check_known("output", name, made, place.at("outputs", position).error)
    return given.outputs or [name for name in made if name not in read]


def _values_made(given: PatternSpec, nodes: list[onnx.NodeProto], place: Place) -> list[str]:
    if len(nodes) < (2 if given.variations else 1):
        raise place.error("a pattern has at least two nodes")
    known = list(given.inputs)
    for node in nodes:
        if node.domain or (given.variations and bodies_of(node)):
            raise place.error(f"{node.op_type} must be of the default domain, and have no body")
        for name in free_names([node]):
            if name not in known:
                raise place.error(f"{node.op_type} reads an {unknown('name', name, known)}")
        for name in filter(None, node.output):
            if name in known or not _NAME.fullmatch(name) or name.endswith(("_again", "_before")):  # edits add these
                raise place.error(f"'{name}' must be a new, plain name, not ending in _again or _before")
            known.append(name)
    return known[len(given.inputs) :]


def _kind(name: str, variations: list[Variation], place: Place) -> str:
    """The kind of attribute that a placeholder stands for, judging by the values that the spec gives it."""
    given: list[Any] = [value for each in variations for value in (each.attributes.get(name), *each.vary.get(name, ()))]
    items = [item for value in given for item in (value if isinstance(value, list) else [value]) if item is not None]
    if not items:
        raise place.at("graph").error(f"${name} is no type parameter, and `attributes` and `vary` give it no value")
    if any(isinstance(item, str) and not (scalars.non_finite(item) or scalars.doubt(item)) for item in items):
        kind = "string"
    else:
        kind = "float" if any(type(item) is float or scalars.non_finite(item) for item in items) else "int"
    return f"{kind}s" if any(isinstance(value, list) for value in given) else kind
