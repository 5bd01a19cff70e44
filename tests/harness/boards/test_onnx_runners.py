"""Exports under the runners that judge by themselves: ONNX's own, and the rule of onnx_test_runner."""

import json
import re
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from onnx.backend.test import runner as onnx_runner
from onnx.reference import ReferenceEvaluator

from opconform.harness.boards.export import export, folder_name
from opconform.harness.boards.manifest import Manifest
from opconform.harness.boards.onnx_runners import runner_tolerance, tolerance_files
from opconform.harness.boards.tolerance import NoTolerance
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import under_profile
from opconform.references.numbers import float_format, is_float, round_to

MANUAL = Path(__file__).parents[3] / "docs" / "boards.md"
DEFAULT = load_profile("default")
JUDGED = [
    *(f"Exp-13/{dtype}/ordinary" for dtype in ("float16", "bfloat16", "float32", "float64")),
    *(f"Neg-13/{each}" for each in ("float32/specials", "float32/X:2x0x3/ordinary", "int32/ordinary")),
    "Softsign-22/float64/subnormals",
    "Sqrt-13/float16/specials",
    "Sum-8/float16/ordinary",
    "Gemm-11/float32/linear_layer/A:1x67/alpha=-2/runtime=B,C/ordinary",
    "Identity-25/float8e4m3fn/ordinary",
    "Identity-25/complex64/ordinary",
    "SequenceInsert-11/seq(float32),int64/ordinary",
    "ConcatFromSequence-11/seq(string)/specials",
    "LpPool-18/float32/runs=2/ordinary",
]
LEFT_OUT = {
    "Add-14/int8/extremes": "advisory",
    "RandomUniform-22/float32/ordinary": "checker",
    "Cast-13/float32,int8/ordinary": "right answers",  # a fraction may go either way
    "Min-13/float32/data_1=-1/specials": "right answers",  # NaN or the number
    "Sum-13/float16/extremes": "right answers",  # the largest number or an infinity
    "Softsign-22/float64/extremes": "would pass wrong answers",
    "Sum-13/float16/spelling=overridden/ordinary": "overrides",
    "SequenceEmpty-11/seq(uint8)/ordinary": "sequences",
    "Identity-16/optional(float32)/empty_optional/ordinary": "optionals",
}


@pytest.fixture(scope="module")
def chosen(cases):
    return {case.id: case for case in cases(cases=[*JUDGED, *LEFT_OUT])}


def tries(expected, accuracy):
    """Tensors that lie at, just inside and just outside every edge of what may be right."""
    if expected.dtype.kind == "c":
        yield from (each.view(expected.dtype)[..., 0] for each in tries(expected.in_parts(), accuracy))
    elif is_float(expected.dtype):
        form = float_format(expected.dtype)
        for number in (0, form.tiny * (1 - form.epsilon), form.max, np.inf, np.nan):
            yield from (round_to(np.full(expected.value.shape, sign * number), expected.dtype) for sign in (1, -1))
        for each in (expected, *expected.alternatives):
            for steps in (0.5, 0, -0.5, -1):
                distance = accuracy.bound(each) + steps * each.ulp
                yield from (round_to(each.value + sign * distance, expected.dtype) for sign in (1, -1))
    yield from (each.array for each in expected.alternatives)


def right_replies(solution, accuracy):
    """Replies that the comparator passes, as far from the exported one as can be found."""
    answer = solution.answer
    yield [*answer.assemble().values()]
    for source in filter(None, (answer, solution.flushed_answer)):
        for name in answer.outputs.keys() & source.outputs.keys():
            for tried in tries(source.outputs[name], accuracy):
                got = {each: output.array for each, output in answer.outputs.items()} | {name: np.array(tried)}
                found = compare(solution, [*answer.assemble(got.get).values()], accuracy)
                if found.kind == "value":
                    got[name][found.wrong[name]] = answer.outputs[name].array[found.wrong[name]]
                if not compare(solution, reply := [*answer.assemble(got.get).values()], accuracy).kind:
                    yield reply


def passes_by_config(config, expected, got):
    """onnx_test_runner's rule, as its source gives it."""
    if isinstance(expected, list):
        return all(passes_by_config(config, *pair) for pair in zip(expected, got, strict=True))
    if not is_float(expected.dtype) and expected.dtype.kind != "c":
        return np.array_equal(expected, got)
    settings = {key: float(value) for key, value in (line.split(":") for line in config.decode().splitlines())}
    assert all(value == 0 or value >= sys.float_info.min for value in settings.values())
    expected, got = (x.astype(np.complex128 if x.dtype.kind == "c" else np.float64) for x in (expected, got))
    allowed = settings["per_sample_tolerance"] + settings["relative_per_sample_tolerance"] * np.abs(expected)
    close = np.isfinite(expected) & np.isfinite(got) & (np.abs(got - expected) <= allowed)
    return np.all(close | (got == expected) | (np.isnan(got) & np.isnan(expected)))


def check_no_accusation(case, profile):
    case = under_profile(case, profile)
    files = tolerance_files(runner_tolerance(case, profile))
    exported = [*case.solution.answer.assemble().values()]
    with np.errstate(all="ignore"):
        for reply in right_replies(case.solution, profile.classes[case.solution.accuracy]):
            onnx_runner.Runner.assert_similar_outputs(exported, reply, **json.loads(files["data.json"]))
            assert passes_by_config(files["config.txt"], exported, reply)


@pytest.mark.parametrize("profile", ["default", "strict"])
@pytest.mark.parametrize("name", JUDGED)
def test_neither_runner_accuses_what_the_comparator_passes(chosen, name, profile):
    check_no_accusation(CaseMaker().make(chosen[name]), load_profile(profile))


@pytest.mark.parametrize("profile", ["fp16", "bf16", "tf32"])
def test_nor_under_a_profile_for_narrow_hardware(chosen, profile):
    for name in ("Exp-13/float32/ordinary", "LpPool-18/float32/runs=2/ordinary"):
        check_no_accusation(CaseMaker().make(chosen[name]), load_profile(profile))


def test_a_case_that_the_profile_does_not_demand_is_left_out(chosen, tmp_path):
    both = [chosen["Exp-13/float32/ordinary"], chosen["Neg-13/float32/specials"]]
    manifest = Manifest(suite="sha256:0", tier="standard", cases=2, layout="onnx")
    assert export(both, tmp_path, manifest, load_profile("fp16")) == {"it is advisory": 1}
    (file,) = tmp_path.glob("test_Exp*/data.json")
    assert 1e-3 < json.loads(file.read_text())["rtol"] < 5e-2


@pytest.mark.parametrize(
    ("name", "rtol", "atol"),
    [("Exp-13/float32/ordinary", 1e-5, 1e-7), ("Exp-13/float64/ordinary", 1e-13, 1e-15), (JUDGED[6], 0, 0)],
)
def test_a_tolerance_is_no_wider_than_it_need_be(chosen, name, rtol, atol):
    found = runner_tolerance(CaseMaker().make(chosen[name]), DEFAULT)
    assert found.rtol <= rtol
    assert found.atol <= atol


@pytest.mark.parametrize(("name", "words"), LEFT_OUT.items())
def test_a_case_that_they_cannot_judge_has_no_tolerance_and_says_why(chosen, tmp_path, name, words):
    with pytest.raises(NoTolerance, match=words):
        runner_tolerance(CaseMaker().make(chosen[name]), DEFAULT)
    export([chosen[name]], tmp_path, Manifest(suite="sha256:0", tier="standard", cases=1))
    folder = tmp_path / folder_name(chosen[name])
    assert {file.name for file in folder.iterdir()} == {"case.json", "model.onnx", "test_data_set_0"}
    assert words in json.loads((folder / "case.json").read_text())["needs_judge"]


def backend(factor):
    """onnx.reference, with its float32 results scaled."""

    def prepare(model, device):
        def run(inputs):
            feeds = dict(zip([each.name for each in model.graph.input], inputs, strict=True))
            with np.errstate(all="ignore"):
                outputs = ReferenceEvaluator(model).run(None, feeds)
                return [y * np.float32(factor) if getattr(y, "dtype", None) == np.float32 else y for y in outputs]

        return SimpleNamespace(run=run)

    return SimpleNamespace(prepare=prepare, supports_device=lambda device: device == "CPU")


@pytest.mark.slow
def test_the_manuals_recipe_runs_an_export_in_onnxs_runner(opconform, tmp_path, monkeypatch):
    external = "Sigmoid-13/float32/constant=X/spelling=external_data/ordinary"
    names = [*JUDGED, *LEFT_OUT, external]
    done = opconform("export", "onnx_cases", "--layout=onnx", *(f"--case={each}" for each in names))
    assert f"{len(JUDGED) + 1} cases written to onnx_cases\n3 left out, since it has right answers" in done.stdout
    assert "made with --layout onnx" in opconform("judge", "onnx_cases").stderr

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(onnx_runner, "load_model_tests", lambda kind: [])  # ONNX's own, which take seconds to make
    (recipe,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)

    def failures(factor):
        monkeypatch.setitem(sys.modules, "mine", backend(factor))
        exec(recipe, scope := {"__name__": "test_cases"})
        result = scope["runner"].test_suite.run(unittest.TestResult())
        assert (result.errors, result.testsRun - len(result.skipped)) == ([], len(JUDGED) + 1)
        return [test.id() for test, _ in result.failures]

    assert failures(1) == []
    assert any("test_Exp-13_float32_ordinary" in name for name in failures(1.0001))  # which ONNX's usual 0.1% passes


@pytest.mark.slow
def test_an_export_with_no_case_for_them_is_an_error(opconform, tmp_path):
    done = opconform("export", "cases", "--layout=onnx", "--case=Add-14/int8/extremes")
    assert (done.status, (tmp_path / "cases").exists()) == (2, False)
    assert "can judge none of these cases: 1 left out, since it is advisory" in done.stderr
