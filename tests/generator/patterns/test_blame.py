"""A pattern that fails is blamed on the optimiser or on a kernel."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


def test_blame_tells_the_optimiser_from_a_kernel(run, planted):
    done = run("--backend", planted("rewrites"), "--case=pattern.not_less-*", "--case=pattern.not_greater-*")
    failed = [v for v in done.required if v["outcome"] != "pass"]
    assert {(v["pattern"], v["blame"]) for v in failed} == {("not_less", "optimizer"), ("not_greater", "kernel")}
    rewritten = [v for v in failed if v["pattern"] == "not_less"]
    assert {v["values"] for v in rewritten} == {"nan", "specials"}
    assert all(v["optimized_ops"] == ["GreaterOrEqual"] and "int" not in v["types"]["T"] for v in rewritten)
    assert "blame:  a kernel" in done.stdout


def test_blame_uses_the_runs_own_verdict_without_the_optimiser(run, planted, write, tmp_path):
    counting = write("counting.py", Path(planted("rewrites")).read_text() + 'open("starts", "a").write("x")\n')
    cases = ["--case=pattern.not_less-17/float32/nan", "--case=pattern.not_greater-17/float32/specials"]
    done = run(f"--backend={counting}:optimize=off", f"--backend={counting}", *cases)
    blamed = {(v["pattern"], v["blame"]) for v in done.verdicts if v["backend"] == str(counting)}
    assert blamed == {("not_less", "optimizer"), ("not_greater", "kernel")}
    assert (tmp_path / "starts").read_text() == "xx"


def test_the_default_backends_take_patterns_through_both_of_tvms_pipelines(run):
    done = run("--case=pattern.reciprocal_times-17/int32/ordinary.defined", "--case=Neg-13/float32/ordinary")
    assert {(v["backend"], v["outcome"], v.get("blame")) for v in done.verdicts if "pattern" in v} == {
        ("onnxruntime", "fail", "optimizer"),
        ("reference", "pass", None),
        ("tvm-llvm", "pass", None),
        ("tvm-llvm:optimize=on", "pass", None),
    }
    assert [v["backend"] for v in done.verdicts if "pattern" not in v] == ["onnxruntime", "reference", "tvm-llvm"]
    assert done.status == 0
