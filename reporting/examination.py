"""Holding a results file against the cases that a claim demands. Certifying and verifying both do this."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from onnx import defs
from pydantic import ValidationError

from opconform.harness import paths
from opconform.harness.case import Case, Node
from opconform.harness.claim import Claim, Schema, Terms, version_at, versions_of
from opconform.harness.errors import UserError, unknown
from opconform.harness.profiles import load_profile
from opconform.harness.provenance import profile_record
from opconform.harness.results import read_results
from opconform.harness.traits import own_use
from opconform.reporting.certificate import Certificate

_WORST, _EXAMPLES = 10, 5
_Cell = tuple[str, int, str, str]  # operator, version, type parameter, type


class Refused(Exception):
    """The run is sound, and does not bear the claim out. The arguments are the reasons."""


def builtin_profiles() -> list[str]:
    return sorted(file.stem for file in paths.PROFILES.glob("*.yaml"))


def file_digest(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return f"sha256:{hashlib.file_digest(opened, 'sha256').hexdigest()}"
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None


def unfit(head: Mapping[str, Any], claim: Claim) -> str:
    """Why a run with this provenance can certify nothing, if so."""
    name = head.get("profile", {}).get("name")
    if head.get("selection"):
        return f"the run was filtered, by {', '.join(head['selection'])}"
    if head.get("resumed"):
        return f"the run was resumed, so {head['resumed']} of its verdicts were kept from an earlier one"
    if head.get("suite", {}).get("tier") not in ("standard", "full"):
        return "the run was not of the standard or the full tier"
    if name not in builtin_profiles() or head["profile"] != profile_record(load_profile(name)):
        return f"the run's bounds are not those of a built-in profile ({', '.join(builtin_profiles())})"
    if head.get("claim", {}).get("digest") != claim.digest:
        return f"the run was made with {'another' if 'claim' in head else 'no'} claim, and not with {claim.file}"
    return ""


def check_each_operator_has_cases(claim: Claim, cases: Sequence[Case]) -> None:
    opsets: dict[str, set[int]] = {}
    for node in {case.node for case in cases}:
        opsets.setdefault(node.operator.qualified_name, set()).add(node.opset)
    for op, clauses in claim.terms.items():
        for terms in clauses:
            if opsets.get(op, set()).isdisjoint(terms.opsets):
                assert terms.place is not None
                raise terms.place.error(
                    f"no required case of {op} lies inside this, so it cannot be certified. Widen it, claim the "
                    "operators that its bodies hold, or leave it out"
                )


@dataclass
class _Findings:
    passed: set[Case] = field(default_factory=set)
    waived: dict[str, list[str]] = field(default_factory=dict)  # ids, by the waiver's reason
    faults: list[str] = field(default_factory=list)
    worst: dict[str, dict[str, Any]] = field(default_factory=dict)  # by operator
    wrong_outside: int | None = None

    def add(self, record: Mapping[str, Any], case: Case, claim: Claim) -> None:
        outcome, error = record["outcome"], record.get("error") or {"of_bound": 0}
        share = error.get("of_bound")
        if outcome == "pass" and isinstance(share, int | float) and share <= 1:
            self.passed.add(case)
            op = case.node.operator.qualified_name
            if share > self.worst.get(op, {"of_bound": 0})["of_bound"]:
                self.worst[op] = {"id": case.id, "ulps": error.get("ulps"), "of_bound": share}
        elif outcome not in ("pass", "not_run") and (reason := claim.waiver_of(case)):
            self.waived.setdefault(reason, []).append(case.id)
        else:
            words = "its error is over its bound" if outcome == "pass" else record.get("message", "")
            self.faults.append(f"{case.id}: {outcome}: {' '.join(words.split()):.200}")

    def add_undemanded(self, record: Mapping[str, Any]) -> None:
        """A run with --claim has the suite's own cases too."""
        if not record.get("claimed"):
            self.wrong_outside = (self.wrong_outside or 0) + (record["outcome"] == "fail")
        elif record["outcome"] != "pass" and not record.get("waiver"):
            self.faults.append(f"{record['id']}: {record['outcome']}")


def examine(claim: Claim, cases: Sequence[Case], results: Path, backend: str | None = None) -> Certificate:
    """Raises Refused, or UserError for a malformed file."""
    records = read_results(results)
    head = next(records)
    if problem := unfit(head, claim):
        raise Refused(problem)
    backends = {each["name"]: each for each in head.get("backends", ())}
    if (backend is None and len(backends) != 1) or (backend is not None and backend not in backends):
        raise UserError(f"{results}:1: {unknown('backend', backend, backends) if backend else 'choose a --backend'}")
    subject = backends[backend] if backend else next(iter(backends.values()))
    waiting, demanded, findings, count = {case.id: case for case in cases}, len(cases), _Findings(), 0
    judged: set[str] = set()
    for record in records:
        count += 1
        if record["backend"] == subject["name"] and record["level"] == "required":
            if record["id"] in judged:
                findings.faults.append(f"{record['id']}: it has two verdicts")
            elif record["id"] in waiting:
                findings.add(record, waiting.pop(record["id"]), claim)
            else:
                findings.add_undemanded(record)
            judged.add(record["id"])
    tested = {cell for node in {case.node for case in findings.passed} for cell in _cells_of(node)}
    idle = claim.terms.keys() - {case.node.operator.qualified_name for case in findings.passed}
    _refuse_if_short(head, count, waiting, findings, idle)
    patterns = [case.node.operator.name for case in cases if case.node.operator.graph]
    every = {op: versions_of(op) for op in {schema.name for schema in defs.get_all_schemas() if not schema.domain}}
    named = {cell for op, clauses in claim.terms.items() for terms in clauses for cell in _cells_named(op, terms)}
    content = {
        **{key: head.get(key) for key in ("started", "suite", "profile", "versions", "platform")},
        "backend": {key: subject[key] for key in ("name", "version", "device", "lowering") if key in subject},
        "counts": {
            "demanded": demanded,
            "passed": len(findings.passed),
            "waived": demanded - len(findings.passed),
            "of_patterns": len(patterns),
            "wrong_outside": findings.wrong_outside,
        },
        "share": {
            "operators": {"claimed": len(claim.terms), "of": sum(map(bool, every.values()))},
            "cells": {
                "claimed": len(tested & named),
                "of": sum(len(types) for each in every.values() for schema in each for types in schema.types.values()),
            },
            "patterns": {"claimed": len({*patterns}), "of": len([*(paths.SPECS / "patterns").glob("*.yaml")])},
        },
        "waivers": [
            {
                "reason": waiver.reason,
                "where": [selector.model_dump(mode="json", exclude_none=True) for selector in waiver.where],
                "cases": len(ids := sorted(findings.waived.get(waiver.reason, ()))),
                "examples": ids[:_EXAMPLES],
            }
            for waiver in claim.document.waivers
        ],
        "untested": [f"{op}-{version} {name}={dtype}" for op, version, name, dtype in sorted(named - tested)],
        "worst_errors": sorted(findings.worst.values(), key=lambda each: (-each["of_bound"], each["id"]))[:_WORST],
        "digests": {"claim": claim.digest, "cases": cases_digest(cases), "results": file_digest(results)},
        "claim": claim.content,
    }
    try:
        return Certificate.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{results}:1: `{'.'.join(map(str, first['loc']))}`: {first['msg']}") from None


def cases_digest(cases: Sequence[Case]) -> str:
    return f"sha256:{hashlib.sha256(' '.join(sorted(case.id for case in cases)).encode()).hexdigest()}"


def _refuse_if_short(
    head: Mapping[str, Any], count: int, waiting: Mapping[str, Case], findings: _Findings, idle: set[str]
) -> None:
    reasons = []
    if count != head.get("planned"):
        reasons.append(f"the run was interrupted or edited: it has {count} of its {head.get('planned')} verdicts")
    if waiting:
        reasons.append(_listed(f"{len(waiting)} cases that the claim demands have no verdict", [*waiting]))
    if findings.faults:
        reasons.append(_listed(f"{len(findings.faults)} claimed cases did not pass", findings.faults))
    if idle and not reasons:
        reasons.append(f"every case of {', '.join(sorted(idle))} is waived; leave it out of the claim")
    if reasons:
        raise Refused(*reasons)


def _listed(heading: str, items: list[str]) -> str:
    """The first of each operator, since one fault fails many neighbours."""
    firsts = list({item.partition("-")[0]: item for item in reversed(items)}.values())[::-1]
    return "\n  ".join([f"{heading}, among them:", *firsts[:20]])


def _cells_of(node: Node) -> Iterator[_Cell]:
    if not node.operator.graph and (schema := version_at(node.operator.name, node.opset)):
        fixed = {name: types[0] for name, types in schema.types.items() if len(types) == 1}
        for name, dtype in (fixed | own_use(node)["types"]).items():
            yield node.operator.name, schema.version, name, dtype


def _cells_named(op: str, terms: Terms) -> Iterator[_Cell]:
    def claimed(schema: Schema) -> dict[str, list[str]]:
        return {name: [t for t in types if t in terms.types.get(name, types)] for name, types in schema.types.items()}

    for schema in versions_of(op):
        if {*schema.opsets} & {*terms.opsets} and all((types := claimed(schema)).values()):
            yield from ((op, schema.version, name, dtype) for name in types for dtype in types[name])
