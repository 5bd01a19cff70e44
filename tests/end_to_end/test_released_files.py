"""What users stored with the release, commit 258a010, still opens. That commit wrote or documented each file here.

Its history and its certificate are opened by the tests of reporting/ and of workflows/certify/.
"""

import csv
import json
import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[1] / "released"
ISINF = "IsInf-10/float32/detect_negative=0"


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "released")


@pytest.fixture
def ignores_detect(planted):
    return planted("isinf_ignores_detect")


def test_a_spec_and_a_pattern(released, opconform):
    done = opconform("list", "--specs", released / "specs", "--case=com.example.*", "--case=user.*")
    assert done.status == 0, done.output
    assert "com.example.Scaled-1/float16/factor=-3/ordinary\trequired" in done.stdout
    assert "user.pattern.reciprocal_times-17/float32/ordinary\trequired" in done.stdout


def test_expectations(released, run, ignores_detect):
    file = released / "expectations.yaml"
    file.write_text(file.read_text().replace("tvm-llvm", ignores_detect.name).replace('">=0.27"', "any"))
    done = run("--case", ISINF, "--backend", ignores_detect, "--expectations", file)
    assert done.status == 0, done.output
    assert {each.get("expectation") for each in done.required if each["outcome"] == "fail"} == {"isinf-ignores-detect"}


def test_a_profile(released, run):
    done = run("--case=Neg-13/float32/ordinary", "--backend=reference", "--profile", released / "profile.yaml")
    assert done.outcomes() == {"pass"}
    assert (done.provenance["profile"]["name"], done.provenance["profile"]["version"]) == ("mine", 1)


def test_a_claim(released, opconform, tmp_path):
    done = opconform("certify", released / "claim.yaml", "--backend=reference", "--tier=standard")
    assert done.status == 0, done.output
    certificate = json.loads((tmp_path / "certificate" / "certificate.json").read_text())
    assert certificate["share"]["operators"]["claimed"] == 1


def test_results(released, opconform, run, tmp_path):
    results = released / "results.jsonl"
    assert opconform("report", results, "--out=site").status == 0
    with (tmp_path / "site" / "support.csv").open(newline="") as file:
        assert ["IsInf", "10", "T1", "float32", "wrong", "right"] in [*csv.reader(file)]
    run("--case", ISINF, "--case=Not-1/bool/ordinary", "--backend=reference")
    done = opconform("diff", results, "results.jsonl")
    assert done.status == 0, done.output
    assert "0 regressions and 0 fixes in 9 verdicts compared" in done.stdout


def test_an_export(released, opconform):
    for output in (released / "export").glob("*/test_data_set_0/output_0.pb"):
        answer = output.with_name("input_0.pb") if "Neg" in str(output.relative_to(released)) else output
        shutil.copy(answer, output.with_name("actual_0.pb"))
    done = opconform("judge", released / "export", results=True)
    assert {each["id"]: each["outcome"] for each in done.verdicts} == {
        "Neg-13/int32/ordinary": "fail",
        "Not-1/bool/X:scalar/ordinary": "pass",
    }


def test_a_rendered_folder(released, command, write):
    backend = write(
        "scaled.py",
        """
        import types
        from onnx.reference import ReferenceEvaluator

        def prepare(model, device):
            node, names = model.graph.node[0], [each.name for each in model.graph.input]
            if node.op_type != "Scaled":
                return types.SimpleNamespace(run=lambda xs: ReferenceEvaluator(model).run(None, dict(zip(names, xs))))
            if model.graph.initializer:
                raise NotImplementedError("constants")
            factor = node.attribute[0].f if node.attribute else 2.0
            return types.SimpleNamespace(run=lambda xs: [(xs[0] * factor)[...]])
        """,
    )
    done = command("pytest", released / "rendered", "-q", "--backend", backend, results=True)
    assert done.status == 0, done.output
    passed = {each["op"] for each in done.verdicts if each["outcome"] == "pass"}
    assert passed == {"Not", "pattern.de_morgan", "com.example.Scaled"}
