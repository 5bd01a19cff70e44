"""ONNX-to-ONNX optimisers as backends, and what onnxruntime says of its own optimiser."""

import os
import tempfile
from importlib.metadata import version
from importlib.util import find_spec

import numpy as np
import onnx
import pytest

from opconform.backends import registry
from opconform.backends.adapter import Rounds

ONE_CASE = "--case=Neg-13/float32/ordinary"
NEEDLESS = "g (float[2] x) => (float[2] y) { t = Identity(x) y = Neg(t) }"
REAL = [
    pytest.param(name, marks=pytest.mark.skipif(not find_spec(name), reason="run `make optimizers`"))
    for name in ("onnxoptimizer", "onnxscript", "onnxslim")
]


def compiled(name, text, **options):
    adapter = registry.create(name, options)
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {text}')
    return adapter, adapter.compile(adapter.load(model))


@pytest.fixture
def verdict(run, planted):
    def call(options, case=ONE_CASE):
        (only,) = run(f"--backend={planted('optimizer')}:{options}", case).verdicts
        return only

    return call


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    ["first=sound,second=sound", "first=lists_initializer", "second=needs_missing_kernel", "first=wrong,optimize=off"],
)
def test_a_sound_rewrite_passes(verdict, options):
    assert verdict(options)["outcome"] == "pass"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("first=undefined_input", "InvalidRewrite: onnx.checker rejects the rewritten model"),
        ("first=ill_typed", "InvalidRewrite: onnx.checker rejects the rewritten model"),
        ("first=renames_output", "the outputs were (Y: float) and are now (Z: float)"),
        ("first=widens_output", "the outputs were (Y: float) and are now (Y: double)"),
        ("first=adds_input", "the inputs were (X: float) and are now (X: float, extra: float)"),
        ("first=raises", "KeyError: 'planted'"),
        ("second=undefined_input", "SecondRewriteFailed: InvalidRewrite: onnx.checker rejects"),
        ("second=raises", "SecondRewriteFailed: KeyError: 'planted'"),
    ],
)
def test_an_invalid_rewrite_is_an_error_that_says_why(verdict, options, words):
    found = verdict(options)
    assert (found["outcome"], found["stage"]) == ("error", "load")
    assert words in found["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("first=wrong", "wrong value"),
        ("second=wrong", "after a second rewrite"),
        ("first=wrong,second=wrong", "after one rewrite"),
        ("first=wrong,second=needs_missing_kernel", "wrong value"),
    ],
)
def test_a_changed_answer_fails_in_either_round(verdict, options, words):
    found = verdict(options)
    assert found["outcome"] == "fail"
    assert words in found["message"]


@pytest.mark.slow
@pytest.mark.parametrize(("options", "dtype"), [("first=needs_missing_kernel", "float32"), ("first=sound", "bfloat16")])
def test_a_kernel_that_onnxruntime_lacks_is_not_the_optimisers_fault(verdict, options, dtype):
    found = verdict(options, f"--case=Neg-13/{dtype}/ordinary")
    assert found["outcome"] == "not_run"
    assert "onnxruntime declines" in found["message"]


@pytest.mark.parametrize("name", REAL)
@pytest.mark.parametrize(("optimize", "left"), [("on", ["Neg"]), ("off", None)])
def test_a_real_optimiser_rewrites_unless_it_is_off(name, optimize, left):
    adapter, run = compiled(name, NEEDLESS, optimize=optimize)
    returned = run([np.float32([1, -2])])
    rounds = returned.outputs.values() if isinstance(returned, Rounds) else [returned]
    assert {tuple(y) for (y,) in rounds} == {(-1, 2)}
    assert (adapter.optimized_ops, adapter.version) == (left, version(name))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["onnxoptimizer", "onnxscript", "onnxslim"])
def test_a_missing_optimiser_says_what_to_install(run, write, name):
    hiding = write(f"hidden/{name}.py", f"raise ModuleNotFoundError('No module named {name}')")
    done = run("--backend", name, ONE_CASE, env={"PYTHONPATH": str(hiding.parent)})
    assert done.status == 2
    assert f"pip install {name}" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("name", ["onnxruntime", *REAL])
def test_onnxruntime_keeps_no_telemetry(run, tmp_path, monkeypatch, name):
    """With telemetry on, it stores a device's id and a queue of events in the user's cache."""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    home = tmp_path / "home"
    home.mkdir()
    done = run("--backend", name, ONE_CASE, env={"HOME": str(home), "XDG_CACHE_HOME": str(home)})
    assert done.outcomes() == {"pass"}
    assert list(home.rglob("*onnxruntime*")) == []


@pytest.mark.parametrize(
    ("text", "optimize", "left"),
    [
        (NEEDLESS, "on", ["Neg"]),
        (NEEDLESS, "off", None),
        ("g (float[2] x) => (float[2] y) { y = Neg(x) }", "on", None),
        ("g (float[2,2] x) => (float[2,2] y) { t = Gemm(x, x) y = Relu(t) }", "on", ["com.microsoft.FusedGemm"]),
    ],
)
def test_onnxruntime_says_quietly_what_its_optimiser_left(text, optimize, left, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    adapter, _ = compiled("onnxruntime", text, optimize=optimize)
    assert adapter.optimized_ops == left
    assert (list(tmp_path.iterdir()), capfd.readouterr().err) == ([], "")


def test_a_graph_that_cannot_be_saved_still_runs(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "memfd_create")
    assert compiled("onnxruntime", NEEDLESS)[0].optimized_ops == ["Neg"]
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    adapter, run = compiled("onnxruntime", NEEDLESS)
    assert adapter.optimized_ops is None
    assert run([np.float32([1, -2])])[0].tolist() == [-1, 2]
