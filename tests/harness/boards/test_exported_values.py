"""ONNX reads back the sequences, optionals, strings and packed tensors that `export` writes."""

import json

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.cases.types import type_of_proto

from support.solutions import solved

EXPORTED = [
    "SequenceInsert-11/seq(float32),int64/mixed_ranks/ordinary",
    "SequenceInsert-11/seq(float32),int64/into_empty/runtime=position/ordinary",
    "SequenceInsert-11/seq(string),int64/specials",
    "SequenceErase-11/seq(float32),int64/to_empty/ordinary",
    "SequenceAt-11/seq(complex64),int64/specials",
    "SplitToSequence-24/bfloat16,int64/specials",
    "ConcatFromSequence-11/seq(string)/specials",
    "Optional-15/float32/empty/ordinary",
    "Optional-15/seq(float32)/of_empty_sequence/ordinary",
    "Optional-15/seq(float32)/empty/ordinary",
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


def check_entries(entries, declared, values):
    """What `case.json` says of the inputs or the outputs."""
    for entry, info, value in zip(entries, declared, values, strict=True):
        kind = type_of_proto(info.type)
        assert (entry["name"], entry["type"], entry["dtype"]) == (info.name, str(kind), kind.tensor.dtype)
        assert entry.get("shape") == ([*value.shape] if isinstance(value, np.ndarray) else None)
        assert entry.get("shapes") == ([[*x.shape] for x in value] if isinstance(value, list) else None)
        is_numbers = info.type.HasField("tensor_type") and value.dtype != object
        assert entry.get("bytes") == (len(numpy_helper.from_array(value).raw_data) if is_numbers else None)


@pytest.mark.slow
def test_onnx_reads_back_what_export_writes(opconform, cases, tmp_path):
    assert opconform("export", "out", *(f"--case={each}" for each in EXPORTED)).status == 0
    folders = {json.loads((each / "case.json").read_text())["id"]: each for each in (tmp_path / "out").iterdir()}
    assert sorted(folders) == sorted(EXPORTED)
    for case_id, folder in folders.items():
        solution = solved(*cases(cases=[case_id]))
        model, data = onnx.load(folder / "model.onnx"), folder / "test_data_set_0"
        onnx.checker.check_model(model, full_check=True)
        assert contents(loaded(data, "input", model.graph.input)) == contents(solution.feeds), case_id
        answer = solution.answer.assemble().values()
        assert contents(loaded(data, "output", model.graph.output)) == contents(answer), case_id
        described = json.loads((folder / "case.json").read_text())
        check_entries(described["inputs"], model.graph.input, solution.feeds)
        check_entries(described["outputs"], model.graph.output, answer)
