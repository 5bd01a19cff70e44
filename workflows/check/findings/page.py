"""The page of one model on one backend, and the index of several. Each is one file, with no script."""

import base64
import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from opconform.common import paths
from opconform.common.jinja import environment
from opconform.workflows.check.findings import plot, wording
from opconform.workflows.check.findings.checked import CheckedModel
from opconform.workflows.check.outcome import NodeOutcome

_MOST_LISTED = 20_000  # nodes in the table of all, beyond which a browser grows slow


class IndexEntry(NamedTuple):
    """What the index says of one model on one backend."""

    page: str  # its path below --out
    subject: str
    closing_line: str
    standing: str


class _OperatorRow(NamedTuple):
    """The nodes of one operator."""

    op: str
    nodes: int
    right: int
    worst: NodeOutcome  # the one with the largest share of its bound


def model_page(checked: CheckedModel, root: str) -> str:
    """`root` is the way from the page up to the folder of --out: empty, or `../` if there is an index above it."""
    nodes = checked.outcome.nodes
    return _render(
        "model",
        checked=checked,
        outcome=checked.outcome,
        standing=standing(checked),
        root=root,
        rows=plot.ROWS,
        marks=plot.marks(nodes, checked.findings),
        ticks=plot.ticks(len(nodes)),
        operators=_operators(nodes),
        listed=nodes[:_MOST_LISTED],
    )


def index_page(entries: Sequence[IndexEntry]) -> str:
    return _render("index", entries=entries)


def standing(checked: CheckedModel) -> str:
    """`right`, `wrong`, or `partly` if something was excused or not judged. It chooses a sign and a colour."""
    if not checked.outcome.is_green:
        return "wrong"
    is_whole = not (checked.findings or checked.left_out or checked.unjudged_pieces)
    return "right" if is_whole and checked.outcome.whole.state == "right" else "partly"


def _operators(nodes: Sequence[NodeOutcome]) -> list[_OperatorRow]:
    """The operator that comes nearest to its bound is first."""
    by_op: dict[str, list[NodeOutcome]] = {}
    for node in nodes:
        by_op.setdefault(node.op, []).append(node)
    rows = [
        _OperatorRow(op, len(each), sum(x.state == "right" for x in each), max(each, key=lambda x: x.share or 0))
        for op, each in by_op.items()
    ]
    return sorted(rows, key=lambda row: (row.right == row.nodes, -(row.worst.share or 0), row.op))


def _render(name: str, **given: Any) -> str:
    style = (paths.TEMPLATES / "check" / "style.css").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    templates = environment("check", short=wording.short, message=wording.message, number="{:,}".format)
    return templates.get_template(f"{name}.html.j2").render(given, style=style, style_digest=digest, say=wording)
