"""Certifying, verifying, and what neither lets through."""

import hashlib
import html
import itertools
import json
import multiprocessing
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from opconform.claims.claim import load_claim
from opconform.cli.app import app
from opconform.common import machine, paths
from opconform.common.errors import UserError
from opconform.harness.settings import Settings
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.results import verdict_record
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import solution_of
from opconform.oracle.rows import RowSolver
from opconform.workflows.certify import runs as certifying
from opconform.workflows.certify.certificate import page, read_certificate
from opconform.workflows.certify.examination import Refused, examine, file_digest
from opconform.workflows.certify.package import check_folder, finish_writing, write_package

PLANTED = Path(__file__).parents[1] / "planted"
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
    return certifying.demand_of(load_claim(original / "claim.yaml"), "standard")[0]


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
        (lambda _, verdicts: verdicts[0].update(deaths=["SIGSEGV"]), "1 workers died with no case to blame"),
        (lambda _, verdicts: verdicts[0].update(level="advisory", deaths=["SIGSEGV"]), "1 workers died"),
        (lambda head, _: head["backends"][0].update(route="shared kernels"), "--backend tvm-llvm:share=off"),
    ],
)
def test_a_run_that_does_not_bear_the_claim_out_is_refused(package, demanded, edit, words):
    edit_results(package, edit)
    with pytest.raises(Refused, match=words):
        examine(demanded, package / "results.jsonl")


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


def edit_the_page_of_another_suite(package):
    edit_results(package, lambda head, _: head["suite"].update(digest="sha256:0"))
    edit_certificate(package, lambda c: c["suite"].update(digest="sha256:0"))
    edit_the_page(package)


def hide_a_death(package):
    edit_results(package, lambda _, verdicts: verdicts[-1].update(deaths=["SIGSEGV"]))
    edit_certificate(package, lambda _: None)


def take_a_shortcut(package):
    edit_results(package, lambda head, _: head["backends"][0].update(route="shared kernels"))
    edit_certificate(package, lambda _: None)


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (drop_a_case, "1 cases that the claim demands have no verdict"),
        (widen_the_claim, "opset=19"),
        (loosen_the_profile, "not those of a built-in profile"),
        (lambda package: edit_certificate(package, lambda c: c["share"]["cells"].update(claimed=9)), "the share"),
        (edit_the_page, "certificate.html does not say"),
        (edit_the_page_of_another_suite, "certificate.html does not say"),
        (lambda package: (package / "certificate.html").unlink(), "certificate.html is missing"),
        (lambda package: edit_certificate(package, lambda c: c["clauses"][0].update(size=10**9)), "`clauses`"),
        (hide_a_death, "1 workers died with no case to blame"),
        (take_a_shortcut, "took a shortcut (shared kernels)"),
    ],
)
def test_verify_sees_through_a_forgery(package, capsys, forge, words):
    forge(package)
    assert not certifying.verify(package, 0, Settings())
    printed = capsys.readouterr().out
    assert words in printed
    assert not re.search(r"(?m)^verified", printed)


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
        ("certificate.json", lambda text: text.replace('"format": 2', '"format": 3'), r"json:\d+: .*format 3"),
        ("certificate.json", lambda text: text.replace('"backend": {', '"backend": {{'), r"json:4: not JSON"),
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


def test_a_run_with_a_shortcut_is_not_certified(package, tmp_path):
    take_a_shortcut(package)
    with pytest.raises(UserError, match=r"took a shortcut.*--backend tvm-llvm:share=off"):
        certifying.certify_from(package / "claim.yaml", tmp_path / "new", package / "results.jsonl", None)


def test_a_rerun_says_when_the_hardware_differs(package, capsys):
    assert machine.processor() in html.unescape((package / "certificate.html").read_text())
    other = {"processors": [{"name": "Acme 9", "features": ["avx9"]}], "driver": "1.2"}
    edit_results(package, lambda head, _: head["backends"][0].update(other))
    edit_certificate(package, lambda c: c["backend"].update(other))
    printed = (package / "certificate.html").read_text()
    assert ("Acme 9 with avx9" in printed, "driver: 1.2" in printed) == (True, True)
    assert certifying.verify(package, 1, Settings())
    notes = [line.partition("; the certificate's is ")[2] for line in capsys.readouterr().out.splitlines()]
    assert {"Acme 9 with avx9", "1.2"} <= {*notes}


def test_the_smallest_sample_shows_a_fault_of_the_second_call(package, write, capsys):
    edit_results(package, lambda _, verdicts: [verdict.pop("error", None) for verdict in verdicts])
    edit_certificate(package, lambda c: c.update(worst_errors=[]))
    source = f"""
        import sys
        sys.path.append({str(PLANTED)!r})
        from honest import backend
        __version__ = {read_certificate(package / "certificate.json").backend.version!r}

        def run(model, inputs):
            model.calls = getattr(model, "calls", 0) + 1
            return model.evaluate(inputs) if model.calls == 1 else []

        prepare = backend(run)
        """
    assert not certifying.verify(package, 30, Settings([str(write("once.py", source))]))
    assert "wrong number of outputs" in capsys.readouterr().out


def test_a_death_in_a_rerun_is_not_verified(package, write, tmp_path, capsys):
    source = f"""
        import os, pathlib, sys
        sys.path.append({str(PLANTED)!r})
        from honest import backend
        __version__ = {read_certificate(package / "certificate.json").backend.version!r}

        models = set()

        def run(model, inputs):
            models.add(model)
            if len(models) == 2 and not (mark := pathlib.Path({str(tmp_path / "died")!r})).exists():
                mark.touch()
                os.abort()
            return model.evaluate(inputs)

        prepare = backend(run)
        """
    assert not certifying.verify(package, 30, Settings([str(write("once.py", source))], jobs=1))
    assert "died with no case to blame" in capsys.readouterr().out


def test_a_package_of_the_first_format_opens(tmp_path, capsys):
    package = shutil.copytree(Path(__file__).parents[1] / "packages" / "format_1", tmp_path / "package")
    assert certifying.verify(package, 0, Settings())
    printed = capsys.readouterr().out
    assert "checked: claim.yaml, results.jsonl and certificate.html" in printed
    assert "not checked: whether a worker died unexplained" in printed
    assert "verified, but for what was not checked: onnxruntime 1.32.0 on CPU passed 3 cases" in printed
    check_folder(package, load_claim(package / "claim.yaml"))
    (package / "certificate.html").write_text((package / "certificate.html").read_text().replace("Not<", "Conv<"))
    assert not certifying.verify(package, 0, Settings())


def test_a_package_that_lacks_todays_cases_is_not_verified(package, capsys):
    drop_a_case(package)
    edit_results(package, lambda head, _: head["suite"].update(digest="sha256:0"))
    edit_certificate(package, lambda c: c["suite"].update(digest="sha256:0"))
    assert not certifying.verify(package, 0, Settings())
    printed = capsys.readouterr().out
    assert "checked: claim.yaml, results.jsonl and certificate.html" in printed
    assert "not checked: that these were all the cases that its version demanded" in printed


def as_examined(write, text, fails=lambda case: False):
    """The certificate and the page of an invented run, in which every answer that passes is exact."""
    demand, digest = certifying.demand_of(load_claim(write("invented.yaml", text)), "standard")
    head = {
        "format": 1,
        "started": "now",
        "suite": {"digest": digest, "tier": "standard"},
        "planned": len(demand.cases),
        "profile": profile_record(load_profile("default")),
        "claim": {"digest": demand.claim.digest},
        "backends": [{"name": "b", "version": "1", "device": "CPU"}],
        "versions": {},
        "platform": "Linux",
    }
    trials = RowSolver()
    verdicts = [
        Verdict(case, "b", "fail" if fails(case) else "pass", "compare", trial=solution_of(case, trials))
        for case in demand.cases
    ]
    results = write(
        "invented.jsonl", "".join(json.dumps(each) + "\n" for each in (head, *map(verdict_record, verdicts)))
    )
    certificate = examine(demand, results)
    return certificate, page(certificate, demand.claim)


def test_a_mostly_waived_cell_is_not_claimed(write):
    text = """
        except_patterns: all
        operators: {Neg: {opsets: 13, dtypes: [float32, int32]}}
        waivers: [{where: {dtype: int32, unless: {values: ordinary}}, reason: Same.}, {where: {rank: 6}, reason: Same.}]
        """
    certificate, printed = as_examined(write, text, lambda case: "int32" in case.dtypes and case.values != "ordinary")
    assert (certificate.share.cells.claimed, certificate.mostly_waived) == (1, ["Neg-13 T=int32"])
    assert [waiver.cases for waiver in certificate.waivers] == [certificate.counts.waived, 0]
    assert certificate.clauses[0].types == {"T": ["float32"]}
    assert ("exact" in printed, "may be wrong by any amount" in printed) == (False, True)


def test_a_page_states_only_the_limits_that_were_tested(write):
    text = """
        except_patterns: all
        operators:
          Gemm: {opsets: 13, dtypes: float32, max_rank: 4, max_size: 20000}
          Conv: {opsets: 17, dtypes: float32, attributes: {group: [3, 7]}}
        """
    certificate, printed = as_examined(write, text)
    gemm, conv = certificate.clauses
    assert (gemm.limits, gemm.unreached) == (["rank up to 2", "up to 20,000 elements"], ["max_rank: 4"])
    assert 19_000 < gemm.size <= 20_000
    assert (conv.limits, conv.unreached) == (["group: 3"], ["group: 7"])
    assert "pointwise" in conv.left_out
    assert "padding" not in conv.left_out
    assert ("rank up to 4" in printed, "pointwise" in printed, "2 untested limits" in printed) == (False, True, True)


@pytest.mark.parametrize("limit", ["max_size: 1000000000", "max_rank: 33"])
def test_a_limit_that_no_case_can_reach_is_refused(tmp_path, limit):
    with pytest.raises(UserError, match=r"mine.yaml:2: .*no case can test"):
        certify(tmp_path, f"format: 1\n{limit}\noperators: [Not]\n", "no such backend")


@pytest.mark.parametrize("name", ["claim.yaml", "results.jsonl", "certificate.html", "certificate.json"])
@pytest.mark.parametrize("beside_a_package", [False, True])
def test_certify_replaces_no_file_of_the_users(package, tmp_path, name, beside_a_package):
    if beside_a_package:
        kept = (package / name).read_text() + "# mine\n"
    else:
        kept = (package / name).read_text() if name != "certificate.json" else "{}"
        shutil.rmtree(package)
        package.mkdir()
    (package / name).write_text(kept)
    with pytest.raises(UserError, match="did not write"):
        certify(tmp_path, CLAIM, "no such backend")
    assert (package / name).read_text() == kept


@pytest.mark.parametrize("is_swapped", [True, False])
def test_a_kill_leaves_the_old_package_or_the_new(original, tmp_path, is_swapped):
    """The writer is killed before its first call to the system, then before its second, and so on."""
    old = read_certificate(original / "certificate.json")
    new, claim = old.model_copy(update={"started": "later"}), load_claim(original / "claim.yaml")

    def write_until(step, out):
        calls = itertools.count()
        sys.addaudithook(lambda event, _: event.startswith(("os.", "shutil.")) and next(calls) == step and os._exit(9))
        write_package(out, new, claim, original / "results.jsonl")
        os._exit(0)

    seen = set()
    for step in itertools.count():
        out = shutil.copytree(original, tmp_path / str(step))
        (notes := out / ("notes" if is_swapped else "folder/notes")).parent.mkdir(exist_ok=True)
        notes.write_text("mine")
        (writer := multiprocessing.get_context("fork").Process(target=write_until, args=(step, out))).start()
        writer.join()
        if not is_swapped:
            finish_writing(out)  # as `certify` and `verify` do first
        found = read_certificate(out / "certificate.json")
        assert (out / "certificate.html").read_text() == page(found, claim)
        assert file_digest(out / "results.jsonl") == found.digests.results
        assert notes.read_text() == "mine"
        seen.add(found.started)
        if writer.exitcode != 9:
            break
    assert (writer.exitcode, found, seen) == (0, new, {old.started, "later"})


def test_claim_replaces_only_an_unedited_draft(original, tmp_path):
    out = tmp_path / "draft.yaml"
    arguments = ["claim", str(original / "results.jsonl"), "--no-confirm", f"--out={out}"]
    assert [CliRunner().invoke(app, arguments).exit_code for _ in range(2)] == [0, 0]
    out.write_text(edited := out.read_text().replace("format: 1", "format: 1\nname: Mine"))
    assert "did not write" in str(CliRunner().invoke(app, arguments).exception)
    assert out.read_text() == edited


def test_a_clause_without_a_case_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"mine.yaml:4: .*no required case of Det"):
        certify(tmp_path, "format: 1\noperators:\n  Not:\n  Det: {max_rank: 1}\n", "onnxruntime")
