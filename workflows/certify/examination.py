"""Making a certificate, by checking a results file against the cases that a claim demands."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from opconform.cases.facts import Case
from opconform.claims.usage import Traits, are_traits
from opconform.common.errors import UserError
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import ProfileEntry, VerdictRecord
from opconform.harness.verdicts.verdict import SURVIVED
from opconform.oracle.profiles import load_profile
from opconform.workflows.certify.certificate import (
    Certificate,
    FreshCounts,
    InvalidInputCounts,
    fields_of_run,
    file_digest,
    ids_digest,
)
from opconform.workflows.certify.demand import Demand
from opconform.workflows.certify.eligibility import chosen_backend, profile_of, route_problem, run_problem
from opconform.workflows.certify.extent import TestedExtent
from opconform.workflows.certify.fresh.waived import FreshPasses
from opconform.workflows.certify.left_out import LeftOut
from opconform.workflows.certify.refusal import (
    Problem,
    Refused,
    deaths_at,
    how_to_export,
    how_to_reproduce,
    listed,
    listed_deaths,
    what_went_wrong,
)

_WORST_ERRORS, _EXAMPLES_OF_A_WAIVER = 10, 5


def examine(
    demand: Demand, results: Path, backend: str | None = None, earlier_profiles: Sequence[ProfileEntry] = ()
) -> Certificate:
    """The certificate that the results earn. Raises Refused if they earn none, and UserError if they are malformed."""
    reader = ResultsReader(results)
    run = reader.provenance
    if problem := run_problem(run, demand.claim, earlier_profiles, demand.own_profile):
        raise Refused(problem)
    if problem := route_problem(entry := chosen_backend(reader, backend)):
        raise Refused(problem)
    if run.get("seed") != (demand.fresh and demand.fresh.seed):
        raise Refused("the run's seed is not the certificate's")
    left_out = LeftOut(profile_of(run, demand.own_profile) or load_profile("default"))
    tally = _Tally(demand, reader, entry["name"], left_out)
    for record in reader:
        if record["backend"] == entry["name"]:
            tally.add(record)
    if reasons := list(tally.shortfalls()):
        raise Refused(*reasons)
    if idle := demand.claim.terms.keys() - tally.passing_ops:
        why = "waived, or not demanded under this profile" if idle & left_out.ops else "waived"
        raise Refused(f"every case of {', '.join(sorted(idle))} is {why}; leave it out of the claim")
    try:
        certificate = Certificate.model_validate(fields_of_run(run, entry) | tally.fields())
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{results}:1: `{'.'.join(map(str, first['loc']))}`: {first['msg']}") from None
    if problem := tally.fresh_passes.problem(certificate):
        raise Refused(problem)
    return certificate


def traits_in(record: VerdictRecord) -> Traits | None:
    """The record's traits, unless they are missing or malformed. The results' reader does not check them."""
    traits: Any = record.get("traits")
    return traits if are_traits(traits) else None


class _Tally:
    """What one backend's verdicts add up to, as they are read."""

    def __init__(self, demand: Demand, reader: ResultsReader, backend: str, left_out: LeftOut) -> None:
        self._left_out = left_out
        self._demand, self._claim, self._reader, self._backend = demand, demand.claim, reader, backend
        self._waiting = {str(case.id): case for case in demand.all_cases}  # the cases that have no verdict yet
        self._fresh = {case.id for case in demand.fresh.cases} if demand.fresh else set()
        self.fresh_passes = FreshPasses()
        self._fresh_faults: list[Problem] = []
        self._judged: set[str] = set()
        self._extent = TestedExtent(demand.claim, demand.scenarios)
        self._faults: list[Problem] = []
        self._deaths: list[Problem] = []
        self._passed = 0
        self.passing_ops: set[str] = set()
        self._worst: dict[str, dict[str, Any]] = {}  # each operator's pass that came nearest to its bound
        self._waived: list[list[str]] = [[] for _ in demand.claim.document.waivers]  # the ids that each excuses
        self._waived_undemanded = self._invalid_passed = 0
        self._wrong_outside: int | None = None

    def add(self, record: VerdictRecord) -> None:
        self._deaths += deaths_at(record["id"], record.get("deaths", ()))
        if record["level"] != "required":
            if (case := self._waiting.get(record["id"])) and self._left_out.admits(case, record["outcome"]):
                del self._waiting[record["id"]]
                self._judged.add(record["id"])
            return
        if record["id"] in self._judged:
            self._faults.append(Problem(record["id"], "it has two verdicts"))
        elif record["id"] in self._waiting:
            self._add_demanded(record, self._waiting.pop(record["id"]))
        else:
            self._add_undemanded(record)
        self._judged.add(record["id"])

    def _add_demanded(self, record: VerdictRecord, case: Case) -> None:
        outcome, error, op = record["outcome"], record.get("error", {"ulps": 0, "of_bound": 0}), case.facts.op
        share, is_fresh = error["of_bound"], case.id in self._fresh
        if case.facts.violation and outcome in SURVIVED:
            self._invalid_passed += 1
        elif outcome == "pass" and share is not None and share <= 1:
            self._count(record, case, passed=True)
            if share > self._worst.get(op, {"of_bound": 0})["of_bound"]:
                self._worst[op] = {"id": case.id, "ulps": error["ulps"], "of_bound": share}
        elif outcome not in ("pass", "not_run") and (waiver := self._claim.waiver_position(case)) is not None:
            self._waived[waiver].append(case.id)
            self._count(record, case, passed=False)
        else:
            words = "pass: its error is over its bound" if outcome == "pass" else what_went_wrong(record)
            faults = self._fresh_faults if is_fresh else self._faults
            faults.append(Problem(case.id, words, op))

    def _count(self, record: VerdictRecord, case: Case, *, passed: bool) -> None:
        """Counts a case that passed or is waived. Fresh ones count apart, so the share does not depend on the seed."""
        if case.facts.violation:
            return
        if case.id in self._fresh:
            self.fresh_passes.add(case, passed=passed)
            return
        self._extent.add(case.facts, self._traits(record), passed=passed)
        if passed:
            self._passed += 1
            self.passing_ops.add(case.facts.op)

    def _advice_on(self, case: str) -> str:
        run = self._reader.provenance
        if chosen_backend(self._reader, self._backend).get("board"):
            return how_to_export(case, self._claim.file, run["suite"]["tier"])
        profile = self._demand.profile_file or run["profile"]["name"]
        return how_to_reproduce(case, self._backend, self._claim.file, profile)

    def _traits(self, record: VerdictRecord) -> Traits:
        if (traits := traits_in(record)) is None:
            raise self._reader.error("its `traits` are missing or malformed")
        return traits

    def _add_undemanded(self, record: VerdictRecord) -> None:
        """Counts a case that is not demanded, as `run --claim` has. If inside the claim, it must pass or be waived."""
        if "invalid" in record and (not record.get("claimed") or record["outcome"] in SURVIVED):
            return
        if not record.get("claimed"):
            self._wrong_outside = (self._wrong_outside or 0) + (record["outcome"] == "fail")
        elif record["outcome"] == "pass":
            return
        elif any(waiver.reason == record.get("waiver") for waiver in self._claim.document.waivers):
            self._waived_undemanded += 1
        else:
            self._faults.append(Problem(record["id"], what_went_wrong(record)))

    def shortfalls(self) -> Iterator[str]:
        """The reasons to refuse a certificate. Call it after every verdict is added."""
        count, planned = self._reader.count, self._reader.provenance.get("planned")
        if count != planned:
            yield f"the run was interrupted or edited: it has {count} of its {planned} verdicts"
        if self._waiting:
            yield listed([Problem(case) for case in self._waiting], "case", "that the claim demands got no verdict")
        for faults, noun, what in (
            (self._faults, "claimed case", "did not pass"),
            (self._fresh_faults, "fresh case", "inside the claim did not pass"),
        ):
            if faults:
                yield listed(faults, noun, what) + self._advice_on(faults[0].id)
        if self._deaths:
            yield listed_deaths(self._deaths)

    def _fresh_counts(self) -> FreshCounts | None:
        if (fresh := self._demand.fresh) is None:
            return None
        values, nodes = self._left_out.others(fresh.values), self._left_out.others(fresh.nodes)
        lost = {case.facts.op for case in fresh.cases} - {case.facts.op for case in self._left_out.others(fresh.cases)}
        return FreshCounts(
            seed=fresh.seed["number"],
            chosen=fresh.seed["chosen"],
            values=len(values),
            nodes=len(nodes),
            waived=self.fresh_passes.waived.total(),
            unvaried=sorted({*fresh.unvaried, *(lost & self._claim.terms.keys())}),
        )

    def _robustness(self) -> InvalidInputCounts | None:
        if not self._claim.has_invalid_input:
            return None
        cases = [case for case in self._demand.cases if case.facts.violation]
        return InvalidInputCounts(
            operators=sorted({case.facts.op for case in cases}),
            rules=len({(case.id.head, case.facts.violation) for case in cases}),
            demanded=len(cases),
            passed=self._invalid_passed,
            waived=len(cases) - self._invalid_passed,
        )

    def fields(self) -> dict[str, Any]:
        """The fields of the certificate that follow from the claim and the verdicts."""
        valid = [case for case in self._demand.cases if not case.facts.violation]
        claim, cases, extent = self._claim, self._left_out.others(valid), self._extent
        worst = sorted(self._worst.values(), key=lambda each: (-each["of_bound"], each["id"]))
        return {
            "counts": {
                "demanded": len(cases),
                "passed": self._passed,
                "waived": len(cases) - self._passed,
                "of_patterns": sum(case.facts.is_graph for case in cases),
                "wrong_outside": self._wrong_outside,
                "waived_undemanded": self._waived_undemanded,
            },
            "accuracy": self._left_out.accuracy(valid),
            "fresh": self._fresh_counts(),
            "robustness": self._robustness(),
            "share": extent.share(),
            "domains": extent.domains(),
            "types": extent.dtypes(),
            "waivers": [
                {
                    "reason": waiver.reason,
                    "where": [selector.model_dump(mode="json", exclude_none=True) for selector in waiver.where],
                    "cases": len(ids),
                    "examples": sorted(ids)[:_EXAMPLES_OF_A_WAIVER],
                }
                for waiver, ids in zip(claim.document.waivers, self._waived, strict=True)
            ],
            "untested": extent.untested(),
            "mostly_waived": extent.mostly_waived(),
            "clauses": extent.clauses(),
            "worst_errors": worst[:_WORST_ERRORS],
            "digests": {
                "claim": claim.digest,
                "cases": ids_digest(self._demand.cases),
                "results": file_digest(self._reader.path),
                "claim_file": file_digest(claim.file),
            },
            "claim": claim.content,
        }
