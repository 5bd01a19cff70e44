"""A certificate's folder. It is written all at once, and replaces nothing but an earlier package."""

import shutil
from functools import partial
from pathlib import Path

from opconform.claims.claim import Claim, load_claim
from opconform.common.errors import UserError
from opconform.common.files import check_output, finish_replacing, replacing_folder, writing
from opconform.workflows.certify.certificate import Certificate, file_digest, read_certificate
from opconform.workflows.certify.page import is_page_of, page

RESULTS, CLAIM, PAGE, CERTIFICATE = "results.jsonl", "claim.yaml", "certificate.html", "certificate.json"
FILES = (RESULTS, CLAIM, PAGE, CERTIFICATE)  # the certificate is last, so that it never stands without the others


def check_folder(out: Path, claim: Claim) -> None:
    """Raises UserError if a package in `out` would replace anything but the unedited files of an earlier one."""
    finish_replacing(out, FILES)
    for name in (CERTIFICATE, CLAIM, RESULTS, PAGE):
        check_output(out / name, "the package", partial(_may_replace, claim=claim))


def _may_replace(file: Path, claim: Claim) -> bool:
    """Whether the file is as the certificate beside it says, or is a copy of the claim that is being certified."""
    try:
        earlier = read_certificate(file.with_name(CERTIFICATE))
        if file.name == RESULTS:
            return file_digest(file) == earlier.digests.results
        if file.name == PAGE:
            return is_page_of(file, earlier, load_claim(file.with_name(CLAIM)) if earlier.format == 1 else claim)
        if file.name == CLAIM:
            is_of_format_1 = earlier.format == 1 and load_claim(file).digest == earlier.digests.claim
            return is_of_format_1 or file_digest(file) in (earlier.digests.claim_file, file_digest(claim.file))
    except UserError:
        return False
    return True


def write_package(out: Path, certificate: Certificate, claim: Claim, results: Path) -> None:
    """Writes the package atomically: `out` holds the earlier one or the new one. Its other files stay."""
    check_folder(out, claim)  # again, since a run may have taken hours
    if load_claim(claim.file).digest != claim.digest:
        raise UserError(f"{claim.file} has changed during the run; undo that, and certify with --from {results}")
    with writing("the certificate", out), replacing_folder(out, FILES) as new:
        shutil.copyfile(results, new / RESULTS)
        shutil.copyfile(claim.file, new / CLAIM)
        (new / PAGE).write_bytes(page(certificate, claim).encode())
        (new / CERTIFICATE).write_bytes(f"{certificate.model_dump_json(indent=1)}\n".encode())
