"""The cases that a claim demands, and the checks that a claim can be tested at all."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple, Self

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.claims.claim import HIGHEST_RANK, LARGEST_SIZE, Claim, Terms
from opconform.common import paths
from opconform.harness.suite import Suite
from opconform.harness.verdicts.schema import SeedEntry
from opconform.oracle.profiles import Profile
from opconform.workflows.certify.fresh.drawing import FreshCases, as_further_calls

Scenarios = Mapping[tuple[str, int], list[str]]  # their names, by operator and version


class Demand(NamedTuple):
    """The cases that a claim has to pass at one tier."""

    claim: Claim
    cases: Sequence[RowCase]  # those that it always demands
    scenarios: Scenarios  # all that the suite has of the claimed operators, so that a page can name those left out
    suite_digest: str
    fresh: FreshCases | None = None
    own_profile: Profile | None = None  # the one that a run may have used, besides the built-in ones
    profile_file: str = ""  # where that is, for a command that a message suggests

    @classmethod
    def of(cls, claim: Claim, tier: str) -> Self:
        with closing(Suite(paths.GENERATED, Selection(tier=tier, claim=claim.file))) as suite:
            return cls.in_suite(claim, suite)

    @classmethod
    def in_suite(cls, claim: Claim, suite: Suite) -> Self:
        """Takes the cases from a suite that was opened with the claim."""
        cases = suite.cases()
        ops = sorted({case.facts.op for case in cases if not case.facts.is_graph})
        return cls(claim, cases, _required_scenarios(ops) if ops else {}, suite.digest())

    def with_seed(self, seed: SeedEntry | None) -> Self:
        """The demand on a run that has this seed. A run without one has no fresh cases."""
        return self._replace(fresh=FreshCases.draw(self.claim, self.cases, seed) if seed else None)

    @property
    def all_cases(self) -> Sequence[Case]:
        """The demanded cases and the fresh ones, in the order of a run."""
        if self.fresh is None:
            return self.cases
        return [*as_further_calls(self.cases, self.fresh.values), *self.fresh.nodes]


def _required_scenarios(ops: list[str]) -> Scenarios:
    found: dict[tuple[str, int], list[str]] = {}
    with closing(Suite(paths.GENERATED, Selection(ops))) as suite:
        required = (case.facts for case in suite.cases() if case.level == "required" and not case.facts.violation)
        for op, version, scenario in dict.fromkeys((each.op, each.version, each.scenario) for each in required):
            found.setdefault((op, version), []).append(scenario)
    return found


def check_limits_can_be_tested(claim: Claim) -> None:
    """Raises UserError for a limit on rank or size that is beyond every tensor that the suite will make."""
    for terms in (terms for clauses in claim.terms.values() for terms in clauses):
        for key, most in (("max_rank", HIGHEST_RANK), ("max_size", LARGEST_SIZE)):
            if (limit := getattr(terms, key) or 0) > most:
                place = claim.place_of(terms, key)
                raise place.error(f"no case can test a {key} of {limit}, so it cannot be certified; lower it to {most}")


def clauses_without_cases(claim: Claim, cases: Sequence[Case]) -> Iterator[tuple[str, Terms]]:
    """Each clause, with its operator, at whose opsets and versions none of the cases lies."""
    tested: dict[str, set[tuple[int, int]]] = {}
    for case in cases:
        tested.setdefault(case.facts.op, set()).add((case.facts.opset, case.facts.version))
    for op, terms in ((op, terms) for op, clauses in claim.terms.items() for terms in clauses):
        if not any(opset in terms.opsets and terms.has_version(version) for opset, version in tested.get(op, ())):
            yield op, terms


def check_each_clause_has_cases(demand: Demand) -> None:
    """Raises UserError for the first clause inside which no required case lies."""
    if untested := next(clauses_without_cases(demand.claim, demand.cases), None):
        op, terms = untested
        assert terms.place is not None
        raise terms.place.error(
            f"no required case of {op} lies inside this, so it cannot be certified. Widen it, claim the "
            "operators that its bodies hold, or leave it out"
        )
