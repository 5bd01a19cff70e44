"""Certifying, verifying, and what neither lets through."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from opconform.cli import certifying
from opconform.harness import paths
from opconform.harness.claim import load_claim
from opconform.harness.errors import UserError
from opconform.harness.selection import Selection
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.reporting.certificate import page, read_certificate
from opconform.reporting.examination import Refused, examine

PLANTED = Path(__file__).parent / "planted"
CLAIM = """format: 1
name: <script>Acme</script>
operators:
  IsInf: {opsets: 10-18, attributes: default}
  Sqrt: {dtypes: float32, opsets: 13}
"""


def certify(folder, claim, backend, **settings):
    (folder / "mine.yaml").write_text(claim)
    settings = Settings([str(backend)], **settings)
    return certifying.certify(folder / "mine.yaml", folder / "package", "standard", settings)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certified")
    assert certify(folder, CLAIM, "onnxruntime")
    return folder / "package"


@pytest.fixture(scope="module")
def demanded(original):
    with closing(Suite(paths.GENERATED, Selection(claim=original / "claim.yaml"))) as suite:
        return list(suite.cases())


@pytest.fixture
def package(original, tmp_path):
    return shutil.copytree(original, tmp_path / "package")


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


def test_an_operator_without_type_parameters_certifies(tmp_path):
    assert certify(tmp_path, "format: 1\noperators: {NonMaxSuppression: {opsets: 11}}\n", "onnxruntime")
    assert read_certificate(tmp_path / "package" / "certificate.json").share.operators.claimed == 1


def test_the_guide_works_as_written(tmp_path):
    guide = (paths.ROOT / "docs" / "certifying.md").read_text()
    shutil.copytree(paths.ROOT / "examples", tmp_path / "examples")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(tmp_path / "site"),
    }
    printed = ""
    for language, block in re.findall(r"```(sh|yaml)\n(.*?)```", guide, re.S):
        if language == "yaml":
            (tmp_path / block.split()[1]).write_text(block)
        for line in block.splitlines() if language == "sh" else ():
            words = line.replace("pip install", "pip install --no-deps --target site")  # not into this environment
            done = subprocess.run(words, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)
            assert done.returncode == line.endswith("# exits with 1"), f"{line}\n{done.stdout}{done.stderr}"
            printed += done.stdout
    assert printed.count("verified: abacus 0.1") == 2
    assert "to 1 input element" in printed
    certificate = read_certificate(tmp_path / "certificate" / "certificate.json")
    (clause,) = certificate.claim["operators"]["Neg"]
    assert {"int32", "float64"} <= {*clause["types"]["T"]}
    assert ("int64" in clause["types"]["T"], certificate.suite.tier) == (False, "full")


def test_a_certificate_says_what_was_run(original, demanded):
    certificate = read_certificate(original / "certificate.json")
    assert (certificate.backend.name, certificate.backend.device, certificate.profile.name) == (
        "onnxruntime",
        "CPU",
        "default",
    )
    assert certificate.counts.passed == certificate.counts.demanded == len(demanded)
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


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda head, _: head["selection"].update(op=["Sqrt"]), "the run was filtered, by op"),
        (lambda head, _: head.update(resumed=5), "5 of its verdicts were kept"),
        (lambda head, _: head["suite"].update(tier="smoke"), "not of the standard or the full tier"),
        (lambda head, _: head["profile"].update(digest="sha256:0"), "not those of a built-in profile"),
        (lambda head, _: head.pop("claim"), "made with no claim"),
        (lambda _, verdicts: verdicts.pop(), "the run was interrupted"),
        (lambda _, verdicts: verdicts[0].update(outcome="not_run"), ": not_run"),
        (lambda _, verdicts: verdicts[0].update(outcome="unsupported"), ": unsupported"),
        (lambda _, verdicts: verdicts[0].update(outcome="fail", expectation="known", waiver="Mine."), ": fail"),
        (lambda _, verdicts: verdicts[0].update(level="advisory"), "have no verdict"),
        (lambda _, verdicts: verdicts[0].update(error={"of_bound": 1.5}), "over its bound"),
        (lambda _, verdicts: verdicts[0].update(verdicts[1]), "it has two verdicts"),
    ],
)
def test_a_run_that_does_not_bear_the_claim_out_is_refused(package, demanded, edit, words):
    edit_results(package, edit)
    with pytest.raises(Refused, match=words):
        examine(load_claim(package / "claim.yaml"), demanded, package / "results.jsonl")


def drop_a_case(package):
    edit_results(package, lambda head, verdicts: (verdicts.pop(), head.update(planned=len(verdicts))))
    edit_certificate(package, lambda c: c["counts"].update(passed=c["counts"]["passed"] - 1))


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


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (drop_a_case, "1 cases that the claim demands have no verdict"),
        (widen_the_claim, "opset=19"),
        (loosen_the_profile, "not those of a built-in profile"),
        (lambda package: edit_certificate(package, lambda c: c["share"]["cells"].update(claimed=9)), "the share"),
        (edit_the_page, "certificate.html does not say"),
    ],
)
def test_verify_sees_through_a_forgery(package, capsys, forge, words):
    forge(package)
    assert not certifying.verify(package, 0, Settings())
    assert words in capsys.readouterr().out


def test_only_a_rerun_finds_invented_verdicts(package, write, capsys):
    assert certifying.verify(package, 0, Settings())
    version = read_certificate(package / "certificate.json").backend.version
    source = f"import sys; sys.path.append({str(PLANTED)!r}); from scaled import prepare; __version__ = {version!r}"
    assert not certifying.verify(package, 50, Settings([str(write("real.py", source))]))
    assert "does not pass here" in capsys.readouterr().out


def test_a_package_cannot_choose_the_code_that_is_run(package):
    edit_certificate(package, lambda c: c["backend"].update(name="theirs.py"))
    with pytest.raises(UserError, match="name it yourself with --backend"):
        certifying.verify(package, 10, Settings())


@pytest.mark.parametrize(
    ("file", "edit", "words"),
    [
        ("certificate.json", lambda text: text.replace('"format": 1', '"format": 2'), r"json:\d+: .*format 2"),
        ("certificate.json", lambda text: text.replace('"suite": {', '"suite": {{'), r"json:10: not JSON"),
        ("certificate.json", lambda text: text.replace('"waived": 0', '"waived": "no"'), r"json:\d\d: .*waived"),
        ("results.jsonl", lambda text: text.replace('"format":1', '"format":2'), r"jsonl:1: .*format 2"),
        ("results.jsonl", lambda text: text.replace('"pass"', '"fine"', 1), r"jsonl:2: unknown outcome 'fine'"),
    ],
)
def test_a_bad_file_is_named_with_its_line(package, file, edit, words):
    (package / file).write_text(edit((package / file).read_text()))
    with pytest.raises(UserError, match=words):
        certifying.verify(package, 0, Settings())


def test_a_finished_run_is_certified_without_running_again(opconform, original, tmp_path):
    done = opconform("certify", original / "claim.yaml", "--from", original / "results.jsonl", "--out=again")
    assert done.status == 0, done.output
    assert (tmp_path / "again" / "certificate.json").read_text() == (original / "certificate.json").read_text()


def test_a_clause_without_a_case_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"mine.yaml:4: .*no required case of Det"):
        certify(tmp_path, "format: 1\noperators:\n  Not:\n  Det: {max_rank: 1}\n", "onnxruntime")
