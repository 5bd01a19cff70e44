"""A backend's figures: what it supports, how much of that is right, and how it takes invalid input.

The first two count cells and not cases, so that an operator with many cases does not outweigh the others.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

from opconform.cases.operators.domains import shown_domain
from opconform.harness.verdicts.robustness import Robustness
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.cells import Cell, axes_of, cells_of, domain_of, is_graph

CellState = Literal["right", "partial", "wrong", "unsupported", "not_run"]
Unscored = Literal["patterns only", "advisory only", "invalid input only", "other domains only", "not run", ""]


class Figure(NamedTuple):
    """So many cells, or rules, out of so many."""

    part: int
    whole: int

    @property
    def percent(self) -> str:
        """The share as text. It is rounded down, so that only a whole is 100%."""
        if not self.whole:
            return "n/a"
        return f"{self.part * 1000 // self.whole / 10:.{0 if self.part in (0, self.whole) else 1}f}%"

    def __str__(self) -> str:
        return f"{self.percent} ({self.part:,} of {self.whole:,})" if self.whole else "n/a"


def state_of(outcomes: Mapping[str, int]) -> CellState:
    """One fault makes a cell wrong. It is partial if the backend refuses some of its cases and passes the others."""
    if any(outcomes.get(fault) for fault in FAULTS):
        return "wrong"
    if outcomes.get("pass"):
        return "partial" if outcomes.get("unsupported") else "right"
    return "unsupported" if outcomes.get("unsupported") else "not_run"


class Scores:
    """The outcomes of one backend, counted. Advisory cases, patterns and invalid input are never in a cell.

    The counts and figures are those of the default domain. Each other domain has its own, under `domains`.
    """

    def __init__(self) -> None:
        self.cells: dict[Cell, Counter[str]] = defaultdict(Counter)  # the outcomes of each cell's required cases
        self.required: Counter[str] = Counter()  # the outcomes of all operators' required cases
        self.patterns: Counter[str] = Counter()  # the outcomes of all patterns' required cases
        self.advisory: Counter[str] = Counter()
        self.invalid = Robustness()
        self.domains: dict[str, Scores] = defaultdict(Scores)

    def add(self, record: VerdictRecord) -> None:
        domain = domain_of(axes_of(record).op)
        (self.domains[domain] if domain else self)._count(record)

    def _count(self, record: VerdictRecord) -> None:
        outcome = record["outcome"]
        self.invalid.add(record)
        if "invalid" in record:
            return
        if record["level"] != "required":
            self.advisory[outcome] += 1
        elif is_graph((cells := cells_of(record))[0].op):
            self.patterns[outcome] += 1
        else:
            self.required[outcome] += 1
            for cell in cells:
                self.cells[cell][outcome] += 1

    def update(self, other: "Scores") -> None:
        """Adds the counts of another part of the same run."""
        for cell, outcomes in other.cells.items():
            self.cells[cell].update(outcomes)
        self.required.update(other.required)
        self.patterns.update(other.patterns)
        self.advisory.update(other.advisory)
        self.invalid.update(other.invalid)
        for domain, scores in other.domains.items():
            self.domains[domain].update(scores)

    @property
    def by_domain(self) -> dict[str, "Scores"]:
        """The scores of each domain that has verdicts, by the name that users see. The default domain is first."""
        has_own = not self.domains or any((self.required, self.patterns, self.advisory, self.invalid.outcomes))
        return ({shown_domain(""): self} if has_own else {}) | dict(sorted(self.domains.items()))

    @property
    def states(self) -> dict[Cell, CellState]:
        return {cell: state_of(outcomes) for cell, outcomes in self.cells.items()}

    @property
    def support(self) -> Figure:
        """The cells in which the backend takes some case, out of those that reached it."""
        reached = [state for state in self.states.values() if state != "not_run"]
        return Figure(len(reached) - reached.count("unsupported"), len(reached))

    @property
    def correctness(self) -> Figure:
        """The cells without a fault, out of those that the backend supports."""
        supported = [state for state in self.states.values() if state not in ("not_run", "unsupported")]
        return Figure(len(supported) - supported.count("wrong"), len(supported))

    @property
    def robustness(self) -> Figure:
        """The rules on which invalid input brings no fault, out of those that were broken in operators that it runs."""
        return Figure(*self.invalid.rules)

    @property
    def unscored(self) -> Unscored:
        """Why the backend has no figures, to show in their place. Empty if it has them."""
        if _reached(self.required):
            return ""
        if _reached(self.patterns):
            return "patterns only"
        if _reached(self.advisory):
            return "advisory only"
        if _reached(self.invalid.outcomes):
            return "invalid input only"
        return "other domains only" if any(each.unscored != "not run" for each in self.domains.values()) else "not run"


def _reached(outcomes: Counter[str]) -> bool:
    """Whether any of these cases reached the backend."""
    return outcomes.total() > outcomes["not_run"]
