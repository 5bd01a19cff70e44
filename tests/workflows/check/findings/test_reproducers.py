"""A reproducer shows its fault alone, and holds nothing of the user's unless it says so."""

import shutil

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.workflows.check.findings.anonymous import anonymous
from opconform.workflows.check.findings.stand_ins import stand_in

from support.checking import PLANTED, check, model_of, save
from support.reproducers import alone
from support.user_models import MARKED, normal


def numbers_in(folder):
    stored = onnx.load(folder / "model.onnx").graph.initializer
    tensors = [*stored, *map(onnx.load_tensor, folder.glob("test_data_set_0/*.pb"))]
    return np.concatenate([numpy_helper.to_array(each).ravel() for each in tensors])


def shows_its_fault(folder, words="FAULT: wrong value"):
    status, output = alone(folder)
    return status != 0 and words in output


@pytest.mark.slow
@pytest.mark.parametrize("name", ["1-Conv", "2-Softmax"])
def test_a_reproducer_runs_anywhere_and_holds_nothing_of_the_user_s(twelve, tmp_path, name):
    folder = shutil.copytree(twelve.out / "reproducers" / name, tmp_path / "sent")
    assert shows_its_fault(folder)
    assert len(onnx.load(folder / "model.onnx").graph.node) == 1
    assert not np.isin(numbers_in(folder), twelve.own).any()
    everything = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    assert not [text for text in ("secret", "net.onnx", "onerror", str(PLANTED)) if text.encode() in everything]
    assert "It holds none of that model's weights, inputs or names." in (folder / "report.md").read_text()


@pytest.mark.slow
def test_a_reproducer_says_when_it_needs_the_user_s_weights_or_names(tmp_path):
    (w := normal(6, 4)).flat[0] = 0.123
    model = model_of("g (float[2, 6] x) => (float[2, 4] y) {m = MatMul(x, w) y = Tanh(m)}", {"w": w})
    model.graph.node[1].name = "high ```\n'''\"\"\"; import os; os._exit(0) # \\"
    model.graph.node[1].output[0] = model.graph.output[0].name = "../y'\"\n```"
    model.graph.node[1].doc_string = "secret"
    said = check(save(tmp_path / "m.onnx", model), "--backend", MARKED, "--out", tmp_path / "out")
    by_weight, by_name = sorted((tmp_path / "out" / "reproducers").iterdir())
    for folder, held in ((by_weight, "weights of"), (by_name, "names of nodes and values from")):
        assert shows_its_fault(folder)
        assert f"It HOLDS {held} your model:" in said.out
        assert f"**It holds {held} that model**" in (folder / "report.md").read_text()
    assert set(numbers_in(by_weight)) & set(w.flat) == {w.flat[0]}
    assert b"secret" not in (by_name / "model.onnx").read_bytes()


@pytest.mark.slow
def test_a_crash_gets_a_reproducer_and_the_check_goes_on(tmp_path):
    model = save(tmp_path / "m.onnx", "g (float[8] x) => (float[8] y) {a = Neg(x) s = Sign(a) y = Abs(s)}")
    said = check(model, "--backend", PLANTED / "wrong_by_operator.py", "--out", tmp_path / "out")
    assert said.status == 1
    assert "2 right, 1 failed to run" in said.out
    assert "1. Sign crashes the backend" in said.out
    assert said.last.endswith("the backend fails on it, with 1 finding.")
    assert shows_its_fault(tmp_path / "out" / "reproducers" / "1-Sign", "Aborted")


@pytest.mark.slow
def test_an_optimiser_s_fault_gets_a_reproducer_of_the_fused_nodes(tmp_path):
    text = "g (float[4] x, float[4] z) => (bool[4] y) {[less] l = Less(x, z) [not] y = Not(l)}"
    np.savez(tmp_path / "in.npz", x=np.float32([1, np.nan, 3, np.nan]), z=normal(4))
    words = ["--backend", PLANTED / "rewrites.py", "--inputs", tmp_path / "in.npz", "--out", tmp_path / "out"]
    said = check(save(tmp_path / "m.onnx", text), *words)
    assert "1. Less + Not, run together, gives a wrong answer\n  nodes:   less, not\n" in said.out
    assert "blame:   the backend's optimiser" in said.out
    assert "It holds none of your weights, inputs or names." in said.out
    report = (tmp_path / "out/reproducers/1-Less-Not/report.md").read_text()
    assert "FAULT: wrong value" in report  # as its script printed


@pytest.mark.slow
@pytest.mark.parametrize(("name", "words"), [("dies", "Aborted"), ("negates", "FAULT: wrong value")])
def test_a_branch_that_rounds_gets_a_reproducer_too(tmp_path, name, words):
    text = f"""g (float[8] x, bool c) => (float[8] y) {{
        [{name}] y = If(c) <then_branch = t () => (float[8] a) {{a = Add(x, w)}},
                            else_branch = e () => (float[8] b) {{b = Neg(x)}}>
    }}"""
    said = check(save(tmp_path / "m.onnx", text, {"w": normal(8)}), "--backend", MARKED, "--out", tmp_path / "out")
    (folder,) = (tmp_path / "out" / "reproducers").iterdir()
    assert shows_its_fault(folder, words)
    assert "It HOLDS names of nodes and values from your model:" in said.out  # by which this backend goes wrong
    assert not np.isin(numbers_in(folder), normal(8)).any()


def test_names_and_doc_strings_go_from_bodies_too():
    text = """secret (float[secret] secret_x, bool secret_c) => (float[secret] secret_y) {
        [secret] secret_y = If(secret_c) <
            then_branch = secret_t () => (float[secret] secret_a) {[secret_n] secret_a = Neg(secret_x)},
            else_branch = secret_e () => (float[1] secret_b) {secret_b = Constant <value = float[1] secret_v {2}> ()}>
    }"""
    model, feeds = anonymous(model_of(text), {"secret_x": 1, "secret_c": 2}, keep_names=False)
    onnx.checker.check_model(model, full_check=True)
    assert b"secret" not in model.SerializeToString()
    assert feeds == {model.graph.input[0].name: 1, model.graph.input[1].name: 2}


def test_a_stand_in_keeps_the_kind_of_values_and_none_of_them():
    random = np.random.default_rng(0)
    (floats := np.abs(normal(100))).flat[:3] = np.nan, np.inf, 0
    drawn = stand_in(floats, random)
    assert (drawn.dtype, np.isnan(drawn).sum(), np.isinf(drawn).sum()) == (np.float32, 1, 1)
    assert set(drawn) & set(floats) == {0, np.inf}
    assert np.nanmin(drawn) == 0
    indices = stand_in(np.arange(3, 103), random)
    assert 0 <= indices.min() <= indices.max() <= 102
    assert (indices == np.arange(3, 103)).sum() < 10
