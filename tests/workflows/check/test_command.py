"""`opconform check` as users call it."""

from types import SimpleNamespace

import numpy as np
import pytest

from support.checking import PLANTED, RELU, call, check, model_of, save, verdicts_in
from support.user_models import MARKED, normal

pytestmark = pytest.mark.slow


def odd_names():
    model = model_of("g (float[2] x) => (float[2] y) {t = Neg(x) u = Abs(t) y = Relu(u)}")
    first, second, _ = model.graph.node
    first.output[0] = second.input[0] = "/a/b:0 é\n"
    second.name = "y"  # by which the third, which has no name, goes too
    return model


def before_plain_initializers():
    model = model_of("g (float[2] x, float[2] w) => (float[2] y) {y = Add(x, w)}", {"w": normal(2)}, opset=8)
    model.ir_version = 3
    return model


# Each with the names of its nodes.
MODELS = {
    "external": (model_of("g (float[N, 8] x) => (float[N, 80] y) {y = MatMul(x, w)}", {"w": normal(8, 80)}), ["y"]),
    "functions": (
        model_of("""g (float[3] x) => (float[3] y) {[a] t = local.F <k = 2.0> (x) [b] y = local.F <k = 3.0> (t)}
            <domain: "local", opset_import: ["" : 17]>
            F <k> (p) => (q) {c = Constant <value_float: float = @k> () q = Mul(p, c)}"""),
        ["a/c", "a/q", "b/c", "b/q"],
    ),
    "loop": (
        model_of("""g (float[4] x, int64 n) => (float[4] y) {
            y = Loop(n, , x) <body = b (int64 i, bool go, float[4] v) => (bool on, float[4] w) {
                on = Identity(go) w = Neg(v)
            }>}"""),
        ["y", "on", "w"],
    ),
    "odd": (odd_names(), ["/a/b:0 é\n", "y"]),
    "opset 7": (
        model_of(
            """g (float[1, 3, 4, 4] x) => (float[1, 2, 8, 8] y) {
                c = Conv(x, k) y = Upsample <scales = [1.0, 1.0, 2.0, 2.0]> (c)}""",
            {"k": normal(2, 3, 1, 1)},
            opset=7,
        ),
        ["c", "y"],
    ),
    "ir 3": (before_plain_initializers(), ["y"]),
    "quantised": (
        model_of(
            """g (float[B, 16] x) => (float[B, 8] y) {
                q, s, z = DynamicQuantizeLinear(x) m = MatMulInteger(q, w, z) f = Cast <to = 1> (m) y = Mul(f, s)}""",
            {"w": (normal(16, 8) * 15).astype(np.int8)},
        ),
        ["q", "m", "f", "y"],
    ),
    "sizes": (
        model_of(
            """g (int64[batch, seq] ids) => (float[batch, seq] y) {
                e = Gather(table, ids) s = Shape(ids) y = Reshape(e, s)}""",
            {"table": normal(9, 1)},
        ),
        ["e", "s", "y"],
    ),
    "sequence": (model_of("g (seq(float[3]) x, int64 i) => (float[3] y) {y = SequenceAt(x, i)}"), ["y"]),
}


@pytest.fixture(scope="module")
def zoo(tmp_path_factory):
    root = tmp_path_factory.mktemp("zoo")
    for name, (model, _) in MODELS.items():
        save(root / "models" / f"{name}.onnx", model, data="weights" if name == "external" else None)
    words = ["--backend", "onnxruntime", "--dim", "seq=5", "--results", root / "r.jsonl", "--out", root / "out"]
    return SimpleNamespace(root=root, said=check(root / "models", *words), verdicts=verdicts_in(root / "r.jsonl"))


@pytest.mark.parametrize("name", MODELS)
def test_a_model_is_taken_as_it_comes_and_every_node_is_judged(zoo, name):
    assert (zoo.said.status, zoo.said.err) == (0, "")
    closing = next(line for line in zoo.said.out.splitlines() if line.startswith(f"{zoo.root}/models/{name}.onnx "))
    assert closing.endswith("with these inputs: every node was judged.")
    own = [each for each in zoo.verdicts if f"/model={name.split()[0]}" in each["id"]]
    assert {(each["level"], each["outcome"]) for each in own} == {("required", "pass")}
    assert {each["nodes"][0] for each in own if len(each["nodes"]) == 1} == set(MODELS[name][1])


def test_several_models_get_an_index_of_their_pages(zoo):
    index = (zoo.root / "out" / "index.html").read_text()
    pages = sorted((zoo.root / "out" / "pages").iterdir())
    assert len(pages) == len(MODELS)
    assert all(f'href="pages/{page.name}"' in index for page in pages)
    assert str(zoo.root) not in index + (zoo.root / "r.jsonl").read_text()


def test_the_results_are_ordinary_but_certify_nothing(tmp_path):
    text = "g (float[8] x) => (float[8] y) {[first] r = Relu(x) [last] y = Tanh(r)}"
    good, bad = tmp_path / "good.jsonl", tmp_path / "bad.jsonl"
    backend = tmp_path / "mine.py"
    for results, source, status in ((good, "honest", 0), (bad, "scaled", 1)):
        backend.write_text(f"import sys\nsys.path.append({str(PLANTED)!r})\nfrom {source} import prepare\n")
        assert check(save(tmp_path / "m.onnx", text), "--backend", backend, "--results", results).status == status
    assert {each["nodes"][0] for each in verdicts_in(bad) if each.get("unexpected")} == {"first", "last"}
    assert call("report", bad, "--out", tmp_path / "site").status == 0
    triaged, changed = call("triage", bad), call("diff", good, bad)
    assert "node=last" in triaged.out
    assert changed.status == 1
    assert "Tanh" in changed.out
    (claim := tmp_path / "claim.yaml").write_text("format: 1\noperators: {Relu: {dtypes: float32, opsets: 17}}")
    said = call("certify", claim, "--from", good, "--out", tmp_path / "package")
    assert said.status == 2
    assert "no certificate, since the run was filtered, by model" in said.err
    assert not (tmp_path / "package").exists()


def test_a_node_without_a_reference_is_named_and_the_check_goes_on(opconform, tmp_path):
    text = "g (float[4] x) => (float[4] y) {[theirs] t = com.microsoft.SampleOp(x) [after] y = Neg(t)}"
    done = opconform("check", save(tmp_path / "m.onnx", text), "--backend", "onnxruntime", results=True)
    assert done.status == 0
    assert done.stdout.endswith("as far as it was judged. 1 of 2 nodes was not judged.\n")
    alone = {each["nodes"][0]: each["outcome"] for each in done.verdicts if len(each["nodes"]) == 1}
    assert alone == {"theirs": "not_run", "after": "pass"}


def test_a_model_that_the_backend_refuses_does_not_run(tmp_path):
    said = check(save(tmp_path / "m.onnx", RELU.replace("[relu]", "[refused]")), "--backend", MARKED)
    assert said.status == 1
    assert "the backend refuses it" in said.last
    assert "Refused alone: 1 node (Relu)" in said.out


def test_a_refusal_inside_the_claim_is_one_finding(tmp_path):
    (claim := tmp_path / "c.yaml").write_text("format: 1\noperators: [Neg, Floor]")
    model = save(tmp_path / "m.onnx", "g (float[2] x) => (float[2] y) {n = Neg(x) [refused] y = Floor(n)}")
    said = check(model, "--backend", MARKED, "--claim", claim)
    assert said.status == 1
    assert "1. Floor is refused, although the claim includes it" in said.out
    assert "the backend refuses it, with 1 finding." in said.last


def test_the_user_s_own_expectations_excuse_a_fault_and_what_follows_from_it(tmp_path):
    fault = "{name: high, outcome: fail, versions: any, where: {op: Softmax}, does: It is high., standard: It is not.}"
    (known := tmp_path / "known.yaml").write_text(f"format: 1\nbackend: {MARKED}\nfaults: [{fault}]")
    model = save(tmp_path / "m.onnx", "g (float[8] x) => (float[8] y) {[high] s = Softmax(x) y = Neg(s)}")
    said = check(model, "--backend", MARKED, "--expectations", known)
    assert said.status == 0
    assert "excused: high: It is high." in said.out
    assert said.last.endswith("which your --expectations excuse.")


def test_a_fault_that_only_the_whole_model_shows_is_called_so(tmp_path):
    text = "fails (float[2] x) => (float[2] y) {a = Relu(x) y = Neg(a)}"
    said = check(save(tmp_path / "m.onnx", text), "--backend", MARKED)
    assert said.status == 1
    assert "1. The whole model raises an error" in said.out


def test_bad_input_is_one_line_and_the_status_2(opconform, tmp_path):
    (tmp_path / "m.onnx").write_text("<html>")
    done = opconform("check", "m.onnx", "--backend", "onnxruntime", "--out", "out", results=True)
    assert (done.status, done.output) == (2, "error: m.onnx: it is not an ONNX model\n")
    assert [file.name for file in tmp_path.iterdir()] == ["m.onnx"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "give --backend B"),
        (["--claim", "c.yaml", "--out", "out"], "--out needs --backend"),
        (["--claim", "gone.yaml"], "gone.yaml"),
        (["--claim", "."], "holds no certificate.json"),
        (["--backend", "onnxruntime", "--dim", "N=2"], "--dim: "),
        (["--backend", "onnxruntime", "--inputs", "c.yaml"], "not a whole .npz file"),
        (["--backend", "onnxruntime", "--out", "."], "index.html was changed, or is not from this command"),
        (["--backend", "onnxruntime", "--out", "m.onnx"], "m.onnx"),
        (["--backend", "onnxruntime", "--results", "m.onnx"], "m.onnx"),
        (["--backend", "onnxruntim"], "onnxruntime"),
    ],
)
def test_a_wrong_call_names_its_cause_and_changes_no_file(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "m.onnx", RELU)
    (tmp_path / "c.yaml").write_text("format: 1\noperators: [Relu]")
    (tmp_path / "index.html").write_text("mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    said = check("m.onnx", *words)
    assert (said.status, said.out) == (2, "")
    assert cause in said.err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_bad_file_among_several_is_named_and_the_others_are_checked(tmp_path):
    save(tmp_path / "good.onnx", RELU)
    (tmp_path / "bad.onnx").write_text("<html>")
    (tmp_path / "c.yaml").write_text("format: 1\noperators: [Relu]")
    said = check(tmp_path, "--claim", tmp_path / "c.yaml")
    assert said.status == 2
    assert "bad.onnx: it is not an ONNX model" in said.err
    assert "good.onnx: inside the claim" in said.out
