"""What became of one case on one backend."""

import shlex
import textwrap
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from onnx import ModelProto
from onnx.helper import printable_node

from opconform.cases.facts import Case
from opconform.common.text import printable_lines
from opconform.oracle.compare import Measured
from opconform.oracle.concrete import ConcreteCase

Outcome = Literal["pass", "fail", "unsupported", "error", "crash", "timeout", "not_run"]
Stage = Literal["load", "compile", "run", "compare"]
Blame = Literal["optimizer", "kernel"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
FAULTS: tuple[Outcome, ...] = ("fail", "error", "crash", "timeout")

_BLAMED = {
    "optimizer": "the optimiser: it does not show with optimize=off",
    "kernel": "a kernel: it fails without the optimiser",
}
_LINES_AT_EACH_END = 8  # shown of what a dead worker printed


class StrayDeath(NamedTuple):
    """A worker's death that no case is blamed for."""

    outcome: Outcome
    stage: Stage
    message: str
    signal: str
    stderr: str
    finding: str  # what is known of its cause
    is_at_the_case: bool = False  # it came while the worker was answering the case that it is recorded with

    def __str__(self) -> str:
        words = textwrap.shorten(self.stderr, 300, placeholder=" ...")
        return f"{self.message}; {self.finding}" + (f". It printed: {words}" if words else "")


@dataclass(slots=True)
class Verdict:
    """What became of one case on one backend."""

    case: Case  # concrete, unless the verdict was read back from an interrupted run
    backend: str
    outcome: Outcome
    stage: Stage
    message: str = ""
    details: tuple[str, ...] = ()
    error: Measured | None = None
    signal: str = ""
    stderr: str = ""
    deaths: tuple[str, ...] = ()  # of workers, met at this case, for which no case could be blamed
    strays: tuple[StrayDeath, ...] = ()  # the same before a run has weighed them against its known faults
    after: tuple[str, ...] = ()  # the cases whose calls of the same prepared model its death needs first
    note: str = ""  # why the case is advisory
    expectation: str = ""  # the known fault that it shows
    blame: Blame | None = None
    optimized_ops: tuple[str, ...] | None = None
    varies: bool = False  # that fault comes and goes
    claimed: bool | None = None  # whether the case lies inside the run's claim, if it has one
    waiver: str = ""  # the claim's reason why this does not count
    digest: str = ""  # of the model and its inputs
    first_wrong: tuple[str, int] | None = None
    is_contradicted: bool = False  # a board left two answers, which nothing excuses
    loaded: dict[str, str] | None = None  # digests of the code that the backend first loaded at about this case
    got: Any = None  # what the backend returned, as it came over the wire

    def __post_init__(self) -> None:
        self.message = printable_lines(self.message)

    @property
    def concrete(self) -> ConcreteCase | None:
        """The case with its values. None if the verdict was read back from a results file."""
        return self.case if isinstance(self.case, ConcreteCase) else None

    @property
    def stderr_excerpt(self) -> list[str]:
        """The first lines that the dead worker printed, where a panic names its cause, and the last."""
        lines = self.stderr.splitlines()
        if len(lines) <= 2 * _LINES_AT_EACH_END + 1:
            return lines
        return [*lines[:_LINES_AT_EACH_END], "...", *lines[-_LINES_AT_EACH_END:]]

    @property
    def is_fault(self) -> bool:
        """Inside a claim a refusal is one. Outside it, any exception is as good as a refusal."""
        if self.claimed is not None and self.outcome in ("unsupported", "error"):
            return self.claimed and self.case.level == "required"
        return self.outcome in FAULTS and self.case.level == "required"

    @property
    def is_unexpected(self) -> bool:
        return self.is_contradicted or (self.is_fault and not self.expectation and not self.waiver)

    def explain(self, backend_version: str, rerun: str) -> str:
        """All that the reader of a failure needs."""
        what = self.message if self.outcome == "fail" else f"{self.outcome} at {self.stage}: {self.message}"
        lines = [f"{self.case.id} on {self.backend} {backend_version}: {what}", *self.details]
        if self.claimed is not None:
            lines.append(f"claim:  this case lies {'inside' if self.claimed else 'outside'} it")
        if self.blame:
            lines.append(f"blame:  {_BLAMED[self.blame]}")
        if self.optimized_ops is not None:
            lines.append(f"ran as: {' '.join(self.optimized_ops) or 'no operator'}")
        if self.case.facts.is_graph and self.concrete:
            lines += [
                f"graph:  {printable_node(each)}" for each in ModelProto.FromString(self.concrete.model).graph.node
            ]
        lines += [f"stderr: {line}" for line in self.stderr_excerpt]
        lines += [f"death:  {death}" for death in self.deaths]
        if link := self.case.facts.link:
            lines.append(f"spec:   {link}")
        earlier = "".join(f" --case {shlex.quote(case)}" for case in self.after)
        return printable_lines("\n  ".join([*lines, f"rerun:  {rerun}{earlier}"]))
