"""A verdict: what became of one case on one backend, and what that means for the run."""

import re
import shlex
import textwrap
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple, Required, get_args

from onnx import ModelProto
from onnx.helper import printable_node
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from opconform.backends.worker.wire import Packed
from opconform.cases.facts import Case
from opconform.common.text import printable_lines
from opconform.oracle.compare import Comparison
from opconform.oracle.concrete import ConcreteCase

Outcome = Literal["pass", "fail", "unsupported", "error", "crash", "timeout", "not_run"]
Stage = Literal["load", "compile", "run", "compare"]
Blame = Literal["optimizer", "kernel"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
FAULTS: tuple[Outcome, ...] = ("fail", "error", "crash", "timeout")
SURVIVED: tuple[Outcome, ...] = ("pass", "unsupported")  # either is as good as the other on invalid input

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


class CaseDeath(NamedTuple):
    """How the worker ended, in a crash or a timeout that the case is blamed for. It is empty for any other outcome."""

    signal: str = ""
    stderr: str = ""
    after: tuple[str, ...] = ()  # the ids of the earlier calls of the same prepared model that the death needs

    @property
    def stderr_excerpt(self) -> list[str]:
        """The first lines that the dead worker printed, where a panic names its cause, and the last."""
        lines = self.stderr.splitlines()
        if len(lines) <= 2 * _LINES_AT_EACH_END + 1:
            return lines
        return [*lines[:_LINES_AT_EACH_END], "...", *lines[-_LINES_AT_EACH_END:]]


class PortabilityNote(NamedTuple):
    """Something that a backend did which ONNX leaves open, and which may surprise a program written for another."""

    kind: str  # such as "altered_input"
    message: str


class RefusalNote(TypedDict, total=False):
    """What an error keeps when a refusals file makes it a refusal: the matching expression, and its own fields."""

    message: Required[str]
    expectation: str
    varies: bool
    unexplained: bool
    finding: str
    smallest: str


class Standing(NamedTuple):
    """What a verdict means for one run, given its known faults and its claim. The Assessor works it out."""

    expectation: str = ""  # the name of the known fault that it shows
    varies: bool = False  # that fault comes and goes
    claimed: bool | None = None  # whether the case lies inside the run's claim, if it has one
    waiver: str = ""  # the claim's reason why this fault does not count
    deaths: tuple[str, ...] = ()  # the stray deaths that no known fault explains, in words
    is_only_named: bool = False  # the known fault excuses nothing in this run
    is_unexplained: bool = False  # the known fault is only part of a baseline, and states no cause

    @property
    def known_fault(self) -> str:
        """The known fault in words. Empty if there is none."""
        if not self.expectation:
            return ""
        return f"known fault {self.expectation}{', not yet explained' if self.is_unexplained else ''}"


@dataclass(frozen=True, slots=True)
class Verdict:
    """What became of one case on one backend. All but `standing` is what happened, whichever run it is part of."""

    case: Case
    backend: str
    outcome: Outcome
    stage: Stage
    message: str = ""
    _: KW_ONLY
    note: str = ""  # why the case is advisory
    is_recalled: bool = False  # it was read back from an interrupted run, so it lacks the outputs and the strays

    # If the backend returned outputs
    got: Packed | None = None  # as they came from the worker
    round: str = ""  # the label of the way of running that gave them, where an adapter has several
    comparison: Comparison = field(default_factory=Comparison)

    # If it did not
    exception: str = ""  # the name of the class of what it raised
    death: CaseDeath = CaseDeath()  # noqa: RUF009 - it is immutable
    is_untried: bool = False  # the run had given up on a backend that only hung or died
    is_contradicted: bool = False  # a board left two answers, which nothing excuses
    refusal: RefusalNote | None = None  # it is `unsupported` only because a file of refusals says so

    # For a backend with an optimiser
    optimized_ops: tuple[str, ...] | None = None  # the operators that the optimiser left
    blame: Blame | None = None

    portability: tuple[PortabilityNote, ...] = ()  # never a fault
    strays: tuple[StrayDeath, ...] = ()  # met at this case, which keeps its own outcome
    standing: Standing = Standing()  # noqa: RUF009 - it is immutable

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", printable_lines(self.message))

    @property
    def concrete(self) -> ConcreteCase | None:
        """The case with its values. None if the verdict is recalled, since what came back for them is gone."""
        return self.case if isinstance(self.case, ConcreteCase) and not self.is_recalled else None

    @property
    def message_of_any_call(self) -> str:
        """The message without the number of the call that was wrong, which a known fault does not have to foresee."""
        return re.sub(r" in call \d+ of \d+$", "", self.message)

    @property
    def details(self) -> tuple[str, ...]:
        """The lines that follow the message: the first wrong elements, or the calls that a death needs first."""
        return self.comparison.details or tuple(f"after:  {case}" for case in self.death.after)

    @property
    def is_fault(self) -> bool:
        """Whether a required case went wrong. Inside a claim a refusal is wrong, and outside it no exception is.

        Invalid input may be refused, and in a run with a claim it counts only if the claim includes it.
        """
        if self.case.facts.violation:
            return self.outcome in FAULTS and self.standing.claimed is not False
        if self.standing.claimed is not None and self.outcome in ("unsupported", "error"):
            return self.standing.claimed and self.case.level == "required"
        return self.outcome in FAULTS and self.case.level == "required"

    @property
    def meets_a_claim(self) -> bool:
        """Whether the outcome is good enough for a claim: a pass, or on invalid input a refusal too."""
        return self.outcome in SURVIVED if self.case.facts.violation else self.outcome == "pass"

    @property
    def is_unexpected(self) -> bool:
        """Whether the verdict fails the run."""
        is_known = self.standing.expectation and not self.standing.is_only_named
        return self.is_contradicted or (self.is_fault and not is_known and not self.standing.waiver)

    def explain(self, backend_version: str, rerun: str = "") -> str:
        """All that the reader of a failure needs. `rerun` is the command that runs the case again, if there is one."""
        what = self.message if self.outcome == "fail" else f"{self.outcome} at {self.stage}: {self.message}"
        lines = [f"{self.case.id} on {self.backend} {backend_version}: {what}", *self.details]
        if violation := self.case.facts.violation:
            lines.append(f"input:  invalid on purpose, by the rule that {violation.rule}")
            if violation.clause:
                lines.append(f"text:   {violation.clause}")
        if self.refusal:
            lines.append(f"listed: as a refusal, by the expression {self.refusal['message']}")
        if self.standing.claimed is not None:
            lines.append(f"claim:  this case lies {'inside' if self.standing.claimed else 'outside'} it")
        if self.blame:
            lines.append(f"blame:  {_BLAMED[self.blame]}")
        if self.optimized_ops is not None:
            lines.append(f"ran as: {' '.join(self.optimized_ops) or 'no operator'}")
        if self.case.facts.is_graph and self.concrete:
            nodes = ModelProto.FromString(self.concrete.model).graph.node
            lines += [f"graph:  {printable_node(node)}" for node in nodes]
        lines += [f"stderr: {line}" for line in self.death.stderr_excerpt]
        lines += [f"death:  {death}" for death in self.standing.deaths]
        standard = self.case.facts.standard and f"{self.case.facts.standard}, and not ONNX's"
        if text := ": ".join(filter(None, [standard, self.case.facts.link])):
            lines.append(f"spec:   {text}")
        if rerun:
            lines.append(f"rerun:  {rerun}" + "".join(f" --case {shlex.quote(case)}" for case in self.death.after))
        return printable_lines("\n  ".join(lines))
