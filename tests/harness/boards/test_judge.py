"""Hardware with no Python: export, run elsewhere, and judge what comes back."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.backends import packing
from opconform.claims.claim import load_claim
from opconform.common.errors import UserError
from opconform.harness import runner
from opconform.harness.boards.export import DATA, export, folder_name
from opconform.harness.boards.judge import Board
from opconform.harness.boards.manifest import Manifest, manifest_of
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.origin import Origin
from opconform.harness.verdicts.verdict import Standing
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker

from support.synthetic_runs import call

MANIFEST = Manifest(suite="sha256:0", tier="standard", cases=1)
BOARD = BackendInfo("board", "1", "M7")
NEG = "Neg-13/float32/ordinary"
ON_THE_BOARD = [
    *(f"Neg-13/{each}" for each in ("float32/ordinary", "float32/specials", "int32/ordinary", "float64/ordinary")),
    *("Neg-13/float32/X:2x0x3/ordinary", "Abs-13/float32/ordinary", "Abs-13/float32/specials"),
]


@pytest.mark.slow
def test_a_board_gets_the_results_of_an_ordinary_run(opconform, run, planted, write, tmp_path):
    chosen = [f"--case={each}" for each in ON_THE_BOARD]
    assert opconform("export", "out", *chosen).status == 0
    untouched = opconform("judge", "out", results=True)
    assert (untouched.status, untouched.outcomes()) == (1, {"error"})
    assert "no case in out has an output" in untouched.stdout

    subprocess.run([sys.executable, "-I", "-S", planted("board"), tmp_path / "out"], check=True)
    done = opconform("judge", "out", "--backend=acme", "--backend-version=2.1", "--device=M7", results=True)
    assert done.status == 1
    assert {v["id"]: v["outcome"] for v in done.verdicts} == dict.fromkeys(ON_THE_BOARD, "pass") | {
        "Neg-13/float64/ordinary": "unsupported",
        "Abs-13/float32/specials": "fail",
    }
    assert "X = -0.0, expected 0.0, got -0.0" in done.stdout
    assert ["acme", "2.1", "5", "1", "1"] in [line.split()[:5] for line in done.stdout.splitlines()]
    assert done.provenance["backends"] == [{"name": "acme", "version": "2.1", "device": "M7", "board": True}]
    (wrong,) = (tmp_path / "out").glob("Abs-13_float32_specials_*")
    assert f"see: the export's folder {wrong.name}\n" in call(tmp_path, "triage", "results.jsonl").stdout

    ordinary = run("--backend=reference", *chosen)
    for key in ordinary.provenance.keys() - {"started", "backends"}:
        assert done.provenance[key] == ordinary.provenance[key]
    for theirs, ours in zip(done.verdicts, ordinary.verdicts, strict=True):
        assert theirs["digest"] == ours["digest"]
        assert theirs["outcome"] != "pass" or theirs | {"backend": "reference"} == ours

    known = write(
        "known.yaml",
        """
        backend: acme
        faults:
          - name: abs-keeps-minus-zero
            where: [{op: [Abs], values: [specials]}]
            outcome: fail
            versions: any
            does: It returns -0 for -0.
            standard: The absolute value has no sign.
        """,
    )
    assert opconform("judge", "out", "--backend=acme", f"--expectations={known}").status == 0


@pytest.mark.slow
def test_a_claim_makes_a_boards_refusal_a_failure(opconform, write, tmp_path):
    claim = write("claim.yaml", "operators: {Not: {opsets: 13}}")
    assert opconform("export", "out", "--claim=claim.yaml", "--case=Not-*").status == 0
    first, *rest = sorted((tmp_path / "out").glob(f"*/{DATA}"))
    (first / "outcome.txt").write_text("unsupported")
    for data in rest:
        shutil.copy(data / "output_0.pb", data / "actual_0.pb")
    done = opconform("judge", "out", results=True)
    assert (done.status, done.outcomes()) == (1, {"pass", "unsupported"})
    assert {v["claimed"] for v in done.verdicts} == {True}
    assert "claim" in done.provenance
    claim.write_text("operators: {Not: {opsets: 14}}")
    with pytest.raises(UserError, match="is not the claim that"):
        Board(tmp_path, manifest_of(tmp_path / "out"), BOARD).check(Origin({}, claim=load_claim(claim)), [])


def verdicts_on(folder, cases):
    board = Board(folder, manifest_of(folder), BOARD)
    assert board.check(Origin({}, digest=lambda: MANIFEST.suite), cases) == []
    return runner.run([*map(CaseMaker().make, cases)], board, load_profile("default"))


@pytest.fixture
def exported(cases, tmp_path):
    """One case, and a function that judges its folder as it then is."""

    def call(name):
        (case,) = (each for each in cases(cases=[name]) if each.id == name)
        export([case], tmp_path, MANIFEST)
        return tmp_path / folder_name(case) / DATA, lambda: verdicts_on(tmp_path, [case])[0]

    return call


def proto(x):
    return numpy_helper.from_array(x).SerializeToString()


def elsewhere(y):
    tensor = onnx.TensorProto(dims=y.shape, data_type=1, data_location=onnx.TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value="output_0.pb")
    return tensor.SerializeToString()


def typed(y, shape):
    return onnx.TensorProto(dims=shape, data_type=1, float_data=y.ravel()).SerializeToString()


@pytest.mark.parametrize(
    ("files", "outcome", "words"),
    [
        (lambda y: {"actual_0.pb": proto(y)}, "pass", ""),
        (lambda y: {"actual_0.pb": typed(y, y.shape)}, "pass", ""),
        (lambda y: {"actual_0.bin": y.tobytes(), "actual_0.txt": b"float32 23 29\r\n"}, "pass", ""),
        (lambda y: {"actual_0.pb": proto(-y), "output_0.pb": proto(-y)}, "fail", "wrong value at 667 of 667"),
        (lambda y: {"actual_0.bin": y.byteswap().tobytes(), "actual_0.txt": b"float32 23 29"}, "fail", "wrong value"),
        (lambda y: {"actual_0.bin": y.tobytes(), "actual_0.txt": b"float32 29 23"}, "fail", "wrong shape"),
        (lambda y: {"actual_0.bin": y.tobytes(), "actual_0.txt": b"int32 23 29"}, "fail", "wrong dtype"),
        (lambda y: {"actual_0.pb": proto(y), "actual_1.pb": proto(y)}, "fail", "expected 1, got 2"),
        (lambda y: {}, "error", "there is no actual_0.pb or actual_0.bin"),
        (lambda y: {"actual_0.pb": b""}, "error", "actual_0.pb is empty"),
        (lambda y: {"actual_0.pb": proto(y)[:-1]}, "error", "actual_0.pb is truncated"),
        (lambda y: {"actual_0.pb": b"\xff" * 9}, "error", "is no TensorProto"),
        (lambda y: {"actual_0.pb": typed(y, (-1, 29))}, "error", "no valid dtype and shape"),
        (lambda y: {"actual_0.pb": elsewhere(y)}, "error", "keeps its values in another file"),
        (lambda y: {"actual_0.bin": y.tobytes()}, "error", "actual_0.txt is missing"),
        (lambda y: {"actual_0.bin": b"", "actual_0.txt": b"float32 23 29"}, "error", "actual_0.bin is empty"),
        (lambda y: {"actual_0.bin": bytes(9), "actual_0.txt": b"float32 23 29"}, "error", "truncated: it has 9 bytes"),
        (lambda y: {"actual_0.bin": bytes(9), "actual_0.txt": b"float32 2"}, "error", "too long"),
        (lambda y: {"actual_0.bin": bytes(4), "actual_0.txt": b"real 1"}, "error", "write a numeric dtype"),
        (lambda y: {"actual_0.pb": proto(y), "actual_0.bin": y.tobytes()}, "error", "one is stale"),
        (lambda y: {"actual_0.pb": proto(y), "outcome.txt": b"crash: hard fault\n"}, "crash", "hard fault"),
        (lambda y: {"outcome.txt": b"error at compile: no memory"}, "error", "no memory"),
        (lambda y: {"outcome.txt": b"pass"}, "error", "outcome.txt says 'pass'"),
    ],
)
def test_what_comes_back_is_a_verdict_with_its_cause(exported, files, outcome, words):
    data, judged = exported(NEG)
    for name, content in files(-numpy_helper.to_array(onnx.load_tensor(data / "input_0.pb"))).items():
        (data / name).write_bytes(content)
    verdict = judged()
    assert verdict.outcome == outcome
    assert words in verdict.message


@pytest.mark.parametrize(
    ("files", "outcome", "is_excusable"),
    [
        ({"outcome.txt": b"unsupported: old firmware", "actual_0.pb": None}, "error", False),
        ({"outcome.txt": b"not_run", "actual_0.bin": b""}, "error", False),
        ({"outcome.txt": b"crash", "actual_0.pb": None}, "crash", False),
        ({"outcome.txt": b"error: no memory", "actual_0.pb": None}, "error", False),
        ({"actual_0.pb": None, "actual_0.bin": b""}, "error", False),
        ({"actual_0.pb": None, "actual_0.txt": b"float32 23 29"}, "error", False),
        ({"outcome.txt": b"crash", "actual_0.pb": None, "actual_0.bin": b""}, "error", False),
        ({"outcome.txt": b"crash", "actual_0.pb": b"\x08"}, "crash", True),  # it died while writing
    ],
)
def test_nothing_excuses_files_that_contradict_each_other(exported, files, outcome, is_excusable):
    """None stands for the right output."""
    data, judged = exported(NEG)
    for name, content in files.items():
        (data / name).write_bytes((data / "output_0.pb").read_bytes() if content is None else content)
    verdict = replace(judged(), standing=Standing(expectation="known", claimed=False, waiver="waived"))
    assert (verdict.outcome, "stale" in verdict.message) == (outcome, not is_excusable)
    assert verdict.is_unexpected != is_excusable


@pytest.mark.parametrize(
    "name", ["actual_0.pb", "actual_0.bin", "actual_0.txt", "outcome.txt", "../case.json", "input_0.pb"]
)
def test_a_file_that_is_far_too_large_is_not_read(exported, name):
    data, judged = exported(NEG)
    if name in ("actual_0.bin", "actual_0.txt"):
        (data / "actual_0.bin").write_bytes(bytes(4))
        (data / "actual_0.txt").write_text("float32")
    with (data / name).open("ab") as file:
        file.truncate(2**40)  # sparse, and more than any memory holds
    if name in ("../case.json", "input_0.pb"):
        with pytest.raises(UserError, match=r"case\.json is far too large|input_0\.pb is not what this suite makes"):
            judged()
    else:
        assert judged().message.startswith(f"{name} is far too large: it has 1,099,511,627,776 bytes")


@pytest.mark.parametrize("name", ["../model.onnx", "../case.json", "input_0.pb", "output_0.pb"])
def test_an_export_replaces_no_file_that_it_did_not_write(exported, tmp_path_factory, name):
    data, _ = exported(NEG)
    whole = (file := data / name).read_bytes()
    file.write_bytes(whole[:9])  # as an interrupted export leaves it
    exported(NEG)
    assert file.read_bytes() == whole

    file.write_text("my notes")
    with pytest.raises(UserError, match="is not what this export writes there"):
        exported(NEG)
    assert file.read_text() == "my notes"

    file.unlink()
    (elsewhere := tmp_path_factory.mktemp("mine") / "empty").touch()
    file.symlink_to(elsewhere)
    with pytest.raises(UserError, match="is not what this export writes there"):
        exported(NEG)
    assert elsewhere.read_bytes() == b""


@pytest.mark.parametrize(
    "pattern", ["Identity-*/seq(*", "Identity-*/optional(*", "Identity-*/string/*", "Neg-*:2x0x3*"]
)
def test_no_beginning_of_a_right_output_passes(cases, exported, pattern):
    data, judged = exported(cases(cases=[pattern])[0].id)
    whole = (data / "output_0.pb").read_bytes()
    (data / "actual_0.pb").write_bytes(whole)
    assert judged().outcome == "pass"
    for length in {0, 1, 2, 3, 4, 6, len(whole) // 2 + 1, len(whole) - 1} - {len(whole)}:
        (data / "actual_0.pb").write_bytes(whole[:length])
        assert judged().outcome in ("error", "fail"), length


@pytest.mark.parametrize("dtype", ["bfloat16", "int4", "bool", "complex64"])
def test_raw_bytes_are_laid_out_as_in_onnx(cases, exported, dtype):
    data, judged = exported(cases(cases=[f"Identity-*/{dtype}/ordinary"])[0].id)
    tensor = onnx.load_tensor(data / "input_0.pb")
    assert (data / "input_0.pb").read_bytes().endswith(packing.to_bytes(numpy_helper.to_array(tensor)))
    (data / "actual_0.bin").write_bytes(tensor.raw_data)
    (data / "actual_0.txt").write_text(" ".join([dtype, *map(str, tensor.dims)]))
    assert judged().outcome == "pass"


def test_the_real_bound_judges(exported):
    data, judged = exported("Exp-13/float32/ordinary")
    y = np.exp(numpy_helper.to_array(onnx.load_tensor(data / "input_0.pb")).astype(np.float64)).astype(np.float32)
    for got, outcome in ((np.nextafter(y, np.float32(0)), "pass"), (y * np.float32(1.0001), "fail")):
        (data / "actual_0.pb").write_bytes(proto(got))
        assert judged().outcome == outcome


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("../model.onnx", lambda data: data.replace(b"Neg", b"Abs"), "model.onnx is not what this suite makes"),
        ("input_0.pb", lambda data: data[:-4] + bytes(4), "input_0.pb is not what this suite makes"),
        ("../case.json", lambda data: data.replace(b'"digest": "', b'"digest": "0'), "case.json is not what"),
        ("../case.json", lambda data: data.replace(b'"format": 1', b'"format": 2'), "this file has format 2"),
        ("../case.json", lambda data: data.replace(b'"cases": 1', b'"cases": []'), "case.json: export.cases: Input"),
    ],
)
def test_an_export_that_is_not_this_suites_is_refused(exported, name, change, words):
    data, judged = exported(NEG)
    (data / name).write_bytes(change((data / name).read_bytes()))
    with pytest.raises(UserError, match=words):
        judged()


def test_a_lost_case_is_a_verdict_and_lost_inputs_are_no_matter(cases, tmp_path):
    three = cases(cases=["Neg-13/float32"])[:3]
    export(three, tmp_path, MANIFEST.model_copy(update={"cases": 3}))
    kept, damaged, lost = (tmp_path / folder_name(case) for case in three)
    for folder in (kept, damaged):
        (folder / DATA / "output_0.pb").rename(folder / DATA / "actual_0.pb")
        (folder / DATA / "input_0.pb").unlink()
    (damaged / "case.json").write_text('{"form')
    shutil.rmtree(lost)
    assert [(v.outcome, v.message) for v in verdicts_on(tmp_path, three)] == [
        ("pass", ""),
        ("error", "case.json is missing or damaged"),
        ("error", f"the folder {lost.name} is missing"),
    ]


def test_exports_and_old_answers_are_never_mixed(cases, exported, tmp_path):
    data, _ = exported(NEG)
    with pytest.raises(UserError, match="holds another export"):
        export([], tmp_path, Manifest(suite="sha256:0", tier="smoke", cases=1))
    (data / "outcome.txt").write_text("crash")
    with pytest.raises(UserError, match="holds a board's outputs"):
        exported(NEG)
    facts = json.loads((data.parent / "case.json").read_text())
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "case.json").write_text(json.dumps(facts | {"export": facts["export"] | {"tier": "full"}}))
    with pytest.raises(UserError, match="are of different exports"):
        manifest_of(tmp_path)


@pytest.mark.slow
def test_an_export_of_an_earlier_suite_is_judged_on_the_cases_that_both_have(opconform, planted, tmp_path):
    kept, changed, added, wrong = NEG, "Neg-13/int32/ordinary", "Abs-13/float32/ordinary", "Abs-13/float32/specials"
    assert opconform("export", "out", *(f"--case={each}" for each in (kept, changed, added, wrong))).status == 0
    subprocess.run([sys.executable, "-I", "-S", planted("board"), tmp_path / "out"], check=True)
    folders = {}
    for file in (tmp_path / "out").glob("*/case.json"):
        facts = json.loads(file.read_text())
        facts["export"] |= {"suite": "sha256:earlier", "cases": 3}
        file.write_text(json.dumps(facts | ({"digest": "earlier"} if facts["id"] == changed else {})))
        folders[facts["id"]] = file.parent
    shutil.rmtree(folders[added])

    done = opconform("judge", "out", results=True)
    outcomes = {kept: "pass", changed: "not_run", added: "not_run", wrong: "fail"}
    assert {v["id"]: v["outcome"] for v in done.verdicts} == outcomes
    assert "It lacks 2 of today's cases, which are not_run, and 1 of its own have changed or gone" in done.stdout

    shutil.rmtree(folders[wrong])  # a folder that was lost is not taken for a new case
    assert {v["id"]: v["outcome"] for v in opconform("judge", "out", results=True).verdicts}[wrong] == "error"
