"""Reading a model as it comes, and refusing a file that cannot be checked."""

import os

import numpy as np
import onnx
import pytest
from onnx import helper

from opconform.common.errors import UserError
from opconform.workflows.check.intake import model_file
from opconform.workflows.check.intake.listing import model_files
from opconform.workflows.check.intake.model import load_model

from support.checking import RELU, model_of, save

W = np.arange(240, dtype=np.float32).reshape(3, 80)
PRODUCT = "g (float[2, 3] x) => (float[2, 80] y) {y = MatMul(x, w)}"


def refusal(file):
    with pytest.raises(UserError) as caught:
        load_model(file)
    message = str(caught.value)
    assert message.startswith(f"{file}: ")
    assert message.isprintable()
    return message.removeprefix(f"{file}: ")


@pytest.fixture
def external(tmp_path):
    return save(tmp_path / "models" / "m.onnx", PRODUCT, {"w": W}, data="m.data")


def relocate(file, **entries):
    model = onnx.load(file, load_external_data=False)
    for entry in model.graph.initializer[0].external_data:
        entry.value = entries.get(entry.key, entry.value)
    file.write_bytes(model.SerializeToString())


def test_external_data_is_read_and_is_embedded_for_the_backend(external):
    model = load_model(external)
    assert np.array_equal(model.weights["w"], W)
    (sent,) = onnx.ModelProto.FromString(model.serialized()).graph.initializer
    assert sent.raw_data == W.tobytes()


def test_a_shape_and_a_constant_may_be_external_too(tmp_path):
    model = model_of("g (float[6] x) => (float[?, ?] y) {r = Reshape(x, s) y = Add(r, c)}", {"s": np.array([2, 3])})
    model.graph.node.insert(0, helper.make_node("Constant", [], ["c"], value=onnx.numpy_helper.from_array(W[0, :3])))
    loaded = load_model(save(tmp_path / "m.onnx", model, data="m.data"))
    assert onnx.numpy_helper.to_array(loaded.nodes[0].attribute[0].t).tolist() == [0, 1, 2]
    assert [each.dim_value for each in loaded.inferred({}).output[0].type.tensor_type.shape.dim] == [2, 3]


def test_a_model_too_large_to_embed_goes_by_its_path(external, monkeypatch):
    monkeypatch.setattr("opconform.workflows.check.intake.model.MOST_PROTOBUF_BYTES", W.nbytes)
    assert load_model(external).serialized().path == str(external)


def test_a_model_and_its_data_may_be_links_into_one_folder_as_in_a_hub_s_cache(external, tmp_path):
    (snapshot := tmp_path / "snapshot").mkdir()
    for name in ("m.onnx", "m.data"):
        (snapshot / name).symlink_to((external.parent / name).rename(external.parent / f"blob-{name[2:]}"))
    assert np.array_equal(load_model(snapshot / "m.onnx").weights["w"], W)


@pytest.mark.parametrize("name", ["a b é.onnx", "model.json", "model.textproto", "model", os.fsdecode(b"\xff.onnx")])
def test_a_file_may_have_any_name(tmp_path, name):
    (tmp_path / name).write_bytes(model_of(RELU).SerializeToString())
    assert [node.name for node in load_model(tmp_path / name).nodes] == ["relu"]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"location": "gone.data"}, "is missing"),
        ({"location": "../secret"}, "leads outside the model's folder"),
        ({"location": "sub/../../secret"}, "leads outside the model's folder"),
        ({"location": "link"}, "is a link that leads outside the model's folder"),
        ({"location": "up/secret"}, "is a link that leads outside the model's folder"),
        ({"location": "/secret"}, "is an absolute path"),
        ({"location": "C:\\secret"}, "is an absolute path"),
        ({"location": ""}, "names no file"),
        ({"offset": "8"}, "is too short"),
        ({"offset": "x"}, "not a whole number"),
        ({"length": "8"}, "its shape needs 960"),
    ],
)
def test_external_data_has_to_be_whole_and_inside_the_folder(external, tmp_path, entries, cause):
    (tmp_path / "secret").write_bytes(W.tobytes())
    (external.parent / "link").symlink_to(tmp_path / "secret")
    (external.parent / "up").symlink_to(tmp_path)
    relocate(external, **entries)
    assert cause in (message := refusal(external))
    assert "the tensor 'w'" in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"<!DOCTYPE html><html>Not found</html>", "it is not an ONNX model"),
        (b"PK\x03\x04" + bytes(40), "it is not an ONNX model"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "git lfs pull"),
        (model_of(PRODUCT, {"w": W}).SerializeToString()[:300], "truncated"),
        (model_of(RELU).SerializeToString().replace(b"relu", b"\xffelu"), "invalid UTF-8"),
    ],
)
def test_a_file_that_is_no_model_is_refused(tmp_path, content, cause):
    (tmp_path / "m.onnx").write_bytes(content)
    assert cause in refusal(tmp_path / "m.onnx")


def test_a_missing_file_and_a_pipe_are_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert refusal(tmp_path / "pipe") == "it is not a file"
    assert refusal(tmp_path / "gone") == "there is no such file"


@pytest.mark.parametrize(
    ("nodes", "opset", "cause"),
    [
        ("y = Relu(nowhere)", 17, "ONNX's checker rejects it.*nowhere"),
        ("y = Relux(x)", 17, "ONNX's checker rejects it.*Relux"),
        ("y = Not(x)", 17, "ONNX's checker rejects it.*Not"),
        ("y = Relu(x)", 6, "it is of opset 6, and the lowest is 7"),
        ("y = Relu(x)", 99, "it is of opset 99"),
        (
            "s = Constant <value_ints = [100000, 100000, 2]> () e = Expand(x, s) y = Relu(x)",
            17,
            "'e' has the shape .* 20,000,000,000 elements, and the limit is 4,294,967,296",
        ),
    ],
)
def test_an_invalid_or_vast_model_is_refused(tmp_path, nodes, opset, cause):
    with pytest.raises(UserError, match=cause):
        load_model(save(tmp_path / "m.onnx", f"g (float[2] x) => (float[2] y) {{{nodes}}}", opset=opset))


def calls(depth):
    """Functions that each call the next twice, and so stand for 2**depth nodes."""
    head = '<domain: "local", opset_import: ["" : 17, "local" : 1]>'
    functions = (f"{head} F{n} (p) => (q) {{t = local.F{n + 1}(p) q = local.F{n + 1}(t)}}" for n in range(depth))
    last = f"{head} F{depth} (p) => (q) {{[neg] q = Neg(p)}}"
    return "\n".join(["g (float[2] x) => (float[2] y) {[call] y = local.F0(x)}", *functions, last])


def test_a_node_in_a_function_is_named_after_its_calls(tmp_path):
    model = load_model(save(tmp_path / "m.onnx", calls(1)))
    assert [(node.name, node.op_type) for node in model.nodes] == [("call/t/neg", "Neg"), ("call/q/neg", "Neg")]


def test_the_limit_on_nodes_counts_each_call_of_a_function(tmp_path):
    message = refusal(save(tmp_path / "m.onnx", calls(40)))
    assert message == f"it has {2**40:,} nodes, and the limit is {model_file.MOST_NODES:,}"


def test_a_stale_declared_shape_is_noted_and_not_refused(tmp_path):
    model = load_model(save(tmp_path / "m.onnx", "g (float[2] x) => (float[5] y) {y = Relu(x)}"))
    assert "(2) vs (5)" in model.flaw


def test_a_folder_gives_its_models_at_any_depth_and_each_once(tmp_path):
    names = ["a.onnx", "b/model.ONNX", "._a.onnx", ".cache/c.onnx", "a.onnx.data"]
    first, second, *_ = (save(tmp_path / name, RELU) for name in names)
    assert model_files([tmp_path, first]) == [first, second]
    (tmp_path / "none").mkdir()
    with pytest.raises(UserError, match=r"holds no \.onnx file"):
        model_files([tmp_path / "none"])
