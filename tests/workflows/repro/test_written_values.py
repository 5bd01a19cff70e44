"""An export and a reproducer name each value as the model does, and hold it as the kind that it is."""

import json
import runpy
import shutil
from types import SimpleNamespace

import numpy as np
import onnx
import pytest

from opconform.backends.worker.wire import pack, unpack
from opconform.cases.map_protos import message_for
from opconform.cases.spellings import SPELLINGS
from opconform.cases.types import type_of_proto
from opconform.harness import runner
from opconform.harness.boards.export import DATA, export, folder_name, write_actual
from opconform.harness.boards.judge import Board
from opconform.harness.boards.manifest import Manifest
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.origin import Origin
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.workflows.repro.under_test import Failure
from opconform.workflows.repro.write.folder import fill
from opconform.workflows.repro.write.report import Reproducer, report_text
from opconform.workflows.repro.write.routes import Route

MANIFEST, BOARD = Manifest(suite="sha256:0", tier="standard", cases=1), BackendInfo("acme", "1", "M7")
UNDER_TEST = SimpleNamespace(
    profile=load_profile("default"),
    limits=WorkerLimits(),
    backend=SimpleNamespace(name="acme", options={}, info=BOARD, identity=BOARD),
)
SPELLED = [
    *(f"Sub-*/spelling={spelling}/*" for spelling in SPELLINGS),
    *(f"{op}-*/spelling=exporter_names/*" for op in ("SequenceInsert", "TopK", "QuantizeLinear", "Optional")),
]


def reproducer(case, got, folder):
    """Writes the folder for a backend that returned `got`. Gives the script's functions, and the report."""
    failure, route = Failure(case, Verdict(case, "acme", "fail", "compare", got=pack(got))), Route("direct", "")
    fill(folder, failure, route, UNDER_TEST)
    report = report_text(failure, Reproducer(failure, route, None, ""), UNDER_TEST, folder, "")
    return runpy.run_path(str(folder / "repro.py")), report


def names_in(folder, role, declared):
    files = sorted((folder / DATA).glob(f"{role}_*.pb"))
    messages = [message_for(type_of_proto(each.type)) for each in declared]
    return [message.FromString(file.read_bytes()).name for message, file in zip(messages, files, strict=True)]


@pytest.mark.parametrize("pattern", SPELLED)
def test_every_written_name_is_the_models(cases, tmp_path, pattern):
    case = CaseMaker().make(cases(cases=[pattern])[0])
    model, right = onnx.ModelProto.FromString(case.model), [*case.solution.answer.assemble().values()]
    script, report = reproducer(case, right, written := tmp_path / "repro")
    fed, outputs = script["fed"](model), model.graph.output
    export([case], tmp_path / "out", MANIFEST)
    exported = tmp_path / "out" / folder_name(case)
    described = json.loads((exported / "case.json").read_text())
    for role, declared in (("input", fed), ("output", outputs)):
        names = [each.name for each in declared]
        assert [entry["name"] for entry in described[f"{role}s"]] == names
        assert names_in(exported, role, declared) == names_in(written, role, declared) == names
    assert names_in(written, "actual", outputs) == [each.name for each in outputs]
    assert all(f"\n{each.name}: " in report or f"\n{each.name}[0]: " in report for each in outputs)
    assert script["judge"](model, right, script["read"]("output", outputs)) is None

    for file in (written / DATA).glob("actual_*"):
        shutil.copy(file, exported / DATA)
    board = Board(tmp_path / "out", MANIFEST, BOARD)
    assert board.check(Origin({}, digest=lambda: MANIFEST.suite), [case]) == []
    assert runner.run([case], board, UNDER_TEST.profile)[0].outcome == "pass"


def test_a_report_says_what_the_names_of_its_message_stand_for(cases, tmp_path):
    case = CaseMaker().make(cases(cases=["Neg-*/spelling=colliding_names/*"])[0])
    _, report = reproducer(case, case.solution.feeds, tmp_path)
    assert "\nIn that message, `X` stands for `a.b`, `Y` stands for `a_b`.\n\n" in report
    assert "\na.b: float32" in report


def test_other_runners_get_a_sequence_under_any_name(cases, tmp_path):
    spelled = cases(cases=["SequenceLength-*/spelling=exporter_names/*"])
    assert not export(spelled, tmp_path, MANIFEST.model_copy(update={"layout": "onnx"}))
    assert len([*tmp_path.glob("test_*/data.json")]) == len(spelled) > 0


X = np.float32([1, 2])
RETURNED = {  # each with the message that holds it, and a field which that has
    "tensor": (X, onnx.TensorProto, "raw_data"),
    "sequence": ([X], onnx.SequenceProto, "tensor_values"),
    "empty sequence": ([], onnx.SequenceProto, "elem_type"),
    "empty optional": (None, onnx.OptionalProto, "elem_type"),
    "map": ({"a": X[0]}, onnx.MapProto, "string_keys"),
    "empty map": ({}, onnx.MapProto, "key_type"),
    "maps": ([{1: X[0]}], onnx.SequenceProto, "map_values"),
}
OF_NO_TYPE = ["text", [[X]], [X, None], [X, {1: X[0]}], {2**70: X[0]}]


@pytest.mark.parametrize(
    "pattern",
    [
        "Neg-13/float32/ordinary",
        "SequenceConstruct-11/float32/ordinary",
        "Optional-15/float32/ordinary",
        "Optional-15/float32/empty/ordinary",
        "Optional-15/seq(float32)/ordinary",
        "*ZipMap-1/*/ordinary",
    ],
)
def test_an_output_of_any_kind_is_written_as_that_kind(cases, tmp_path, pattern):
    case = CaseMaker().make(cases(cases=[pattern])[0])
    model, kind = onnx.ModelProto.FromString(case.model), case.solution.output_type(*case.output_names)
    script, _ = reproducer(case, [*(value for value, _, _ in RETURNED.values()), *OF_NO_TYPE], tmp_path)
    for name, (value, message, field) in RETURNED.items():
        write_actual(case, got := unpack(pack([value])), tmp_path / name)
        data = (tmp_path / name / DATA / "actual_0.pb").read_bytes()
        if kind.is_optional and value is not None:
            optional = onnx.OptionalProto.FromString(data)
            data = getattr(optional, f"{optional.DataType.Name(optional.elem_type).lower()}_value").SerializeToString()
        assert getattr(message.FromString(data), field), name
        objection = script["judge"](model, [value], script["read"]("output", model.graph.output))
        found = compare(case.solution, got, UNDER_TEST.profile.classes["exact"])
        assert (objection.kind if objection else None) == found.kind, name
    for value in OF_NO_TYPE:
        write_actual(case, unpack(pack([value])), tmp_path / "none")
        assert not (tmp_path / "none" / DATA / "actual_0.pb").exists(), value
