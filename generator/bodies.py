"""Checking the bodies that a spec declares, and finding the references of the operators that they call."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import onnx

from opconform.generator.catalogue import Entry, checked_type, find_sources, read_entry
from opconform.harness.attributes import operators_in, parse_body
from opconform.harness.errors import unknown
from opconform.harness.yamlfile import Place


def body_text(value: Any, parameters: Collection[str], place: Place) -> str:
    """On one line, without its comments."""
    if not isinstance(value, str):
        raise place.error("expected a graph in ONNX's text syntax")
    text = " ".join(re.sub(r"(?m)(^|\s)#.*", " ", value).split())

    def stand_in(expression: str) -> str:
        checked_type(expression, parameters, place)
        return "float32"

    try:
        parse_body(text, stand_in)
    except onnx.parser.ParseError as error:
        raise place.error(f"not a graph in ONNX's text syntax: {' '.join(str(error).split())[-200:]}") from None
    return text


@cache
def _entry(op: str) -> Entry | None:
    return next((read_entry(source) for source in find_sources(()) if source.file.stem == op), None)


def references_for(graphs: Iterable[onnx.GraphProto], opset: int, place: Place) -> dict[str, str]:
    found = {}
    for op in sorted({op for graph in graphs for op in operators_in(graph)}):
        if (entry := _entry(op)) is None:
            raise place.error(unknown("operator in a body", op, [source.file.stem for source in find_sources(())]))
        version = next((s.version for s in entry.signatures if s.opsets[0] <= opset <= s.opsets[1]), None)
        if version is None:
            raise place.error(f"a body calls {op}, which does not exist at opset {opset}; give the scenario a `since`")
        found[op] = entry.reference(version)[0]
    return found
