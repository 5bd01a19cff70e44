"""Where each node stands in the page's plot of its share of its bound along the graph.

Heights are in pixels and places along the graph in per cent, so the plot fits any width without scaling its text.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from opconform.workflows.check.findings import wording
from opconform.workflows.check.findings.grouping import Finding
from opconform.workflows.check.outcome import NodeOutcome

Sign = Literal["right", "wrong", "together", "unjudged"]

_TOP, _DECADE = 60, 34  # the height of the highest share, and of each tenfold step down from it
_HIGHEST, _LOWEST = 100.0, 0.001  # a share beyond these is drawn at them
_FAULT, _EXACT, _UNJUDGED = 26, 262, 292  # the rows for nodes that have no place on the scale
_COLUMNS = 400  # of the grid in each of whose cells one node of a sign is drawn. It keeps the page small


class Mark(NamedTuple):
    """One node in the plot."""

    sign: Sign
    x: float
    y: int
    words: str
    finding: int = 0  # its number, on the first mark of each, which links to it


class Row(NamedTuple):
    """A labelled line across the plot."""

    y: int
    label: str
    is_bound: bool = False


def _height(share: float) -> int:
    return round(_TOP + _DECADE * math.log10(_HIGHEST / min(max(share, _LOWEST), _HIGHEST)))


ROWS = [
    Row(_FAULT, "other fault"),
    *(Row(_height(share), label) for share, label in {100: "100+ times", 10: "10 times"}.items()),
    Row(_height(1), "the bound", is_bound=True),
    *(Row(_height(share), label) for share, label in {0.1: "10%", 0.01: "1%", 0.001: "0.1% or less"}.items()),
    Row(_EXACT, "no error"),
    Row(_UNJUDGED, "not judged"),
]


def marks(nodes: Sequence[NodeOutcome], findings: Sequence[Finding]) -> list[Mark]:
    """The faults come last, so that nothing is drawn over them."""
    finding_of = {name: finding.number for finding in reversed(findings) for place in finding.places for name in place}
    fused = {name for finding in findings for fault in finding.faults if len(fault.nodes) > 1 for name in fault.nodes}
    cells: dict[object, Mark] = {}
    linked = {0}
    for position, node in enumerate(nodes):
        along = (position + 0.5) / len(nodes)
        for sign, y in _signs(node, node.name in fused):
            number = finding_of.get(node.name, 0) if sign in ("wrong", "together") else 0
            number = 0 if number in linked else number
            linked.add(number)
            if (cell := (sign, number, int(along * _COLUMNS), y // 3)) not in cells:
                words = (
                    f"{wording.short(node.name)} ({wording.short(node.op)}): {wording.share(node.share) or node.state}"
                )
                cells[cell] = Mark(sign, round(100 * along, 2), y, words, number)
    return sorted(cells.values(), key=lambda mark: (mark.sign in ("wrong", "together"), mark.finding))


def ticks(count: int) -> list[tuple[float, int]]:
    """The places and the numbers of up to five nodes, to label the axis with."""
    numbers = sorted({1 + round((count - 1) * quarter / 4) for quarter in range(5)}) if count else []
    return [(round(100 * (number - 0.5) / count, 2), number) for number in numbers]


def _signs(node: NodeOutcome, is_fused_wrong: bool) -> Iterator[tuple[Sign, int]]:
    if node.state == "right":
        yield "right", _height(node.share) if node.share else _EXACT
    elif node.state in ("wrong", "crashed"):
        yield "wrong", _height(node.share) if node.share is not None and 1 < node.share < math.inf else _FAULT
    else:
        yield "unjudged", _UNJUDGED
    if is_fused_wrong:
        yield "together", _FAULT
