"""What holds for each of the default backends, on its real runtime."""

import re

import pytest

from opconform.backends import registry

pytestmark = pytest.mark.slow
CPU = ("onnxruntime", "reference", "tvm-llvm")


@pytest.mark.parametrize("backend", CPU)
def test_every_dtype_reaches_the_runtime_and_comes_back_unchanged(run, backend):
    done = run("--backend", backend, "--dtype=ordinary", "--case=Concat-13/*/specials", "--opset=13")
    baseline = [v for v in done.verdicts if v["id"].count("/") == 2]
    assert len(baseline) == 12
    assert {v["outcome"] for v in baseline} == {"pass"}


@pytest.mark.parametrize("backend", CPU)
def test_each_refusal_in_a_table_is_drawn_by_its_example(run, backend):
    refusals = [refusal for refusal in registry.builtin_adapter(backend).refusals if refusal.message]
    assert all(refusal.example for refusal in refusals)
    if refusals:
        verdicts = {}
        for tier in ("standard", "full"):
            if missing := [f"--case={refusal.example}" for refusal in refusals if refusal.example not in verdicts]:
                verdicts |= {v["id"]: v for v in run("--backend", backend, "--tier", tier, *missing).verdicts}
        for refusal in refusals:
            assert verdicts[refusal.example]["outcome"] == "unsupported", refusal
            assert re.search(refusal.message, verdicts[refusal.example]["message"]), refusal


def test_a_model_is_compiled_once_for_all_its_inputs(run):
    done = run("--backend=onnxruntime", "--case=Neg-13/float64")
    assert len(done.verdicts) > 5
    assert re.search(r"compilations\n.* 1\n", done.stdout)
