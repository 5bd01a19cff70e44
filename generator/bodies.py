"""Checking the bodies that a spec declares, and finding the references of the operators that they call."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import onnx

from opconform.generator.catalogue import Entry, checked_type, find_sources, read_entry
from opconform.generator.literals import complaint, one_line
from opconform.generator.spec import for_version
from opconform.harness.attributes import operators_in, parse_body
from opconform.harness.errors import unknown
from opconform.harness.yamlfile import Place


def body_text(value: Any, parameters: Collection[str], place: Place) -> str:
    if not isinstance(value, str):
        raise place.error("expected a graph in ONNX's text syntax")
    text = one_line(value)

    def stand_in(expression: str) -> str:
        checked_type(expression, parameters, place)
        return "float32"

    try:
        parse_body(text, stand_in)
    except onnx.parser.ParseError as error:
        raise place.error(f"not a graph in ONNX's text syntax: {complaint(error)}") from None
    return text


@cache
def entry_of(op: str) -> Entry | None:
    return next((read_entry(source) for source in find_sources(()) if source.file.stem == op), None)


def references_for(
    graphs: Iterable[onnx.GraphProto], opset: int, place: Place, role: str = "a body"
) -> dict[str, tuple[str, str]]:
    """Each with its class of accuracy."""
    found = {}
    for op in sorted({op for graph in graphs for op in operators_in(graph)}):
        if (entry := entry_of(op)) is None:
            raise place.error(unknown(f"operator in {role}", op, [source.file.stem for source in find_sources(())]))
        version = next((s.version for s in entry.signatures if s.opsets[0] <= opset <= s.opsets[1]), None)
        if version is None:
            raise place.error(f"{role} calls {op}, which does not exist at opset {opset}; give the scenario a `since`")
        if for_version(entry.spec.checker or "", version):
            raise place.error(f"{role} cannot call {op}, which has several right answers")
        found[op] = entry.reference(version)[0], entry.accuracy(version)
    return found
