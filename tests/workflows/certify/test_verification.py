"""`opconform verify`: forged, damaged and older packages."""

import re
import shutil
from pathlib import Path

import pytest

from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.workflows.certify.demand import Demand
from opconform.workflows.certify.package import check_folder
from opconform.workflows.certify.verification import verify

from support.certificates import CLAIM, drop_a_case, edit_certificate, edit_results, take_a_shortcut

pytestmark = pytest.mark.slow

FORMAT_1 = Path(__file__).parents[2] / "released" / "certificate"


def widen_the_claim(package):
    (package / "claim.yaml").write_text(CLAIM.replace("10-18", "10-19"))
    wider = load_claim(package / "claim.yaml")
    edit_results(package, lambda head, _: head["claim"].update(digest=wider.digest))
    edit_certificate(package, lambda c: (c.update(claim=wider.content), c["digests"].update(claim=wider.digest)))


def loosen_the_profile(package):
    edit_results(package, lambda head, _: head["profile"].update(digest="sha256:0"))
    edit_certificate(package, lambda c: c["profile"].update(digest="sha256:0"))


def edit_the_page(package):
    (package / "certificate.html").write_text((package / "certificate.html").read_text().replace("Sqrt", "Conv"))


def edit_the_page_of_another_suite(package):
    edit_results(package, lambda head, _: head["suite"].update(digest="sha256:0"))
    edit_certificate(package, lambda c: c["suite"].update(digest="sha256:0"))
    edit_the_page(package)


def drop_a_fresh_case(package):
    edit_results(package, lambda head, verdicts: (verdicts.pop(), head.update(planned=len(verdicts))))
    edit_certificate(package, lambda c: c["fresh"].update(nodes=c["fresh"]["nodes"] - 1))


def change_the_seed(package):
    edit_results(package, lambda head, _: head["seed"].update(number=1))
    edit_certificate(package, lambda c: c["fresh"].update(seed=1))


def hide_a_death(package):
    edit_results(package, lambda _, verdicts: verdicts[-1].update(deaths=["SIGSEGV"]))
    edit_certificate(package, lambda _: None)


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (drop_a_case, "1 case that the claim demands got no verdict"),
        (drop_a_fresh_case, "got no verdict:\n  search.graph-"),
        (change_the_seed, "/fresh@1/"),
        (lambda package: edit_certificate(package, lambda c: c.update(fresh=None)), "seed is not the certificate's"),
        (widen_the_claim, "opset=19"),
        (loosen_the_profile, "not those of a built-in profile"),
        (lambda package: edit_certificate(package, lambda c: c["share"]["cells"].update(claimed=9)), "the share"),
        (lambda package: edit_certificate(package, lambda c: c["share"]["patterns"].update(of=1)), "the share"),
        (edit_the_page, "certificate.html does not say"),
        (edit_the_page_of_another_suite, "certificate.html does not say"),
        (lambda package: (package / "certificate.html").unlink(), "certificate.html is missing"),
        (lambda package: edit_certificate(package, lambda c: c["clauses"][0].update(size=10**9)), "`clauses`"),
        (hide_a_death, "1 worker died with no case to blame"),
        (take_a_shortcut, "took a shortcut (shared kernels)"),
    ],
)
def test_verify_sees_through_a_forgery(package, capsys, forge, words):
    forge(package)
    assert not verify(package, 0, Settings(), print)
    printed = capsys.readouterr().out
    assert words in printed
    assert not re.search(r"(?m)^verified", printed)


@pytest.mark.parametrize(
    ("file", "edit", "words"),
    [
        ("certificate.json", lambda text: text.replace('"format": 5', '"format": 6'), r"json:\d+: .*format 6"),
        ("certificate.json", lambda text: text.replace('"backend": {', '"backend": {{'), r"json:4: not JSON"),
        ("certificate.json", lambda text: text.replace('"waived": 0', '"waived": "no"'), r"json:\d{3}: .*waived"),
        ("results.jsonl", lambda text: text.replace('"format":1', '"format":2'), r"jsonl:1: .*format 2"),
        ("results.jsonl", lambda text: text.replace('"pass"', '"fine"', 1), r"jsonl:2: unknown outcome 'fine'"),
    ],
)
def test_a_bad_file_is_named_with_its_line(package, file, edit, words):
    (package / file).write_text(edit((package / file).read_text()))
    with pytest.raises(UserError, match=words):
        verify(package, 0, Settings(), print)


def test_a_package_from_before_the_suite_grew_opens_and_is_told_to_certify_again(capsys):
    assert not verify(FORMAT_1, 0, Settings(), print)
    printed = capsys.readouterr().out
    assert "checked: claim.yaml, results.jsonl and certificate.html" in printed
    assert "checked: the run is whole, and has the 3 passes that it states" in printed
    assert re.search(r"not verified: the claim demands other cases than were certified: \d+, against 3", printed)
    assert "Certify again, or verify with the suite that made it" in printed
    check_folder(FORMAT_1, load_claim(FORMAT_1 / "claim.yaml"))


@pytest.fixture
def without_later_cases(monkeypatch):
    """Today's suite, less the spellings and the repeated calls that it has gained since that package was made."""

    def demand(claim, tier, whole=Demand.of):
        found = whole(claim, tier)
        return found._replace(cases=[case for case in found.cases if not re.search("/(spelling|runs)=", case.id)])

    monkeypatch.setattr(Demand, "of", demand)


def test_a_package_of_the_first_format_verifies_on_the_same_cases(without_later_cases, tmp_path, capsys):
    package = shutil.copytree(FORMAT_1, tmp_path / "package")
    assert verify(package, 0, Settings(), print)
    printed = capsys.readouterr().out
    assert "checked: claim.yaml, results.jsonl and certificate.html" in printed
    assert "not checked: whether a worker died unexplained" in printed
    assert "not checked: that its version had 96 patterns in all" in printed
    assert "verified, but for what was not checked: onnxruntime 1.32.0 on CPU passed 3 cases" in printed
    (package / "certificate.html").write_text((package / "certificate.html").read_text().replace("Not<", "Conv<"))
    assert not verify(package, 0, Settings(), print)


def test_a_package_that_lacks_todays_cases_is_not_verified(package, capsys):
    drop_a_case(package)
    edit_results(package, lambda head, _: head["suite"].update(digest="sha256:0"))
    edit_certificate(package, lambda c: c["suite"].update(digest="sha256:0"))
    assert not verify(package, 0, Settings(), print)
    printed = capsys.readouterr().out
    assert "checked: claim.yaml, results.jsonl and certificate.html" in printed
    assert "not checked: that these were all the cases that its version demanded" in printed
