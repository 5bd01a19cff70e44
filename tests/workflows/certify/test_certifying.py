"""`opconform certify`: what a certificate says, and which claims and runs get none."""

import pytest

from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.workflows.certify import certifying
from opconform.workflows.certify.certificate import read_certificate
from opconform.workflows.certify.verification import verify

from support.certificates import PLANTED, certify, edit_certificate, take_a_shortcut

pytestmark = pytest.mark.slow


def test_a_certificate_says_what_was_run(original, demanded):
    certificate = read_certificate(original / "certificate.json")
    assert (certificate.backend.name, certificate.backend.device, certificate.profile.name) == (
        "onnxruntime",
        "CPU",
        "default",
    )
    assert certificate.counts.passed == certificate.counts.demanded == len(demanded.cases)
    # IsInf-10 has T1 of two types and T2 of one.
    assert (certificate.share.operators.claimed, certificate.share.cells.claimed) == (2, 4)
    assert [error.id.partition("/")[0] for error in certificate.worst_errors] == ["Sqrt-13"]
    printed = (original / "certificate.html").read_text()
    assert "<script>" not in printed
    for words in ("&lt;script&gt;Acme", certificate.suite.digest, "default attributes only", "There are no waivers"):
        assert words in printed
    assert sorted(file.name for file in original.iterdir()) == [
        "certificate.html",
        "certificate.json",
        "claim.yaml",
        "results.jsonl",
    ]


def test_an_operator_without_type_parameters_certifies(tmp_path):
    assert certify(tmp_path, "format: 1\noperators: {NonMaxSuppression: {opsets: 11}}\n", "onnxruntime")
    assert read_certificate(tmp_path / "package" / "certificate.json").share.operators.claimed == 1


def test_a_certificate_names_the_spellings_that_are_left_out_and_the_extra_ones_that_passed(tmp_path, capsys):
    claim = """format: 1
dtypes: float32
max_rank: 2
extra_spellings: [function, external_data, same_input]
operators:
  Neg: {opsets: 21, except_spellings: [annotated, external_data]}
  Abs: {opsets: 21}
"""
    assert certify(tmp_path, claim, "onnxruntime")
    package = tmp_path / "package"
    assert {each.op: each.limits[1:] for each in read_certificate(package / "certificate.json").clauses} == {
        "Neg": ["not spelled annotated", "also spelled function"],
        "Abs": ["also spelled function, external_data"],  # with one input, it has no case of same_input
    }
    assert "not spelled annotated; also spelled function<" in (package / "certificate.html").read_text()
    assert verify(package, 0, Settings(), print)
    edit_certificate(package, lambda c: [each["limits"].append("also spelled same_input") for each in c["clauses"]])
    assert not verify(package, 0, Settings(), print)
    assert "`clauses` in certificate.json does not follow" in capsys.readouterr().out


def test_an_expectation_excuses_nothing_and_a_waiver_is_in_plain_view(tmp_path, capsys):
    claim = "format: 1\noperators: {IsInf: {opsets: 20, dtypes: float32, max_rank: 2}}\n"
    assert not certify(tmp_path, claim, "tvm-llvm")
    assert "claimed cases did not pass" in capsys.readouterr().out
    assert [file.name for file in (tmp_path / "package").iterdir()] == ["refused.jsonl"]
    where = "[{attributes: {detect_negative: 0}}, {attributes: {detect_positive: 0}}]"
    claim += f"waivers: [{{where: {where}, reason: Both signs count.}}]\n"
    assert certify(tmp_path, claim, PLANTED / "isinf_ignores_detect.py")
    (waiver,) = read_certificate(tmp_path / "package" / "certificate.json").waivers
    assert f"with {waiver.cases} WAIVED" in capsys.readouterr().out
    assert waiver.cases > 0
    assert "Both signs count." in (tmp_path / "package" / "certificate.html").read_text()


def test_a_finished_run_is_certified_without_running_again(opconform, original, tmp_path):
    done = opconform("certify", original / "claim.yaml", "--from", original / "results.jsonl", "--out=again")
    assert done.status == 0, done.output
    assert (tmp_path / "again" / "certificate.json").read_text() == (original / "certificate.json").read_text()


def test_a_run_with_a_shortcut_is_not_certified(package, tmp_path):
    take_a_shortcut(package)
    with pytest.raises(UserError, match=r"took a shortcut.*--backend tvm-llvm:share=off"):
        certifying.certify_from(package / "claim.yaml", tmp_path / "new", package / "results.jsonl", None, print)


@pytest.mark.parametrize("limit", ["max_size: 1000000000", "max_rank: 33"])
def test_a_limit_that_no_case_can_reach_is_refused(tmp_path, limit):
    with pytest.raises(UserError, match=r"mine.yaml:2: .*no case can test"):
        certify(tmp_path, f"format: 1\n{limit}\noperators: [Not]\n", "no such backend")


def test_a_clause_without_a_case_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"mine.yaml:4: .*no required case of Det"):
        certify(tmp_path, "format: 1\noperators:\n  Not:\n  Det: {max_rank: 1}\n", "onnxruntime")
