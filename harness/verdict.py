"""What became of one case on one backend."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from onnx.helper import printable_node

from opconform.harness.case import Case
from opconform.harness.compare import Measured
from opconform.harness.trial import Trial

Outcome = Literal["pass", "fail", "unsupported", "error", "crash", "timeout", "not_run"]
Stage = Literal["load", "compile", "run", "compare"]
Blame = Literal["optimizer", "kernel"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
FAULTS: tuple[Outcome, ...] = ("fail", "error", "crash", "timeout")

_BLAMED = {
    "optimizer": "the optimiser: it does not show with optimize=off",
    "kernel": "a kernel: it fails without the optimiser",
}


@dataclass(slots=True)
class Verdict:
    case: Case
    backend: str
    outcome: Outcome
    stage: Stage
    message: str = ""
    details: tuple[str, ...] = ()
    error: Measured | None = None
    signal: str = ""
    stderr: str = ""
    deaths: tuple[str, ...] = ()  # of workers, met at this case, for which no case could be blamed
    note: str = ""  # why the case is advisory
    expectation: str = ""  # the known fault that it shows
    blame: Blame | None = None
    optimized_ops: tuple[str, ...] | None = None
    varies: bool = False  # that fault comes and goes
    claimed: bool | None = None  # whether the case lies inside the run's claim, if it has one
    waiver: str = ""  # the claim's reason why this does not count
    digest: str = ""  # of the model and its inputs
    first_wrong: tuple[str, int] | None = None
    trial: Trial | None = None
    got: Any = None  # what the backend returned, as it came over the wire

    @property
    def is_fault(self) -> bool:
        """Inside a claim a refusal is one. Outside it, any exception is as good as a refusal."""
        if self.claimed is not None and self.outcome in ("unsupported", "error"):
            return self.claimed and self.case.level == "required"
        return self.outcome in FAULTS and self.case.level == "required"

    @property
    def is_unexpected(self) -> bool:
        return self.is_fault and not self.expectation and not self.waiver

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
        if self.case.node.operator.graph:
            lines += [f"graph:  {printable_node(each)}" for each in self.case.node.graph.nodes]
        lines += [f"stderr: {line}" for line in self.stderr.splitlines()[-8:]]
        if link := self.case.node.operator.link:
            lines.append(f"spec:   {link}")
        return "\n  ".join([*lines, f"rerun:  {rerun}"])
