"""Certificates under a profile for narrow hardware, and under a vendor's own."""

import shutil

import pytest

from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.workflows.certify import certifying
from opconform.workflows.certify.certificate import read_certificate
from opconform.workflows.certify.verification import verify

from support import narrow_device
from support.certificates import certify, edit_certificate, edit_results

pytestmark = pytest.mark.slow

DEVICE = f"{narrow_device.__file__}:type=float16,rounds=nodes"
CLAIM = "format: 1\nexcept_patterns: all\noperators: {Neg: {dtypes: float32, opsets: 13, max_rank: 2, max_size: 700}}\n"
OWN = """name: <b>acme
version: 7
summary: The Acme NPU
extends: fp16
classes:
  division: {reason: It looks reciprocals up in a table., half: [5.5, 2], single: [3, 2], double: [3, 3]}
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A package under the vendor's own profile, whose file is gone."""
    folder = tmp_path_factory.mktemp("own")
    (profile := folder / "acme.yaml").write_text(OWN)
    assert certify(folder, CLAIM, DEVICE, profile=str(profile))
    profile.unlink()
    return folder / "package"


def test_an_own_profile_is_in_the_headline_and_printed_in_full(original):
    certificate, page = read_certificate(original / "certificate.json"), (original / "certificate.html").read_text()
    assert "under its maker's OWN PROFILE “<b>acme” (float32 in float16)" in certificate.headline
    assert "OWN PROFILE “&lt;b&gt;acme”" in page.partition("<h1>")[2].partition("</h1>")[0]
    for words in ("5.5, 2", "It looks reciprocals up", "rounded to float16", "<th>transcendental</th>"):
        assert words in page
    assert "<b>acme" not in page


def test_what_the_profile_leaves_out_is_counted_apart(original):
    certificate, lines = read_certificate(original / "certificate.json"), (original / "results.jsonl").read_text()
    assert certificate.accuracy.not_demanded > 0
    assert certificate.counts.passed == certificate.counts.demanded
    assert certificate.counts.passed + certificate.fresh.passed == lines.count('"level":"required"')


def test_the_package_alone_verifies_and_runs_again(original, capsys):
    assert verify(original, 1000, Settings([DEVICE]), print), capsys.readouterr().out


def test_results_are_certified_only_with_the_profile_that_judged_them(original, tmp_path):
    (profile := tmp_path / "acme.yaml").write_text(OWN)
    words = original / "claim.yaml", tmp_path / "again", original / "results.jsonl", None, print
    for given, why in (("", "no file was given with --profile"), ("fp16", "not made with --profile fp16")):
        with pytest.raises(UserError, match=why):
            certifying.certify_from(*words, given)
    assert certifying.certify_from(*words, str(profile))


def excuse_a_failure(package):
    def edit(_, verdicts):
        ordinary = next(each for each in verdicts if each["id"] == "Neg-13/float32/ordinary")
        ordinary.update(level="advisory", outcome="fail", note="not demanded under the profile")

    edit_results(package, edit)
    edit_certificate(package, lambda _: None)


def print_a_tighter_profile(package):
    edit_certificate(package, lambda c: c["accuracy"]["profile"].pop("narrow"))


def call_it_built_in(package):
    edit_certificate(package, lambda c: c["accuracy"].update(is_own=False))


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (excuse_a_failure, "1 case that the claim demands got no verdict"),
        (print_a_tighter_profile, "prints is not the one that it names"),
        (call_it_built_in, "not those of a built-in profile"),
    ],
)
def test_a_forged_profile_is_not_verified(original, tmp_path, capsys, forge, words):
    forge(package := shutil.copytree(original, tmp_path / "package"))
    assert not verify(package, 0, Settings(), print)
    assert words in capsys.readouterr().out


def test_a_profile_that_would_pass_anything_is_refused(tmp_path):
    (profile := tmp_path / "acme.yaml").write_text(OWN.replace("single: [3, 2]", "single: [1e9, 2]"))
    with pytest.raises(UserError, match="`single` of the class division would pass a float32 answer"):
        certify(tmp_path, CLAIM, DEVICE, profile=str(profile))
