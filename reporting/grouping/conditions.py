"""Conditions that tell one operator's failing cases from its passing ones.

A set of cases is an integer with a bit for each, so that thousands of conditions can be tried in a moment.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from opconform.reporting.grouping.features import (
    BROAD_CLASSES,
    RANK,
    TYPE_CLASSES,
    VALUES,
    VERSION,
    Axis,
    Features,
    is_negative,
)

_BEAM = 6  # conditions that are kept at each length
_LONGEST = 3  # terms
_STRICTNESS = 1.5  # the power to which a condition's precision counts against its reach
_COST_OF_A_TERM = 0.85
_FEW = 0.25  # a share of an operator's cases
_PLAINEST_FIRST = ("property", "type", "optional", "operand", "supply", "scenario", "version", "values", "shape")


class Term(NamedTuple):
    """One test in a condition: that a case has `value` on `axis`. It may be a class of values, ANY or ABSENT."""

    axis: Axis
    value: str

    def holds(self, features: Features) -> bool:
        if (own := features.get(self.axis)) is None:
            return self.value == ABSENT
        return self.value in (own, *classes_of(self.axis, own))


ANY, ABSENT, NEGATIVE = "<any>", "<absent>", "<negative>"
Condition = frozenset[Term]


def classes_of(axis: Axis, value: str) -> list[str]:
    """The classes that a value belongs to."""
    if axis.kind == "type":
        return [name for name, has in TYPE_CLASSES.items() if has(value)]
    if axis.kind == "operand" and not value.isidentifier():  # one mode has little in common with another
        return [ANY, NEGATIVE] if is_negative(value) else [ANY]
    return []


class CaseTable:
    """Some cases of one operator, with the set of those that have each feature."""

    def __init__(self, cases: Sequence[Features]) -> None:
        self.everything = (1 << len(cases)) - 1
        self.by_axis: dict[Axis, dict[str, int]] = defaultdict(dict)
        for place, features in enumerate(cases):
            for axis, value in features.items():
                self.by_axis[axis][value] = self.by_axis[axis].get(value, 0) | 1 << place

    def extend(self, other: "CaseTable") -> int:
        """Adds another table's cases, before this one is first asked anything. Returns the place of the first."""
        start = self.everything.bit_length()
        self.everything |= other.everything << start
        for axis, values in other.by_axis.items():
            for value, cases in values.items():
                self.by_axis[axis][value] = self.by_axis[axis].get(value, 0) | cases << start
        return start

    @cached_property
    def _crossed(self) -> list[list[int]]:
        return [list(values.values()) for axis, values in self.by_axis.items() if axis.is_crossed]

    @cached_property
    def terms(self) -> dict[Term, int]:
        """Every term that some case meets, with those cases. Of two that say the same, the first is the plainer."""
        found: dict[Term, int] = defaultdict(int)
        for axis in sorted(self.by_axis, key=lambda each: (_PLAINEST_FIRST.index(each.kind), each.name)):
            present = 0
            for value, cases in self.by_axis[axis].items():
                present |= cases
                for each in (value, *classes_of(axis, value)):
                    found[Term(axis, each)] |= cases
            if axis.kind in ("operand", "optional") and present != self.everything:
                found[Term(axis, ABSENT)] = self.everything & ~present
        return dict(found)

    def marks(self, cases: int) -> frozenset[Term]:
        """The terms on the model that all of these cases meet, and few of the others."""
        others = self.everything & ~cases
        return frozenset(
            term
            for term, having in self.terms.items()
            if having & cases == cases and (having & others).bit_count() <= _FEW * others.bit_count()
            if _may_split(term) and term.axis != VALUES and term.value != ABSENT
        )

    def around(self, cases: int) -> int:
        """All cases whose version, types and value set are each those of one of these."""
        found = self.everything
        for values in self._crossed:
            found &= sum(each for each in values if each & cases)
        return found

    def cover(self, failing: int, passing: int) -> Iterator[tuple[Condition, int]]:
        """Splits the failing cases by the conditions that best set them apart, and gives each with its cases."""
        left = failing
        while left:
            condition, cases = self._best(left, passing)
            yield condition, cases & left
            left &= ~cases

    def _best(self, failing: int, passing: int) -> tuple[Condition, int]:
        """A beam search for the condition that takes in the most failing cases and the fewest like ones that pass."""

        def worth(cases: int, length: int) -> float:
            hits = (cases & failing).bit_count()
            misses = (cases & passing & self.around(cases & failing)).bit_count()
            return float(hits * (hits / (hits + misses)) ** _STRICTNESS * _COST_OF_A_TERM**length)

        terms = [(term, cases) for term, cases in self.terms.items() if cases & failing and _may_split(term)]
        best: tuple[float, Condition, int] = worth(self.everything, 0), frozenset(), self.everything
        beam, seen = [best], {self.everything}
        for length in range(1, _LONGEST + 1):
            longer = []
            for _, condition, cases in beam:
                for term, having in terms:
                    if (both := cases & having) & failing and both not in seen:
                        seen.add(both)
                        longer.append((worth(both, length), condition | {term}, both))
            beam = sorted(longer, key=lambda each: -each[0])[:_BEAM]
            best = max([best, *beam], key=lambda each: each[0])
        return best[1:]


def _may_split(term: Term) -> bool:
    """Whether a term may split faults. Versions and ranks seldom tell two apart, and a broad class hides several."""
    return term.axis not in (VERSION, RANK) and term.value not in BROAD_CLASSES
