"""Making a certificate in a test, and editing its package as a forger would."""

import hashlib
import json
from pathlib import Path

from opconform.claims.claim import load_claim
from opconform.harness.settings import Settings
from opconform.workflows.certify import certifying
from opconform.workflows.certify.certificate import read_certificate
from opconform.workflows.certify.page import page

PLANTED = Path(__file__).parents[1] / "planted"


CLAIM = """format: 1
name: <script>Acme</script>
operators:
  IsInf: {opsets: 10-18, attributes: default}
  Sqrt: {dtypes: float32, opsets: 13}
"""


def certify(folder, claim, backend, seed=None, **settings):
    (folder / "mine.yaml").write_text(claim)
    settings = Settings([str(backend)], **settings)
    return certifying.certify(folder / "mine.yaml", folder / "package", "standard", settings, print, seed)


def edit_results(package, edit):
    """`edit` changes the provenance and the verdicts in place."""
    head, *verdicts = map(json.loads, (package / "results.jsonl").read_text().splitlines())
    edit(head, verdicts)
    (package / "results.jsonl").write_text("".join(json.dumps(each) + "\n" for each in (head, *verdicts)))


def edit_certificate(package, edit):
    """As a careful forger would: the digest of the results and the page are mended too."""
    certificate = json.loads((package / "certificate.json").read_text())
    certificate["digests"]["results"] = f"sha256:{hashlib.sha256((package / 'results.jsonl').read_bytes()).hexdigest()}"
    edit(certificate)
    (package / "certificate.json").write_text(json.dumps(certificate))
    printed = page(read_certificate(package / "certificate.json"), load_claim(package / "claim.yaml"))
    (package / "certificate.html").write_text(printed)


def drop_a_case(package):
    edit_results(package, lambda head, verdicts: (verdicts.pop(0), head.update(planned=len(verdicts))))
    edit_certificate(package, lambda c: c["counts"].update(passed=c["counts"]["passed"] - 1))


def take_a_shortcut(package):
    edit_results(package, lambda head, _: head["backends"][0].update(route="shared kernels"))
    edit_certificate(package, lambda _: None)


def planted_with(file, module, call):
    """Writes a backend whose `prepare` is what a function of a planted module returns, as in `learning('notes')`."""
    imports = f"import sys\nsys.path.append({str(PLANTED)!r})\nimport {module}\n"
    file.write_text(f"{imports}__version__ = '1.0'\nprepare = {module}.{call}\n")
    return file
