"""All that is shown of one model on one backend."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from opconform.workflows.check.findings import wording
from opconform.workflows.check.findings.grouping import Finding, NodeGroup, node_groups
from opconform.workflows.check.findings.reproducers import Reproduction
from opconform.workflows.check.outcome import ModelOutcome, NodeState

_HEADINGS: dict[NodeState, str] = {"refused": "refused alone", "not judged": "not judged", "right": "judged in part"}


@dataclass(frozen=True)
class CheckedModel:
    """An outcome with its findings and their reproducers. The terminal and the page both take one."""

    outcome: ModelOutcome
    findings: Sequence[Finding]
    notes: Sequence[str] = ()  # on the inputs, such as the sizes at which they were drawn
    reproductions: dict[int, Reproduction] = field(default_factory=dict)  # by the finding's number, under --out

    @property
    def closing_line(self) -> str:
        return wording.closing_line(self.outcome, self.findings)

    @property
    def left_out(self) -> list[tuple[str, NodeGroup]]:
        """The groups of nodes that have no whole verdict, each with a heading."""
        return [(head, group) for state, head in _HEADINGS.items() for group in node_groups(self.outcome.nodes, state)]

    @property
    def unjudged_pieces(self) -> dict[str, list[tuple[str, ...]]]:
        """The nodes of each piece that was not judged, by the reason."""
        pieces: dict[str, list[tuple[str, ...]]] = {}
        for piece in self.outcome.unjudged_pieces:
            pieces.setdefault(piece.reason, []).append(piece.nodes)
        return pieces
