"""ReverseSequence: https://onnx.ai/onnx/operators/onnx__ReverseSequence.html

Generated from specs/indexing/ReverseSequence.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

REVERSESEQUENCE_10 = Operator(
    "ReverseSequence",
    10,
    family="indexing",
    opsets=(10, 27),
    accuracy="copy",
    inputs={"input": "T", "sequence_lens": "int64"},
    outputs={"Y": "T"},
    reference="indexing.reverse_sequence",
    types=["T"],
    attributes={"batch_axis": "int", "time_axis": "int"},
    defaults={"batch_axis": 1, "time_axis": 0},
)


@pytest.mark.parametrize("case", REVERSESEQUENCE_10.scenario(input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", sequence_lens=[6, 1, 4, 3, 1], values=["ordinary"]),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(6, 5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(10, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", input=(8, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], runs=2, values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", constant=["sequence_lens"], values=["ordinary", "specials"]),
    model("float32", constant=["input", "sequence_lens"], values=["ordinary", "specials"]),
    model("int32", constant=["input", "sequence_lens"], values=["ordinary", "specials"]),
    model("string", constant=["input", "sequence_lens"], values=["ordinary"]),
    model("float32", opset=11, values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float16", constant=["input"], values=["ordinary"]),
    model("float32", constant=["sequence_lens"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["sequence_lens"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["sequence_lens"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["sequence_lens"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["sequence_lens"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["sequence_lens"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", values=["invalid"], last_element={"sequence_lens": 7}, broken_rule="a sequence fits the time axis", output_ranks={"Y": 3}),
    model("float32", values=["invalid"], last_element={"sequence_lens": -1}, broken_rule="a sequence fits the time axis", output_ranks={"Y": 3}),
    model("float32", values=["invalid"], last_element={"sequence_lens": 1099511627776}, broken_rule="a sequence fits the time axis", output_ranks={"Y": 3}),
    model("float32", sequence_lens=[6, 1, 4, 3], values=["invalid"], broken_rule="there is one length for each sequence", output_ranks={"Y": 3}),
    model("float32", time_axis=1, values=["invalid"], broken_rule="the first two axes are batch and time", output_ranks={"Y": 3}),
), ids=str)
def test_reversesequence_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_10.scenario("axes", input=(4, 4, 3), sequence_lens=[4, 1, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", batch_axis=0, time_axis=1, values=["ordinary"]),
    model("float32", batch_axis=1, time_axis=0, values=["ordinary"]),
    model("float32", batch_axis=0, time_axis=0, values=["invalid"], broken_rule="the first two axes are batch and time", output_ranks={"Y": 3}),
), ids=str)
def test_reversesequence_10_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_10.scenario("batch_first", input=(5, 6, 19), sequence_lens=[6, 1, 4, 3, 2], batch_axis=0, time_axis=1, runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
), ids=str)
def test_reversesequence_10_batch_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_10.scenario("lengths", input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[6, 6, 6, 6, 6], values=["ordinary"]),
    model("float32", sequence_lens=[1, 1, 1, 1, 1], values=["ordinary"]),
    model("float32", sequence_lens=[0, 5, 0, 2, 0], values=["ordinary"]),
    model("float32", sequence_lens=[0, 0, 0, 0, 0], values=["ordinary"]),
), ids=str)
def test_reversesequence_10_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_10.scenario("shapes", input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", input=(3, 2), sequence_lens=[3, 2], values=["ordinary"]),
    model("float32", input=(1, 1), sequence_lens=[1], values=["ordinary"]),
    model("float32", input=(1031, 2), sequence_lens=[1031, 517], values=["ordinary"]),
    model("float32", input=(3, 2, 1, 2, 3, 2), sequence_lens=[2, 3], values=["ordinary"]),
    model("float32", input=(3, 2, 0), sequence_lens=[2, 3], values=["ordinary"]),
    model("float32", input=(3, 0, 2), sequence_lens=[], values=["ordinary"]),
    model("float32", input=(0, 2, 3), sequence_lens=[0, 0], values=["ordinary"]),
), ids=str)
def test_reversesequence_10_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_10.scenario("real_sizes", input=(131, 9, 67), sequence_lens=[131, 1, 64, 65, 130, 2, 129, 100, 67], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_reversesequence_10_real_sizes(backend, case):
    backend.check(case)


REVERSESEQUENCE_28 = Operator(
    "ReverseSequence",
    28,
    family="indexing",
    opsets=(28, 29),
    accuracy="copy",
    inputs={"input": "T", "sequence_lens": "int64"},
    outputs={"Y": "T"},
    reference="indexing.reverse_sequence",
    types=["T"],
    attributes={"batch_axis": "int", "time_axis": "int"},
    defaults={"batch_axis": 1, "time_axis": 0},
)


@pytest.mark.parametrize("case", REVERSESEQUENCE_28.scenario(input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("float32", sequence_lens=[6, 1, 4, 3, 1], values=["ordinary"]),
    model("float64", values=["ordinary", "specials", "subnormals"]),
    model("float16", values=["ordinary", "specials", "subnormals"]),
    model("bfloat16", values=["ordinary", "specials", "subnormals"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", input=(8, 5, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(6, 5, 17), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", input=(10, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", input=(8, 5, 19), symbolic="batch", values=["ordinary"]),
    model("float32", constant=["input"], values=["ordinary", "specials"]),
    model("float32", constant=["sequence_lens"], values=["ordinary", "specials"]),
    model("float32", constant=["input", "sequence_lens"], values=["ordinary", "specials"]),
    model("int32", constant=["input", "sequence_lens"], values=["ordinary", "specials"]),
    model("string", constant=["input", "sequence_lens"], values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_reversesequence_28(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_28.scenario("axes", input=(4, 4, 3), sequence_lens=[4, 1, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", batch_axis=0, time_axis=1, values=["ordinary"]),
    model("float32", batch_axis=1, time_axis=0, values=["ordinary"]),
), ids=str)
def test_reversesequence_28_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_28.scenario("batch_first", input=(5, 6, 19), sequence_lens=[6, 1, 4, 3, 2], batch_axis=0, time_axis=1, runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("uint32", values=["ordinary"]),
    model("uint64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary"]),
    model("complex128", values=["ordinary"]),
    model("string", values=["ordinary"]),
), ids=str)
def test_reversesequence_28_batch_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_28.scenario("lengths", input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", values=["ordinary"]),
    model("float32", sequence_lens=[6, 6, 6, 6, 6], values=["ordinary"]),
    model("float32", sequence_lens=[1, 1, 1, 1, 1], values=["ordinary"]),
    model("float32", sequence_lens=[0, 5, 0, 2, 0], values=["ordinary"]),
    model("float32", sequence_lens=[0, 0, 0, 0, 0], values=["ordinary"]),
), ids=str)
def test_reversesequence_28_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", REVERSESEQUENCE_28.scenario("shapes", input=(6, 5, 19), sequence_lens=[6, 1, 4, 3, 2], runtime=["sequence_lens"]).cases(
    model("float32", input=(3, 2), sequence_lens=[3, 2], values=["ordinary"]),
    model("float32", input=(1, 1), sequence_lens=[1], values=["ordinary"]),
    model("float32", input=(1031, 2), sequence_lens=[1031, 517], values=["ordinary"]),
    model("float32", input=(3, 2, 1, 2, 3, 2), sequence_lens=[2, 3], values=["ordinary"]),
    model("float32", input=(3, 2, 0), sequence_lens=[2, 3], values=["ordinary"]),
    model("float32", input=(3, 0, 2), sequence_lens=[], values=["ordinary"]),
    model("float32", input=(0, 2, 3), sequence_lens=[0, 0], values=["ordinary"]),
), ids=str)
def test_reversesequence_28_shapes(backend, case):
    backend.check(case)
