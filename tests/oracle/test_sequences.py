"""Sequences, optionals, strings and packed tensors from end to end: how they are judged, built and exported."""

import json

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.oracle.model import build_model
from opconform.oracle.rows import make_trial

THREE_TENSORS = "SequenceConstruct-11/float32/ordinary"  # each 3 by 5
NO_TENSORS = "SequenceEmpty-11/seq(float32)/ordinary"
HOLDS_A_TENSOR = "Optional-15/float32/ordinary"
HOLDS_NO_TENSORS = "Optional-15/seq(float32)/of_empty_sequence/ordinary"
HOLDS_NOTHING = "Optional-15/seq(float32)/empty/ordinary"

REJECTED = {
    THREE_TENSORS: {
        "drops_last": "wrong length: expected a sequence of 3, got 2",
        "repeats_last": "wrong length: expected a sequence of 3, got 4",
        "reverses": "wrong value at 15 of 15 elements in output_sequence[0]",
        "changes_one_element": "wrong value at 1 of 15 elements in output_sequence[2]",
        "widens_last": "wrong dtype: expected float32, got float64 in output_sequence[2]",
        "flattens_last": "wrong shape: expected [3, 5], got [15] in output_sequence[2]",
        "nests_last": "wrong kind of output: expected a tensor, got a sequence in output_sequence[2]",
        "loses_last": "wrong kind of output: expected a tensor, got an empty optional in output_sequence[2]",
        "stacks": "wrong kind of output: expected a sequence, got a tensor",
        "gives_none": "wrong kind of output: expected a sequence, got an empty optional",
    },
    NO_TENSORS: {
        "gives_none": "wrong kind of output: expected a sequence, got an empty optional",
        "gives_empty_tensor": "wrong kind of output: expected a sequence, got a tensor",
    },
    HOLDS_A_TENSOR: {
        "gives_none": "wrong kind of output: expected a tensor, got an empty optional",
        "wraps": "wrong kind of output: expected a tensor, got a sequence",
    },
    HOLDS_NO_TENSORS: {"gives_none": "wrong kind of output: expected a sequence, got an empty optional"},
    HOLDS_NOTHING: {
        "gives_empty_sequence": "wrong kind of output: expected an empty optional, got a sequence",
        "gives_empty_tensor": "wrong kind of output: expected an empty optional, got a tensor",
        "wraps": "wrong kind of output: expected an empty optional, got a sequence",
    },
}


@pytest.fixture
def damaged(run, planted):
    def call(damages, ids):
        backends = [f"--backend={planted('damages_containers')}:damage={damage}" for damage in damages]
        return run(*backends, *(f"--case={each}" for each in ids))

    return call


def test_the_undamaged_backend_passes(damaged):
    done = damaged(["none"], REJECTED)
    assert (done.status, {v["id"]: v["outcome"] for v in done.required}) == (0, dict.fromkeys(REJECTED, "pass"))


@pytest.mark.parametrize("case", REJECTED)
def test_each_wrong_sequence_or_optional_fails_with_its_cause(damaged, case):
    done = damaged(REJECTED[case], [case])
    assert (done.status, done.outcomes()) == (1, {"fail"})
    assert {v["backend"].rpartition("=")[2]: v["message"] for v in done.required} == REJECTED[case]
    assert all(message in done.stdout for message in REJECTED[case].values())


@pytest.fixture
def solution_of(cases):
    def call(case_id):
        (case,) = cases(cases=[case_id])
        return case, make_trial(case.model_def, case.values)

    return call


@pytest.mark.parametrize(
    ("case_id", "ops", "fed_shapes"),
    [
        ("SequenceLength-11/seq(float32)/built/ordinary", ["SequenceConstruct"], [[2, 3], [], [0]]),
        ("SequenceLength-11/seq(float32)/built_empty/ordinary", ["SequenceEmpty"], []),
        ("OptionalHasElement-15/optional(float32)/built/ordinary", ["Optional"], [[3]]),
        ("OptionalHasElement-15/optional(seq(float32))/built/ordinary", ["SequenceConstruct", "Optional"], [[3]] * 3),
        ("OptionalHasElement-15/optional(seq(int64))/built_empty/ordinary", ["Optional"], []),
    ],
)
def test_a_built_input_is_fed_as_tensors(solution_of, case_id, ops, fed_shapes):
    case, trial = solution_of(case_id)
    graph, own = build_model(trial).graph, case_id.partition("-")[0]
    assert [node.op_type for node in graph.node] == [*ops, own]
    assert case.ops == [own, *ops]
    assert [[d.dim_value for d in value.type.tensor_type.shape.dim] for value in graph.input] == fed_shapes
    assert [list(x.shape) for x in trial.feeds] == fed_shapes


EXPORTED = [
    "SequenceInsert-11/seq(float32),int64/mixed_ranks/ordinary",
    "SequenceInsert-11/seq(float32),int64/into_empty/runtime=position/ordinary",
    "SequenceInsert-11/seq(string),int64/specials",
    "SequenceErase-11/seq(float32),int64/to_empty/ordinary",
    "SequenceAt-11/seq(complex64),int64/specials",
    "SplitToSequence-24/bfloat16,int64/specials",
    "ConcatFromSequence-11/seq(string)/specials",
    "Optional-15/float32/empty/ordinary",
    HOLDS_NO_TENSORS,
    HOLDS_NOTHING,
    "OptionalHasElement-15/optional(int8)/empty/ordinary",
    "OptionalHasElement-15/optional(seq(int8))/empty/ordinary",
    "OptionalGetElement-15/optional(string)/special_values/specials",
    "OptionalGetElement-15/optional(seq(float32))/unlike_tensors/ordinary",
    # 15 elements fill no whole number of bytes.
    *(f"Optional-28/{dtype}/ordinary" for dtype in ("int4", "uint2", "float4e2m1", "float6e2m3", "float8e8m0")),
    *(f"OptionalGetElement-28/optional(seq({dtype}))/ordinary" for dtype in ("uint4", "int2", "float6e3m2")),
]

LOADERS = {
    "tensor_type": (onnx.TensorProto, numpy_helper.to_array),
    "sequence_type": (onnx.SequenceProto, numpy_helper.to_list),
    "optional_type": (onnx.OptionalProto, numpy_helper.to_optional),
}


def loaded(folder, role, declared):
    """As ONNX's test runner reads them: the model's declaration says what each file holds."""
    assert len([*folder.glob(f"{role}_*.pb")]) == len(declared)
    for position, value in enumerate(declared):
        message, load = LOADERS[value.type.WhichOneof("value")]
        proto = message.FromString((folder / f"{role}_{position}.pb").read_bytes())
        assert proto.name == value.name
        yield load(proto)


def contents(value):
    """Equal only for the same kind of value with the same dtypes, shapes and bits."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tolist() if value.dtype == object else value.tobytes()
    return None if value is None else [*map(contents, value)]


def test_onnx_reads_back_what_export_writes(opconform, solution_of, tmp_path):
    assert opconform("export", "out", *(f"--case={each}" for each in EXPORTED)).status == 0
    folders = {json.loads((each / "case.json").read_text())["id"]: each for each in (tmp_path / "out").iterdir()}
    assert sorted(folders) == sorted(EXPORTED)
    for case_id, folder in folders.items():
        _, trial = solution_of(case_id)
        model, data = onnx.load(folder / "model.onnx"), folder / "test_data_set_0"
        onnx.checker.check_model(model, full_check=True)
        assert contents(loaded(data, "input", model.graph.input)) == contents(trial.feeds), case_id
        answer = trial.answer.assemble().values()
        assert contents(loaded(data, "output", model.graph.output)) == contents(answer), case_id
