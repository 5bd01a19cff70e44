"""Checking a package that has arrived, and saying what could not be checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from opconform.harness.verdicts.results import read_results
from opconform.workflows.certify import examination
from opconform.workflows.certify.certificate import CERTIFICATE, CLAIM, PAGE, RESULTS, Certificate
from opconform.workflows.certify.examination import Demand, Refused, file_digest, ids_digest
from opconform.workflows.certify.package import is_page_of

_FIELDS = {"claim": "the claim", "suite": "the suite and tier", "share": "the share of the standard"}
_PROFILES_OF_FORMAT_1 = [
    {
        "name": "default",
        "version": 1,
        "digest": "sha256:bc3d289fd3b16e7836d026dd8256e40bbeb833b5af2b1eaf729515d541db8daa",
    },
    {
        "name": "strict",
        "version": 1,
        "digest": "sha256:e18bcc3d9401c0fcfa6c07db05c82c5c8e0bb99d40df506a85d544a743f1b847",
    },
]


@dataclass
class Verification:
    problems: list[str] = field(default_factory=list)  # any of them means that the package is not verified
    checked: list[str] = field(default_factory=list)  # these two are for a package of another version of the suite
    unchecked: list[str] = field(default_factory=list)


def verify_package(folder: Path, certificate: Certificate, demand: Demand, *, same_suite: bool) -> Verification:
    """Digests catch an accident. Against someone who mends them, the certificate is made again from its parts."""
    damage = list(_damage(folder, certificate, demand))
    shortfalls = list(_shortfalls(folder, certificate, demand))
    if same_suite and certificate.format != 1:
        return Verification(damage + shortfalls)
    made_with = ", ".join(f"{name} {certificate.versions.get(name)}" for name in ("opconform", "onnx"))
    found = Verification(damage or list(_contradictions(folder, certificate)))
    if not found.problems:
        found.checked.append(f"{CLAIM}, {RESULTS} and {PAGE} are those of {CERTIFICATE}")
        found.checked.append(f"the run is whole, and has the {certificate.counts.passed:,} passes that it states")
    found.unchecked.append(f"its answers by today's bounds: another version of the suite ({made_with}) judged them")
    if certificate.format == 1:
        found.unchecked += [
            "whether a worker died unexplained, the runtime's route, and the processor: format 1 records none of them",
            "the page's limits on rank and size, and any word there of exact answers: format 1 states them untested",
        ]
    if shortfalls:
        found.unchecked.append("that these were all the cases that its version demanded, and the figures that follow")
        found.problems += shortfalls
        found.problems.append(
            "today's suite does not bear it out. Certify again, or verify with the suite that made it"
        )
    return found


def _damage(folder: Path, certificate: Certificate, demand: Demand) -> Iterator[str]:
    """The files that do not belong to the certificate. Any version of the suite can tell that."""
    claim = demand.claim
    if (claim.content, claim.digest) != (certificate.claim, certificate.digests.claim):
        yield f"{CLAIM} is not the claim that was certified"
    elif not (folder / PAGE).is_file():
        yield f"{PAGE} is missing, so the page could not be checked"
    elif not is_page_of(folder / PAGE, certificate, claim):
        yield f"{PAGE} does not say what {CERTIFICATE} does"
    if file_digest(folder / RESULTS) != certificate.digests.results:
        yield f"{RESULTS} has changed since it was certified"


def _contradictions(folder: Path, certificate: Certificate) -> Iterator[str]:
    """Where the results gainsay the certificate, whichever cases were demanded."""
    records = read_results(folder / RESULTS)
    head = next(records)
    run = examination.run_as_certified(head, examination.subject_in(head, certificate.backend.name, folder / RESULTS))
    stated = certificate.model_dump(exclude_defaults=True)
    count = passed = 0
    for record in records:
        count += 1
        passed += record["backend"] == certificate.backend.name and record["outcome"] == "pass"
    if count != head.get("planned") or passed < certificate.counts.passed or any(run[k] != stated[k] for k in run):
        yield f"{CERTIFICATE} does not describe the run in {RESULTS}"


def _shortfalls(folder: Path, certificate: Certificate, demand: Demand) -> Iterator[str]:
    """Where the certificate is not the one that today's suite makes of the same claim and results."""
    if ids_digest(case.id for case in demand.cases) != certificate.digests.cases:
        counts = f"{len(demand.cases)}, against {certificate.counts.demanded}"
        yield f"the claim demands other cases than were certified: {counts}"
    profiles = _PROFILES_OF_FORMAT_1 if certificate.format == 1 else []
    try:
        again = examination.examine(demand, folder / RESULTS, certificate.backend.name, profiles)
    except Refused as refusal:
        yield from refusal.args
        return
    theirs, ours = certificate.model_dump(), (again.in_format_1() if certificate.format == 1 else again).model_dump()
    for key in (key for key in ours if key != "digests" and ours[key] != theirs[key]):
        yield f"{_FIELDS.get(key, f'`{key}`')} in {CERTIFICATE} does not follow from the claim and the results"
