"""Which text an operator is held to, and where that text is."""

from typing import NamedTuple

from opconform.cases.ids import split_op
from opconform.cases.operators.domains import is_onnx_domain
from opconform.cases.operators.schemas import is_standard, text_link
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import domain_of


class Standard(NamedTuple):
    """The text that one version of an operator is held to."""

    name: str  # empty if it is ONNX's
    link: str  # empty if none is known


def standard_of(record: VerdictRecord) -> Standard:
    """The standard of a verdict that states its axes. Only a web link is kept, since results come from anywhere."""
    domain, name = domain_of(record["op"]), split_op(record["op"])[1]
    if is_standard(name, domain):
        return Standard("", text_link(name, record["version"], domain))
    link = record.get("link", "")
    whose = record.get("standard") or ("" if is_onnx_domain(domain) else "its own spec")
    return Standard(whose, link if link.startswith(("https://", "http://")) else "")


def page_of(op: str) -> str:
    """The address of ONNX's text for all the versions of a node's operator. Empty if ONNX does not define it."""
    return text_link(op, 1).partition("#")[0] if is_standard(op) else ""
