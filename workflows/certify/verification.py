"""`opconform verify`: checking a package that has arrived, and saying what could not be checked.

Digests catch an accident. Against a forger who mends the digests, the certificate is made again from its parts.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from opconform.claims.claim import Claim, load_claim
from opconform.common.errors import UserError
from opconform.common.files import finish_replacing
from opconform.harness.settings import Settings
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import ProfileEntry, SeedEntry
from opconform.workflows.certify.certificate import (
    Certificate,
    fields_of_run,
    file_digest,
    ids_digest,
    read_certificate,
)
from opconform.workflows.certify.demand import Demand
from opconform.workflows.certify.eligibility import chosen_backend, is_safe_to_start, profile_problem
from opconform.workflows.certify.examination import examine
from opconform.workflows.certify.extent import pattern_count
from opconform.workflows.certify.package import CERTIFICATE, CLAIM, FILES, PAGE, RESULTS
from opconform.workflows.certify.page import is_page_of
from opconform.workflows.certify.refusal import Refused
from opconform.workflows.certify.rerun import rerun

_FIELDS_IN_WORDS = {"claim": "the claim", "suite": "the suite and tier", "share": "the share of the standard"}
_PROFILES_OF_FORMAT_1 = [
    ProfileEntry(name=name, version=1, digest=f"sha256:{digest}")
    for name, digest in (
        ("default", "bc3d289fd3b16e7836d026dd8256e40bbeb833b5af2b1eaf729515d541db8daa"),
        ("strict", "e18bcc3d9401c0fcfa6c07db05c82c5c8e0bb99d40df506a85d544a743f1b847"),
    )
]


def verify(package: Path, sample: int, settings: Settings, say: Callable[[str], None]) -> bool:
    """Returns whether a package is sound. Unless `sample` is 0, that many of its cases are run again, and new ones."""
    file = package / CERTIFICATE if package.is_dir() else package
    finish_replacing(folder := file.parent, FILES)
    certificate = read_certificate(file)
    claim, label = load_claim(folder / CLAIM), certificate.backend.name
    if sample and not settings.backends:
        _check_may_start(folder, label)
    seed = SeedEntry(number=fresh.seed, chosen=fresh.chosen) if (fresh := certificate.fresh) else None
    demand = Demand.of(claim, certificate.suite.tier).with_seed(seed)
    if certificate.accuracy and certificate.accuracy.is_own:
        if problem := profile_problem(certificate.accuracy.profile):
            say(f"not verified: {problem}")
            return False
        demand = demand._replace(own_profile=certificate.accuracy.profile)
    problems, shortfalls = list(_damage(folder, certificate, claim)), list(_shortfalls(folder, certificate, demand))
    notes: list[str] = []
    if certificate.format == 1 or certificate.suite.digest != demand.suite_digest:
        problems = problems or list(_contradictions(folder, certificate))
        notes = list(_notes_on_another_suite(certificate, is_whole=not problems, is_short=bool(shortfalls)))
        if shortfalls:
            shortfalls.append(
                "today's suite does not bear it out. Certify again, or verify with the suite that made it"
            )
    problems += shortfalls
    if sample and not problems:
        problems += rerun(certificate, demand, sample, settings, say)
    verified = "verified, but for what was not checked" if notes else "verified"
    ending = [f"not verified: {each}" for each in problems] or [f"{verified}: {certificate.headline}"]
    say("\n".join(notes + ending))
    return not problems


def _check_may_start(folder: Path, label: str) -> None:
    """Raises UserError unless the certificate's own backend can be run again unasked."""
    backends = ResultsReader(folder / RESULTS).provenance.get("backends", ())
    if any(each["name"] == label and each.get("board") for each in backends):
        raise UserError(f"{label} is a board, which --rerun cannot start; give a --backend that drives it directly")
    if not is_safe_to_start(label):
        raise UserError(f"the certificate's backend is {label}; to run that, name it yourself with --backend")


def _notes_on_another_suite(certificate: Certificate, *, is_whole: bool, is_short: bool) -> Iterator[str]:
    """What could and what could not be checked of a package that another version of the suite made."""
    if is_whole:
        yield f"checked: {CLAIM}, {RESULTS} and {PAGE} are those of {CERTIFICATE}"
        yield f"checked: the run is whole, and has the {certificate.counts.passed:,} passes that it states"
    made_with = ", ".join(f"{name} {certificate.versions.get(name)}" for name in ("opconform", "onnx"))
    unchecked = [f"its answers by today's bounds: another version of the suite ({made_with}) judged them"]
    if certificate.format == 1:
        unchecked += [
            "whether a worker died unexplained, the runtime's route, and the processor: format 1 records none of them",
            "the page's limits on rank and size, and any word there of exact answers: format 1 states them untested",
        ]
    if (stated := certificate.share.patterns.of) != pattern_count():
        unchecked.append(f"that its version had {stated} patterns in all: today's has {pattern_count()}")
    if is_short:
        unchecked.append("that these were all the cases that its version demanded, and the figures that follow")
    yield from (f"not checked: {each}" for each in unchecked)


def _damage(folder: Path, certificate: Certificate, claim: Claim) -> Iterator[str]:
    """Names the files that do not belong to the certificate. Any version of the suite can tell that."""
    if (claim.content, claim.digest) != (certificate.claim, certificate.digests.claim):
        yield f"{CLAIM} is not the claim that was certified"
    elif not (folder / PAGE).is_file():
        yield f"{PAGE} is missing, so the page could not be checked"
    elif not is_page_of(folder / PAGE, certificate, claim):
        yield f"{PAGE} does not say what {CERTIFICATE} does"
    if certificate.accuracy and profile_record(certificate.accuracy.profile) != certificate.profile.model_dump():
        yield f"the profile that {CERTIFICATE} prints is not the one that it names"
    if file_digest(folder / RESULTS) != certificate.digests.results:
        yield f"{RESULTS} has changed since it was certified"


def _contradictions(folder: Path, certificate: Certificate) -> Iterator[str]:
    """Reports results that contradict the certificate, whichever cases were demanded."""
    reader, name = ResultsReader(folder / RESULTS), certificate.backend.name
    run = fields_of_run(reader.provenance, chosen_backend(reader, name))
    stated = certificate.model_dump(exclude_defaults=True)
    passed = sum(record["backend"] == name and record["outcome"] == "pass" for record in reader)
    is_whole = reader.count == reader.provenance.get("planned") and passed >= certificate.counts.passed
    if not is_whole or any(run[key] != stated[key] for key in run):
        yield f"{CERTIFICATE} does not describe the run in {RESULTS}"


def _shortfalls(folder: Path, certificate: Certificate, demand: Demand) -> Iterator[str]:
    """Says where the certificate is not the one that today's suite makes of the same claim and results."""
    if ids_digest(demand.cases) != certificate.digests.cases:
        counts = f"{len(demand.cases)}, against {certificate.counts.demanded}"
        yield f"the claim demands other cases than were certified: {counts}"
    profiles = _PROFILES_OF_FORMAT_1 if certificate.format == 1 else []
    try:
        again = examine(demand, folder / RESULTS, certificate.backend.name, profiles)
    except Refused as refusal:
        yield from refusal.args
        return
    theirs, ours = certificate.model_dump(), (again.in_format_1() if certificate.format == 1 else again).model_dump()
    if certificate.suite.digest != demand.suite_digest:  # a pattern that is new and not claimed takes nothing away
        ours["share"]["patterns"]["of"] = theirs["share"]["patterns"]["of"]
        for domain in ours["domains"].keys() & theirs["domains"].keys():
            ours["domains"][domain]["patterns"]["of"] = theirs["domains"][domain]["patterns"]["of"]
    for key in (key for key in ours if key != "digests" and ours[key] != theirs[key]):
        yield f"{_FIELDS_IN_WORDS.get(key, f'`{key}`')} in {CERTIFICATE} does not follow from the claim and the results"
