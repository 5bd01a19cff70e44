"""Maps through the commands: a user's backend, a board's folder, a reproducer, a user's spec and a checked model."""

import json
import shutil

import onnx
import pytest
from onnx import numpy_helper

from support.checking import call, check, save, verdicts_in
from support.reproducers import alone

ZIPPED = "ai.onnx.ml.ZipMap-1/seq(map(string:float32))/strings/ordinary"
FED = "ai.onnx.ml.DictVectorizer-1/map(string:float64)/words/ordinary"
BACKEND = """
from types import SimpleNamespace
import onnxruntime

takes_maps = {takes_maps}

def prepare(model, device):
    session = onnxruntime.InferenceSession(model.SerializeToString())
    def run(inputs):
        (maps,) = session.run(None, {{"X": inputs[0]}})
        return [[{each} for each in maps]]
    return SimpleNamespace(run=run)
"""
pytestmark = pytest.mark.slow


def test_a_backend_gets_maps_only_if_it_says_so(write, tmp_path):
    old, new = (write(f"{name}.py", BACKEND.format(takes_maps=name == "new", each="each")) for name in ("old", "new"))
    call("run", "--case", ZIPPED, "--backend", old, "--backend", new, "--results", results := tmp_path / "r.jsonl")
    assert [verdict["outcome"] for verdict in verdicts_in(results)] == ["not_run", "pass"]


def test_a_wrong_map_is_sampled_and_reproduced(write, tmp_path):
    sorting = "dict(zip(sorted(each), sorted(each.values())))"
    backend = write("work/sorting.py", BACKEND.format(takes_maps=True, each=sorting))
    call("run", "--case", ZIPPED, "--backend", backend, "--results", results := tmp_path / "r.jsonl")
    (verdict,) = verdicts_in(results)
    expected, actual = (verdict["sample"][role] for role in ("expected", "actual"))
    assert verdict["outcome"] == "fail"
    assert actual["Z[0]"]["wrong"]
    assert expected["Z[0].keys"] == actual["Z[0].keys"]
    assert expected["Z[0].keys"]["values"][:2] == ["''", "'10'"]

    call("repro", ZIPPED, "--backend", backend, "--out", out := tmp_path / "out")
    status, said = alone(out)
    assert status == 1
    assert "FAULT: wrong value in Z[" in said
    (copy,) = out.rglob("sorting.py")
    copy.write_text(BACKEND.format(takes_maps=True, each="each"))
    assert alone(out) == (0, "OK: the fault does not show\n")


def test_maps_are_exported_as_onnx_reads_them_and_judged(tmp_path):
    call("export", out := tmp_path / "out", "--case", ZIPPED, "--case", FED)
    fed, zipped = sorted(out.glob("*/test_data_set_0"))
    assert json.loads((fed.parent / "case.json").read_text())["inputs"][0]["type"] == "map(string:float64)"
    assert [*onnx.MapProto.FromString((fed / "input_0.pb").read_bytes()).string_keys][:2] == [b"dog", b"a"]
    maps = onnx.SequenceProto.FromString((zipped / "output_0.pb").read_bytes())
    x = numpy_helper.to_array(onnx.load_tensor(zipped / "input_0.pb"))
    assert [each[b"dog"] for each in numpy_helper.to_list(maps)] == x[:, 0].tolist()

    def outcome():
        (zipped / "actual_0.pb").write_bytes(maps.SerializeToString())
        call("judge", out, "--results", results := tmp_path / "r.jsonl")
        first, second = verdicts_in(results)
        results.unlink()
        return first["outcome"], second["outcome"], second.get("message", "")

    shutil.copy(fed / "output_0.pb", fed / "actual_0.pb")
    assert outcome() == ("pass", "pass", "")
    maps.map_values[4].string_keys[0] = b"other"
    assert outcome() == ("pass", "fail", "wrong keys: '' is missing, and 'other' is not expected in Z[4]")
    del maps.map_values[4].string_keys[0]
    assert outcome() == ("pass", "error", "actual_0.pb is truncated, or holds no map: it has 6 keys and 7 values")


def test_a_model_from_maps_to_maps_is_checked(tmp_path):
    model = onnx.parser.parse_model("""
        <ir_version: 8, opset_import: ["" : 17, "ai.onnx.ml" : 1]>
        g (map(string, float[]) x) => (seq(map(int64, float[])) z) {
          row = ai.onnx.ml.DictVectorizer <string_vocabulary = ["b", "a", "c"]> (x)
          z = ai.onnx.ml.ZipMap <classlabels_int64s = [5, 4, 6]> (row)
        }""")
    said = check(save(tmp_path / "maps.onnx", model), "--backend", "onnxruntime")
    assert said.status == 0
    assert said.last.endswith("every node was judged."), said
