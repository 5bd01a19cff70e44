"""Initializers that are also inputs, external data, and graphs on which only a runtime should be able to stumble."""

import importlib.util
import json
import re
from dataclasses import replace

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.backends.external_data import DATA_FILE, MODEL_FILE, files_with_external_data
from opconform.cases.spellings import SPELLINGS as EVERY
from opconform.harness.boards.export import export, folder_name
from opconform.harness.boards.manifest import Manifest

from support.handled_cases import W, X, case_of, parsed, subtraction, verdicts

SPELLINGS = ("", "listed", "overridden", "external_data")
PLAIN = """
import os
from types import SimpleNamespace
from onnx.reference import ReferenceEvaluator

def prepare(model, device):
    evaluator = ReferenceEvaluator(model)
    return SimpleNamespace(run=lambda inputs: evaluator.run(None, dict(zip(evaluator.input_names, inputs))))
"""


def outcomes(label, cases):
    return [verdict.outcome for verdict in verdicts(label, cases)]


@pytest.mark.parametrize(
    ("label", "module", "lacking"),
    [
        ("onnxruntime", "onnxruntime", ()),
        ("reference", "onnx", ()),
        ("tvm-llvm", "tvm", ("overridden", "external_data")),
        ("openvino", "openvino", ("overridden",)),
        ("litert", "ai_edge_litert", ("overridden", "external_data")),
    ],
)
def test_a_built_in_backend_takes_what_its_runtime_has_a_route_for(label, module, lacking):
    if not importlib.util.find_spec(module):
        pytest.skip(f"{module} is not installed")
    odd = case_of(
        'g (float[3] "a_b", float[3] unused, float[3] "a.b") => (float[3] "/a/b.0:1", float[3] "a.b") {'
        ' "123" = Neg("a_b") "/a/b.0:1" = Sub("123", "a.b") }',
        {"a_b": X, "unused": X + 1, "a.b": W},
    )
    found = verdicts(label, [*map(subtraction, SPELLINGS), odd])
    wanted = ["not_run" if spelling in lacking else "pass" for spelling in SPELLINGS]
    assert [verdict.outcome for verdict in found] == [*wanted, "pass"], [verdict.message for verdict in found]


def test_onnxruntimes_c_api_takes_them_too():
    pytest.importorskip("onnxruntime")
    cases = []
    for case in map(subtraction, SPELLINGS):
        model = onnx.ModelProto.FromString(case.model)
        model.graph.node.append(onnx.helper.make_node("Constant", [], ["text"], value_string="a"))
        model.graph.output.append(onnx.helper.make_tensor_value_info("text", onnx.TensorProto.STRING, []))
        solvable = onnx.ModelProto.FromString(model.SerializeToString())
        if case.facts.spelling == "overridden":
            solvable.graph.ClearField("initializer")
        solved = case_of(solvable, {feed.name: feed.value for feed in case.solution.fed}, spelling=case.facts.spelling)
        cases.append(replace(solved, model=model.SerializeToString()))
    assert outcomes("onnxruntime", cases) == ["pass"] * 4


def test_a_plain_backend_gets_only_what_it_says_that_it_takes(write):
    cases = [*map(subtraction, SPELLINGS)]
    assert outcomes(write("old.py", PLAIN), cases) == ["pass", "pass", "not_run", "not_run"]
    able = write("new.py", PLAIN + "overrides_initializers, prepare_file = True, prepare\n")
    assert outcomes(able, cases) == ["pass"] * 4


RELEASED = """
import numpy as np
import onnx.inliner
from types import SimpleNamespace
from onnx.reference import ReferenceEvaluator
from opconform.backends import Adapter

def compiled(model):
    assert isinstance(model, onnx.ModelProto)
    assert not any(each.external_data for each in model.graph.initializer)
    constants = {each.name for each in model.graph.initializer}
    fed = [each for each in model.graph.input if each.name not in constants]
    evaluator = ReferenceEvaluator(onnx.inliner.inline_local_functions(model))

    def run(inputs):
        assert isinstance(inputs, list) and all(isinstance(x, np.ndarray) for x in inputs)
        types = [onnx.helper.tensor_dtype_to_np_dtype(each.type.tensor_type.elem_type) for each in fed]
        assert [x.dtype for x in inputs] == types
        return evaluator.run(None, {each.name: x for each, x in zip(fed, inputs)})

    return run
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "ending",
    [
        "def prepare(model, device):\n    return SimpleNamespace(run=compiled(model))",
        "class Mine(Adapter):\n    def compile(self, loaded):\n        return compiled(loaded)",
    ],
    ids=["prepare", "adapter"],
)
def test_a_backend_that_knows_of_no_spelling_gets_a_whole_model_and_no_initializer_as_a_feed(run, write, ending):
    """That is all that the first release's manual promised. Sub shows whether the feeds are in the graph's order."""
    done = run("--backend", write("old.py", RELEASED + ending), "--case=Sub-*/*spelling=*")
    found = {(re.search(r"spelling=(\w+)", v["id"])[1], v["outcome"]) for v in done.verdicts}
    assert found == {(each, "not_run" if each in ("overridden", "external_data") else "pass") for each in EVERY}
    assert done.status == 0


@pytest.mark.parametrize(
    ("line", "outcome", "message"),
    [
        ("raise OSError(path, sorted(os.listdir(os.path.dirname(path))))", "error", f"['{MODEL_FILE}', '{DATA_FILE}']"),
        ("os.kill(os.getpid(), 9)", "crash", "SIGKILL"),
    ],
)
def test_no_file_of_a_model_outlives_its_worker(write, tmp_path, monkeypatch, line, outcome, message):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    backend = write("mine.py", f"{PLAIN}\ndef prepare_file(path, device):\n    {line}\n")
    (verdict,) = verdicts(backend, [subtraction("external_data")])
    assert (verdict.outcome, message in verdict.message, str(scratch) in verdict.message) == (outcome, True, False)
    assert not any(scratch.iterdir())


def test_the_files_are_those_that_onnx_saves(tmp_path):
    model = onnx.ModelProto.FromString(subtraction("").model)
    branch = parsed("g () => (float[3] c) { c = Identity(inner) }").graph
    branch.initializer.append(numpy_helper.from_array(X, "inner"))
    model.graph.node.append(onnx.helper.make_node("Constant", [], ["k"], value=numpy_helper.from_array(np.array(True))))
    model.graph.node.append(onnx.helper.make_node("If", ["k"], ["z"], then_branch=branch, else_branch=branch))
    ours = files_with_external_data(model.SerializeToString())
    how = {"save_as_external_data": True, "location": DATA_FILE, "size_threshold": 0, "convert_attribute": True}
    onnx.save_model(model, tmp_path / MODEL_FILE, **how)
    assert ours == {name: (tmp_path / name).read_bytes() for name in (MODEL_FILE, DATA_FILE)}


def test_an_export_has_the_data_file_and_says_how_to_call(tmp_path, monkeypatch):
    monkeypatch.setattr("opconform.harness.boards.export.CaseMaker.make", lambda self, case: case)
    case = subtraction("external_data")
    export([replace(case, facts=replace(case.facts, runs=3))], tmp_path, Manifest(suite="", tier="", cases=1))
    folder = tmp_path / folder_name(case)
    description = json.loads((folder / "case.json").read_text())
    assert (description["spelling"], description["runs"]) == ("external_data", 3)
    assert (folder / DATA_FILE).read_bytes() == W.tobytes()
    assert numpy_helper.to_array(onnx.load(folder / MODEL_FILE).graph.initializer[0]).tolist() == W.tolist()
