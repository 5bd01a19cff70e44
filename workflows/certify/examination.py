"""Holding a results file against the cases that a claim demands. Certifying and verifying both do this."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from opconform.cases.rows import RowCase
from opconform.claims.claim import HIGHEST_RANK, LARGEST_SIZE, Claim, Terms
from opconform.claims.usage import are_traits
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.results import numbered_results
from opconform.oracle.profiles import load_profile
from opconform.workflows.certify.certificate import Backend, Certificate
from opconform.workflows.certify.scope import Scenarios, Scope

_WORST, _EXAMPLES = 10, 5


class Refused(Exception):
    """The run is sound, and does not bear the claim out. The arguments are the reasons."""


class Demand(NamedTuple):
    """What the suite asks of a claim at one tier."""

    claim: Claim
    cases: Sequence[RowCase]
    scenarios: Scenarios  # that the suite has of the claimed operators


def builtin_profiles() -> list[str]:
    return sorted(file.stem for file in paths.PROFILES.glob("*.yaml"))


def file_digest(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return f"sha256:{hashlib.file_digest(opened, 'sha256').hexdigest()}"
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None


def ids_digest(ids: Iterable[str]) -> str:
    return f"sha256:{hashlib.sha256(' '.join(sorted(ids)).encode()).hexdigest()}"


def unfit(head: Mapping[str, Any], claim: Claim, earlier_profiles: Sequence[Mapping[str, Any]] = ()) -> str:
    """Why a run with this provenance can certify nothing, if so."""
    profiles = [*earlier_profiles, *(profile_record(load_profile(name)) for name in builtin_profiles())]
    if head.get("selection"):
        return f"the run was filtered, by {', '.join(head['selection'])}"
    if head.get("resumed"):
        return f"the run was resumed, so {head['resumed']} of its verdicts were kept from an earlier one"
    if head.get("suite", {}).get("tier") not in ("standard", "full"):
        return "the run was not of the standard or the full tier"
    if head.get("profile") not in profiles:
        return f"the run's bounds are not those of a built-in profile ({', '.join(builtin_profiles())})"
    if head.get("claim", {}).get("digest") != claim.digest:
        return f"the run was made with {'another' if 'claim' in head else 'no'} claim, and not with {claim.file}"
    return ""


def shortcut(backend: Mapping[str, Any]) -> str:
    """Why the verdicts of a backend, as the provenance has it, are not its runtime's own. Or nothing."""
    if not backend.get("route"):
        return ""
    return (
        f"{backend['name']} took a shortcut ({backend['route']}), and a certificate needs the runtime's plain route. "
        "Run it again with the shortcut off: for TVM, with --backend tvm-llvm:share=off"
    )


def subject_in(head: Mapping[str, Any], backend: str | None, results: Path) -> Mapping[str, Any]:
    """The provenance's entry of the backend with this name, or of its only one."""
    backends: dict[str, Mapping[str, Any]] = {each["name"]: each for each in head.get("backends", ())}
    if backend is None and len(backends) == 1:
        return next(iter(backends.values()))
    if backend is None or backend not in backends:
        raise UserError(f"{results}:1: {unknown('backend', backend, backends) if backend else 'choose a --backend'}")
    return backends[backend]


def check_limits_can_be_tested(claim: Claim) -> None:
    for terms in (terms for clauses in claim.terms.values() for terms in clauses):
        for key, most in (("max_rank", HIGHEST_RANK), ("max_size", LARGEST_SIZE)):
            if (limit := getattr(terms, key) or 0) > most:
                place = claim.place_of(terms, key)
                raise place.error(f"no case can test a {key} of {limit}, so it cannot be certified; lower it to {most}")


def clauses_without_cases(claim: Claim, cases: Sequence[RowCase]) -> Iterator[tuple[str, Terms]]:
    opsets: dict[str, set[int]] = {}
    for node in {case.model_def for case in cases}:
        opsets.setdefault(node.operator.qualified_name, set()).add(node.opset)
    for op, clauses in claim.terms.items():
        yield from ((op, terms) for terms in clauses if opsets.get(op, set()).isdisjoint(terms.opsets))


def check_each_clause_has_cases(claim: Claim, cases: Sequence[RowCase]) -> None:
    if idle := next(clauses_without_cases(claim, cases), None):
        op, terms = idle
        assert terms.place is not None
        raise terms.place.error(
            f"no required case of {op} lies inside this, so it cannot be certified. Widen it, claim the "
            "operators that its bodies hold, or leave it out"
        )


def deaths_in(record: Mapping[str, Any]) -> list[str]:
    return [f"{record['id']}: {_in_one_line(str(death))}" for death in record.get("deaths") or ()]


def unexplained(deaths: list[str]) -> str:
    return _listed(f"{len(deaths)} workers died with no case to blame, which no waiver excuses", deaths)


@dataclass
class _Findings:
    claim: Claim
    scope: Scope
    passed: int = 0
    passing: set[str] = field(default_factory=set)  # the operators of those cases
    waived: dict[int, list[str]] = field(default_factory=dict)  # ids, by the waiver's position
    waived_undemanded: int = 0
    faults: list[str] = field(default_factory=list)
    deaths: list[str] = field(default_factory=list)
    worst: dict[str, dict[str, Any]] = field(default_factory=dict)  # by operator
    wrong_outside: int | None = None

    def add(self, record: Mapping[str, Any], case: RowCase) -> None:
        outcome, error = record["outcome"], record.get("error") or {"of_bound": 0}
        share, op = error.get("of_bound"), case.model_def.operator.qualified_name
        if outcome == "pass" and isinstance(share, int | float) and share <= 1:
            self.passed += 1
            self.passing.add(op)
            self.scope.add(case, record["traits"], passed=True)
            if share > self.worst.get(op, {"of_bound": 0})["of_bound"]:
                self.worst[op] = {"id": case.id, "ulps": error.get("ulps"), "of_bound": share}
        elif outcome not in ("pass", "not_run") and (waiver := self.claim.waiver_position(case)) is not None:
            self.waived.setdefault(waiver, []).append(case.id)
            self.scope.add(case, record["traits"], passed=False)
        else:
            words = "its error is over its bound" if outcome == "pass" else record.get("message", "")
            self.faults.append(f"{case.id}: {outcome}: {_in_one_line(words)}")

    def add_undemanded(self, record: Mapping[str, Any]) -> None:
        """A run with --claim has the suite's own cases too."""
        if not record.get("claimed"):
            self.wrong_outside = (self.wrong_outside or 0) + (record["outcome"] == "fail")
        elif record["outcome"] == "pass":
            return
        elif any(waiver.reason == record.get("waiver") for waiver in self.claim.document.waivers):
            self.waived_undemanded += 1
        else:
            self.faults.append(f"{record['id']}: {record['outcome']}")


def examine(
    demand: Demand, results: Path, backend: str | None = None, earlier_profiles: Sequence[Mapping[str, Any]] = ()
) -> Certificate:
    """Raises Refused, or UserError for a malformed file. `earlier_profiles` count as built in too."""
    claim, cases, records = demand.claim, demand.cases, numbered_results(results)
    _, head = next(records)
    if problem := unfit(head, claim, earlier_profiles) or shortcut(subject := subject_in(head, backend, results)):
        raise Refused(problem)
    waiting, findings = {str(case.id): case for case in cases}, _Findings(claim, Scope(claim, demand.scenarios))
    judged, count, sound_traits = set[str](), 0, None
    for line, record in records:
        count += 1
        findings.deaths += deaths_in(record) if record["backend"] == subject["name"] else []
        if record["backend"] != subject["name"] or record["level"] != "required":
            continue
        if record["id"] in judged:
            findings.faults.append(f"{record['id']}: it has two verdicts")
        elif record["id"] in waiting:
            traits = record.get("traits", {})
            if record["outcome"] != "not_run":
                if traits != sound_traits and not are_traits(traits):  # neighbours mostly have the same
                    raise UserError(f"{results}:{line}: its `traits` are missing or malformed")
                sound_traits = traits
            findings.add(record, waiting.pop(record["id"]))
        else:
            findings.add_undemanded(record)
        judged.add(record["id"])
    _refuse_if_short(head, count, waiting, findings)
    try:
        return Certificate.model_validate(_content(head, subject, findings, cases, results))
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{results}:1: `{'.'.join(map(str, first['loc']))}`: {first['msg']}") from None


def run_as_certified(head: Mapping[str, Any], subject: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that a certificate takes from the provenance."""
    return {
        **{key: head.get(key) for key in ("started", "suite", "profile", "versions", "platform")},
        "backend": {key: subject[key] for key in Backend.model_fields if key in subject},
    }


def _content(
    head: Mapping[str, Any], subject: Mapping[str, Any], findings: _Findings, cases: Sequence[RowCase], results: Path
) -> dict[str, Any]:
    claim, scope = findings.claim, findings.scope
    return {
        **run_as_certified(head, subject),
        "counts": {
            "demanded": len(cases),
            "passed": findings.passed,
            "waived": len(cases) - findings.passed,
            "of_patterns": sum(bool(case.model_def.operator.graph) for case in cases),
            "wrong_outside": findings.wrong_outside,
            "waived_undemanded": findings.waived_undemanded,
        },
        "share": scope.share(),
        "waivers": [
            {
                "reason": waiver.reason,
                "where": [selector.model_dump(mode="json", exclude_none=True) for selector in waiver.where],
                "cases": len(ids := sorted(findings.waived.get(position, ()))),
                "examples": ids[:_EXAMPLES],
            }
            for position, waiver in enumerate(claim.document.waivers)
        ],
        "untested": scope.untested(),
        "mostly_waived": scope.mostly_waived(),
        "clauses": scope.clauses(),
        "worst_errors": sorted(findings.worst.values(), key=lambda each: (-each["of_bound"], each["id"]))[:_WORST],
        "digests": {
            "claim": claim.digest,
            "cases": ids_digest(case.id for case in cases),
            "results": file_digest(results),
            "claim_file": file_digest(claim.file),
        },
        "claim": claim.content,
    }


def _refuse_if_short(head: Mapping[str, Any], count: int, waiting: Mapping[str, RowCase], findings: _Findings) -> None:
    reasons = []
    if count != head.get("planned"):
        reasons.append(f"the run was interrupted or edited: it has {count} of its {head.get('planned')} verdicts")
    if waiting:
        reasons.append(_listed(f"{len(waiting)} cases that the claim demands have no verdict", [*waiting]))
    if findings.faults:
        reasons.append(_listed(f"{len(findings.faults)} claimed cases did not pass", findings.faults))
    if findings.deaths:
        reasons.append(unexplained(findings.deaths))
    if not reasons and (idle := findings.claim.terms.keys() - findings.passing):
        reasons.append(f"every case of {', '.join(sorted(idle))} is waived; leave it out of the claim")
    if reasons:
        raise Refused(*reasons)


def _in_one_line(text: str) -> str:
    return f"{' '.join(text.split()):.200}"


def _listed(heading: str, items: list[str]) -> str:
    """The first of each operator, since one fault fails many neighbours."""
    firsts = list({item.partition("-")[0]: item for item in reversed(items)}.values())[::-1]
    return "\n  ".join([f"{heading}, among them:", *firsts[:20]])
