"""The folder that a certificate travels in: writing it, and checking one that has arrived."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from opconform.harness.case import Case
from opconform.harness.claim import Claim
from opconform.harness.errors import UserError
from opconform.harness.results import replacing
from opconform.reporting.certificate import CERTIFICATE, CLAIM, PAGE, RESULTS, Certificate, page
from opconform.reporting.examination import Refused, cases_digest, examine, file_digest

_FIELDS = {"claim": "the claim", "suite": "the suite and tier", "share": "the share of the standard"}


def write_package(out: Path, certificate: Certificate, claim: Claim, results: Path) -> None:
    """Everything is written aside before anything is replaced."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        with (
            replacing(out / CERTIFICATE) as document,
            replacing(out / PAGE) as printable,
            replacing(out / CLAIM) as claimed,
            replacing(out / RESULTS) as verdicts,
            results.open("rb") as source,
        ):
            shutil.copyfileobj(source, verdicts)
            claimed.write(claim.file.read_bytes())
            printable.write(page(certificate, claim).encode())
            document.write(certificate.as_json().encode())
            for file in (verdicts, claimed, printable, document):
                file.flush()
    except OSError as error:
        raise UserError(f"cannot write the certificate to {out}: {error.strerror}") from None


def discrepancies(
    folder: Path, certificate: Certificate, claim: Claim, cases: Sequence[Case], *, same_suite: bool
) -> Iterator[str]:
    """Digests catch an accident. Against someone who mends them, the certificate is made again from its parts."""
    if (claim.content, claim.digest) != (certificate.claim, certificate.digests.claim):
        yield f"{CLAIM} is not the claim that was certified"
    if file_digest(folder / RESULTS) != certificate.digests.results:
        yield f"{RESULTS} has changed since it was certified"
    if cases_digest(cases) != certificate.digests.cases:
        yield f"the claim demands other cases than were certified: {len(cases)}, against {certificate.counts.demanded}"
    try:
        again = examine(claim, cases, folder / RESULTS, certificate.backend.name)
    except Refused as refusal:
        yield from refusal.args
        return
    theirs, ours = certificate.model_dump(), again.model_dump()
    for key in (key for key in ours if key != "digests" and ours[key] != theirs[key]):
        yield f"{_FIELDS.get(key, f'`{key}`')} in {CERTIFICATE} does not follow from the claim and the results"
    printed = (folder / PAGE).read_bytes() if (folder / PAGE).is_file() else None
    if same_suite and printed not in (None, page(certificate, claim).encode()):  # a later release lays it out otherwise
        yield f"{PAGE} does not say what {CERTIFICATE} does"
