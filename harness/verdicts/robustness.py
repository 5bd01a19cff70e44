"""A backend's robustness: on how many of the operators' rules it survives invalid input without a fault."""

from collections import Counter, defaultdict
from typing import NamedTuple

from opconform.cases.ids import CaseId
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import FAULTS


class _Kernel(NamedTuple):
    """One version of an operator on one set of types."""

    head: str  # as an id begins: `Gather-13`
    types: tuple[str, ...]


class RuleCounts(NamedTuple):
    """The rules on which a backend has no fault, and all that count."""

    robust: int
    counted: int


class Robustness:
    """Counts the rules on which a backend survives invalid input, for each operator version, in any order of verdicts.

    A backend that lacks an operator rejects its invalid input too. So that earns nothing, unless the backend also
    passes a valid case of the same version and types. A fault always counts.
    """

    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()  # of the cases of invalid input
        self._by_rule: dict[tuple[_Kernel, str], set[str]] = defaultdict(set)  # their outcomes
        self._working: set[_Kernel] = set()

    def add(self, record: VerdictRecord) -> None:
        """Counts a verdict on invalid input, or notes a pass on valid input."""
        if violation := record.get("invalid"):
            self.outcomes[record["outcome"]] += 1
            self._by_rule[_kernel(record), violation["rule"]].add(record["outcome"])
        elif record["outcome"] == "pass":
            self._working.add(_kernel(record))

    def update(self, other: "Robustness") -> None:
        """Adds the counts of another part of the same run."""
        self.outcomes.update(other.outcomes)
        self._working |= other._working
        for key, outcomes in other._by_rule.items():
            self._by_rule[key] |= outcomes

    @property
    def rules(self) -> RuleCounts:
        faulty, survived = set(), set()
        for (kernel, rule), outcomes in self._by_rule.items():
            if not outcomes.isdisjoint(FAULTS):
                faulty.add((kernel.head, rule))
            elif kernel in self._working and outcomes != {"not_run"}:
                survived.add((kernel.head, rule))
        return RuleCounts(len(survived - faulty), len(survived | faulty))


def _kernel(record: VerdictRecord) -> _Kernel:
    return _Kernel(CaseId(record["id"]).head, tuple(record.get("types", {}).values()))
