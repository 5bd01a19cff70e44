"""What the check of one model on one backend has found, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import Verdict

# `refused` is a deliberate refusal of the node alone. `crashed` is any other exception, a death or a hang.
NodeState = Literal["right", "wrong", "refused", "crashed", "not judged"]
CheckStage = Literal["node", "exact sums", "fusion", "whole"]

_STATES: dict[str, NodeState] = {"pass": "right", "fail": "wrong", "unsupported": "refused", "not_run": "not judged"}


def state_of(verdict: Verdict) -> NodeState:
    return _STATES.get(verdict.outcome, "crashed")


@dataclass(frozen=True, kw_only=True)
class NodeOutcome:
    """What became of one node when it ran alone."""

    name: str
    op: str  # as ids spell it: `Conv` or `com.example.Op`
    version: int | None  # None for an operator that the suite does not know
    where: tuple[str, ...]  # the bodies that it lies in, the outermost first
    state: NodeState
    reason: str = ""  # why it is not judged, or the backend's words. For a node that is right: what part is not judged
    share: float | None = None  # of its bound, at the worst element of all its runs. None if it has no float output


@dataclass(frozen=True, kw_only=True)
class ModelFault:
    """A node, a shrunk piece or the whole model that went wrong."""

    stage: CheckStage
    record: VerdictRecord  # its line of the results, with `nodes`, `blame`, `message`, `details` and `expectation`
    # With the case's model and values. Those are large, so among faults of one kind only the first few keep them.
    verdict: Verdict | None
    is_excused: bool = False  # by the user's own --expectations

    @property
    def nodes(self) -> list[str]:
        return self.record.get("nodes", [])


class UnjudgedPiece(NamedTuple):
    """Some connected nodes that could not be judged together."""

    nodes: tuple[str, ...]
    reason: str


class OutputDistance(NamedTuple):
    """How far one output of the whole model is from the oracle's, beside how far rounding alone moves it."""

    name: str
    distance: float | None  # None where values cannot be compared, as after a random node
    drift: float | None
    is_far_off: bool = False


@dataclass(frozen=True, kw_only=True)
class WholeOutcome:
    """What became of the model as users run it."""

    state: NodeState
    reason: str = ""  # why it is not judged, or what went wrong
    outputs: Sequence[OutputDistance] = ()
    first_far_off: tuple[str, ...] = ()  # the nodes that bisection has led to


@dataclass(kw_only=True)
class ModelOutcome:
    """One model on one backend. The stages of a check fill it in."""

    model: str
    backend: str
    backend_version: str
    profile: str
    nodes: list[NodeOutcome] = field(default_factory=list)  # along the graph
    faults: list[ModelFault] = field(default_factory=list)  # not grouped by cause
    pieces: int = 0  # of several nodes, that were judged
    unjudged_pieces: list[UnjudgedPiece] = field(default_factory=list)
    whole: WholeOutcome = field(default_factory=lambda: WholeOutcome(state="not judged", reason="it was not run"))
    deaths: list[str] = field(default_factory=list)  # of workers, with no case to blame

    @property
    def has_judged_anything(self) -> bool:
        return any(node.state in ("right", "wrong", "crashed") for node in self.nodes) or self.whole.state == "right"

    @property
    def is_green(self) -> bool:
        """Whether the exit status may be 0. A fault that the suite knows of still makes this model run wrong."""
        is_wrong = self.whole.state == "wrong"
        # The whole has no fault of its own where one of the same kind in a node or a piece accounts for what it did.
        is_whole_excused = any(
            fault.stage == "whole"
            or (self.whole.state != "refused" and (fault.record["outcome"] == "fail") == is_wrong)
            for fault in self.faults
        )
        return (
            self.has_judged_anything
            and not self.deaths
            and all(fault.is_excused for fault in self.faults)
            and (self.whole.state in ("right", "not judged") or is_whole_excused)
        )
