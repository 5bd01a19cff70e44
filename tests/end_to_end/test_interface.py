"""The fixed interface: pytest, the command, the results file and the export."""

import json
import re

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

pytestmark = pytest.mark.slow


def test_pytest_and_the_command_give_the_same_verdicts(run, run_pytest):
    under_pytest, direct = run_pytest("--case=IsInf-*", "--case=Not-*"), run("--case=IsInf-*", "--case=Not-*")
    assert under_pytest.status == direct.status == 0
    assert under_pytest.verdicts == direct.verdicts
    assert under_pytest.provenance["suite"] == direct.provenance["suite"]
    assert {v["backend"] for v in direct.verdicts} == {"onnxruntime", "reference", "tvm-llvm"}
    known = [v for v in direct.verdicts if v.get("expectation")]
    assert {(v["backend"], v["outcome"]) for v in known} == {("tvm-llvm", "fail")}
    assert f"{len(known)} xfailed" in under_pytest.stdout
    for done in (under_pytest, direct):
        assert any(line.split()[:4] == ["backend", "pass", "fail", "unsupported"] for line in done.stdout.splitlines())


def test_the_results_file_has_provenance_and_every_verdict(run):
    done = run("--backend=onnxruntime:optimize=off", "--case=Exp-*", "--tier=smoke", "--profile=strict")
    head = done.provenance
    assert (head["format"], head["planned"], head["profile"]["name"]) == (1, len(done.verdicts), "strict")
    assert head["suite"]["digest"].startswith("sha256:")
    assert head["versions"]["onnx"] == onnx.__version__
    first = done.verdicts[0]
    assert all(re.fullmatch("[0-9a-f]{8}", first.pop(checksum)) for checksum in ("digest", "returned"))
    assert [use["op"] for use in first.pop("traits")["uses"]] == ["Exp"]
    assert first | {"error": None} == {
        "id": "Exp-6/float32/ordinary",
        "ops": ["Exp"],
        "opset": 7,
        "backend": "onnxruntime:optimize=off",
        "level": "required",
        "outcome": "pass",
        "stage": "compare",
        "op": "Exp",
        "family": "transcendental",
        "version": 6,
        "types": {"T": "float32"},
        "scenario": "",
        "values": "ordinary",
        "error": None,
    }
    assert 0 < first["error"]["of_bound"] < 1


def test_a_failure_explains_itself_and_its_rerun_line_works(run_pytest, opconform, planted):
    done = run_pytest(f"--backend={planted('isinf_ignores_detect')}", "--op=IsInf", "--opset=21", "-x")
    assert done.status == 1
    assert "onnx__IsInf.html#isinf-20" in done.stdout
    assert "harness/" not in done.stdout
    rerun = next(line for line in done.stdout.splitlines() if "rerun:" in line).split()[2:]
    again = opconform(*rerun)
    assert again.status == 1
    assert "IsInf-20/float32/detect_negative=0/opset=21/specials" in again.stdout


def test_pytests_own_selection_and_reports_work(run_pytest, tmp_path):
    done = run_pytest("--backend=reference", "--op=Softsign", "-k", "scalar", "--junitxml=junit.xml")
    assert done.status == 0
    assert all("scalar" in verdict["id"] for verdict in done.verdicts)
    assert done.provenance["selection"] == {"op": ["Softsign"], "pytest": True}
    assert (tmp_path / "junit.xml").read_text().count("<testcase ") == len(done.verdicts) > 0


def test_an_advisory_case_never_fails_a_run(run, run_pytest):
    for runner in (run, run_pytest):
        done = runner("--backend=onnxruntime", "--case=Div-14/int32/simple*")
        assert done.status == 0
        assert [(v["level"], v["outcome"]) for v in done.verdicts] == [("required", "pass"), ("advisory", "error")]
        assert "divisor of zero" in done.verdicts[1]["note"]


def test_the_full_tier_is_rendered_on_demand(run, run_pytest):
    flags = ["--backend=reference", "--op=Sign", "--dtype=float16"]
    standard, full = run(*flags), run_pytest(*flags, "--tier=full")
    assert full.status == 0
    assert full.provenance["suite"]["tier"] == "full"
    assert {v["id"] for v in standard.verdicts} < {v["id"] for v in full.verdicts}
    assert "Sign-13/float16/input:scalar/ordinary" in {v["id"] for v in full.verdicts}


def test_opset_stamps_every_case_of_the_version_in_force(cases):
    plain, stamped = cases(ops=["IsInf"]), cases(ops=["IsInf"], opset=15)
    assert {(case.model_def.operator.version, case.model_def.opset) for case in stamped} == {(10, 15)}
    assert len(stamped) == sum(case.model_def.opset == 10 for case in plain)


def test_export_writes_onnx_test_data(opconform, tmp_path):
    assert opconform("export", "out", "--op=Slice", "--op=Add", "--dtype=bfloat16", "--opset=14").status == 0
    listed = opconform("list", "--op=Slice", "--op=Add", "--dtype=bfloat16", "--opset=14").stdout.splitlines()
    found = []
    for folder in (tmp_path / "out").iterdir():
        facts, model = json.loads((folder / "case.json").read_text()), onnx.load(folder / "model.onnx")
        found.append(f"{facts['id']}\t{facts['level']}")
        onnx.checker.check_model(model, full_check=True)

        def tensor(name, folder=folder):
            return onnx.numpy_helper.to_array(onnx.load_tensor(folder / "test_data_set_0" / f"{name}.pb"))

        feeds = {value.name: tensor(f"input_{i}") for i, value in enumerate(model.graph.input)}
        with np.errstate(all="ignore"):
            (got,) = ReferenceEvaluator(model).run(None, feeds)
            np.testing.assert_array_equal(got.astype("f"), tensor("output_0").astype("f"), strict=True)
    assert sorted(found) == sorted(listed) != []


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--op=IsInff", "did you mean 'IsInf'"),
        ("--dtype=flaot32", "did you mean 'float32'"),
        ("--backend=onxruntime", "did you mean 'onnxruntime'"),
        ("--backend=onnxruntime:optimise=off", "did you mean 'optimize'"),
        ("--backend=onnxruntime:optimize=of", "did you mean 'off'"),
        ("--backend=onnxruntime:off", "key=value"),
        ("--backend=missing.py", "unknown backend file"),
        ("--tier=smok", "did you mean 'smoke'"),
        ("--profile=strikt", "did you mean 'strict'"),
        ("--opset=3", "choose one from 7"),
        ("--case=Nope", "no case matches"),
        ("--specs=nowhere", "nowhere: no such file"),
        ("--worker-timeout=0", "above zero"),
    ],
)
def test_a_wrong_call_names_its_cause(run, run_pytest, flag, words):
    for runner in (run, run_pytest):
        done = runner(flag, "--backend=reference")
        assert done.status >= 2
        assert words in done.output
        assert done.provenance is None


def test_a_wrong_call_leaves_earlier_results_alone(opconform, write):
    earlier = write("earlier.jsonl", "precious")
    assert opconform("run", "--backend=nothing_here", "--results", earlier).status == 2
    assert earlier.read_text() == "precious"


def test_results_that_cannot_be_written_are_an_error(opconform, tmp_path):
    done = opconform("run", "--backend=reference", "--op=Not", "--results", tmp_path)
    assert done.status == 2
    assert "cannot write the results" in done.stderr


def test_triage_groups_by_cause(run, opconform, planted):
    failed = sum(
        v["outcome"] == "fail" for v in run("--backend", planted("equal_through_float32"), "--case=Equal-*").required
    )
    report = opconform("triage", "results.jsonl").stdout
    assert "dtypes: int32\n" in report
    assert f"{failed} unexpected verdicts in 1 group" in report
