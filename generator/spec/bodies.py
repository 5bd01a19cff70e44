"""Checking the bodies that a spec declares, and finding the references of the operators that they call."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import onnx

from opconform.cases.attributes import operators_in, parse_body
from opconform.common.errors import unknown
from opconform.common.yamlio import Place
from opconform.generator.spec.catalogue import SpecEntry, SpecSource, checked_type, find_sources, read_entry
from opconform.generator.spec.language import for_version
from opconform.generator.spec.literals import PARSE_ERRORS, complaint, one_line

_TYPE = re.compile(r"(?<=\$)(?:\w+\()*\w+\)*")


def body_text(value: Any, parameters: Collection[str], place: Place) -> str:
    if not isinstance(value, str):
        raise place.error("expected a graph in ONNX's text syntax")
    text = _TYPE.sub(lambda found: checked_type(found[0], parameters, place), one_line(value, place))
    try:
        parse_body(text, lambda _: "float32")
    except PARSE_ERRORS as error:
        raise place.error(f"not a graph in ONNX's text syntax: {complaint(error)}") from None
    return text


@cache
def _sources() -> dict[str, SpecSource]:
    return {source.file.stem: source for source in reversed(find_sources(()))}


@cache
def entry_of(op: str) -> SpecEntry | None:
    return read_entry(_sources()[op]) if op in _sources() else None


def references_for(
    graphs: Iterable[onnx.GraphProto], opset: int, place: Place, role: str = "a body"
) -> dict[str, tuple[str, str]]:
    """Each with its class of accuracy."""
    found = {}
    for op in sorted({op for graph in graphs for op in operators_in(graph)}):
        if (entry := entry_of(op)) is None:
            raise place.error(unknown(f"operator in {role}", op, _sources()))
        version = next((s.version for s in entry.signatures if s.opsets[0] <= opset <= s.opsets[1]), None)
        if version is None:
            raise place.error(f"{role} calls {op}, which does not exist at opset {opset}; give the scenario a `since`")
        if for_version(entry.spec.checker or "", version):
            raise place.error(f"{role} cannot call {op}, which has several right answers")
        found[op] = entry.reference(version)[0], entry.accuracy(version)
    return found
