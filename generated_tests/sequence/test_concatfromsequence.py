"""ConcatFromSequence: https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html

Generated from specs/sequence/ConcatFromSequence.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

CONCATFROMSEQUENCE_11 = Operator(
    "ConcatFromSequence",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="copy",
    inputs={"input_sequence": "S"},
    outputs={"concat_result": "element(S)"},
    reference="sequence.concatenate",
    types=["S"],
    attributes={"axis": "int", "new_axis": "int"},
    defaults={"new_axis": 0},
)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario(input_sequence=tensor((2, 5), built=True), axis=1).cases(
    model("seq(float32)", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("seq(float32)", runs=2, values=["ordinary", "specials"]),
    model("seq(float64)", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", values=["ordinary", "specials"]),
    model("seq(float32)", symbolic="all", values=["ordinary", "specials"]),
    model("seq(float32)", input_sequence=(4, 7), symbolic="all", values=["ordinary"]),
    model("seq(float32)", input_sequence=(2, 3), symbolic="all", values=["ordinary"]),
    model("seq(float32)", symbolic="batch", values=["ordinary", "specials"]),
    model("seq(float32)", input_sequence=(6, 5), symbolic="batch", values=["ordinary"]),
    model("seq(float32)", input_sequence=(4, 5), symbolic="batch", values=["ordinary"]),
    model("seq(float32)", opset=12, values=["ordinary"]),
    model("seq(float32)", opset=13, values=["ordinary"]),
    model("seq(float32)", opset=14, values=["ordinary"]),
    model("seq(float32)", opset=15, values=["ordinary"]),
    model("seq(float32)", opset=16, values=["ordinary"]),
    model("seq(float32)", opset=17, values=["ordinary"]),
    model("seq(float32)", opset=18, values=["ordinary"]),
    model("seq(float32)", opset=19, values=["ordinary"]),
    model("seq(float32)", opset=20, values=["ordinary"]),
    model("seq(float32)", opset=21, values=["ordinary"]),
    model("seq(float32)", opset=22, values=["ordinary"]),
    model("seq(float32)", opset=23, values=["ordinary"]),
    model("seq(float32)", opset=24, values=["ordinary"]),
    model("seq(float32)", opset=25, values=["ordinary"]),
    model("seq(float32)", opset=26, values=["ordinary"]),
    model("seq(float32)", opset=27, values=["ordinary"]),
    model("seq(float32)", opset=28, values=["ordinary"]),
    model("seq(float32)", opset=29, values=["ordinary"]),
    model("seq(float32)", spelling="exporter_names", values=["ordinary"]),
    model("seq(float32)", spelling="colliding_names", values=["ordinary"]),
    model("seq(float32)", spelling="annotated", values=["ordinary"]),
    model("seq(float32)", spelling="subgraph", values=["ordinary"]),
    model("seq(float32)", spelling="unused_input", values=["ordinary"]),
    model("seq(float32)", spelling="function", values=["ordinary"]),
    model("seq(float32)", spelling="nested_functions", values=["ordinary"]),
    model("seq(float32)", axis=2, values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"concat_result": 2}),
), ids=str)
def test_concatfromsequence_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("fed", input_sequence=tensor((2, 1), sequence=[(2, 1), (2, 4), (2, 2)]), axis=1, new_axis=0).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_fed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("stacked", input_sequence=tensor((2, 5), built=True), axis=1, new_axis=1).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", axis=-3, values=["ordinary"]),
    model("seq(float32)", axis=-1, values=["ordinary"]),
    model("seq(float32)", axis=0, values=["ordinary"]),
    model("seq(float32)", axis=2, values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_stacked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("stacked_by_type", input_sequence=tensor((2, 5), built=True), axis=1, new_axis=1).cases(
    model("seq(int8)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_stacked_by_type(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("ragged_first", input_sequence=tensor((2, 3), sequence=[(2, 3), (1, 3), (4, 3)], built=True), axis=0).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", axis=-2, values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_ragged_first(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("ragged_middle", input_sequence=tensor((2, 1, 3), sequence=[(2, 1, 3), (2, 4, 3), (2, 2, 3)], built=True), axis=1).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_ragged_middle(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("ragged_last", input_sequence=tensor((2, 1031), sequence=[(2, 1031), (2, 1), (2, 17)], built=True), axis=-1).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_ragged_last(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("empty_among_others", input_sequence=tensor((2, 0), sequence=[(2, 0), (2, 3), (2, 0), (2, 1), (2, 0)], built=True), axis=1).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_empty_among_others(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("all_empty", input_sequence=tensor((0, 2), built=True), axis=1).cases(
    model("seq(float32)", axis=0, new_axis=0, values=["ordinary"]),
    model("seq(float32)", new_axis=1, values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_all_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("one", input_sequence=tensor((2, 3), sequence=[(2, 3)], built=True), axis=1).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", new_axis=1, values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("scalars", input_sequence=tensor((), built=True), axis=0, new_axis=1).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", axis=-1, values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_scalars(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("ranks", input_sequence=tensor((2, 5), built=True), axis=-1).cases(
    model("seq(float32)", input_sequence=(4,), new_axis=0, values=["ordinary"]),
    model("seq(float32)", input_sequence=(2, 1, 2, 1, 3), new_axis=1, values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("real_sizes", input_sequence=tensor((9, 67, 131), built=True), axis=1).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_concatfromsequence_11_real_sizes(backend, case):
    backend.check(case)


CONCATFROMSEQUENCE_11 = Operator(
    "ConcatFromSequence",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="copy",
    inputs={"input_sequence": "S"},
    outputs={"concat_result": "element(S)"},
    reference="sequence.concatenate",
    types=["S"],
    attributes={"axis": "int", "new_axis": "int"},
    defaults={"new_axis": 0},
)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("no_tensors", input_sequence=tensor((), sequence=[], built=True), axis=1).cases(
    model("seq(float32)", values=["invalid"], broken_rule="there is a tensor to concatenate", output_ranks={"concat_result": 2}),
), ids=str)
def test_concatfromsequence_11_no_tensors(backend, case):
    backend.check(case)


CONCATFROMSEQUENCE_11 = Operator(
    "ConcatFromSequence",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="copy",
    inputs={"input_sequence": "S"},
    outputs={"concat_result": "element(S)"},
    reference="sequence.concatenate",
    types=["S"],
    attributes={"axis": "int", "new_axis": "int"},
    defaults={"new_axis": 0},
)


@pytest.mark.parametrize("case", CONCATFROMSEQUENCE_11.scenario("uneven", input_sequence=tensor((2, 5), sequence=[(2, 5), (3, 5)], built=True), axis=1).cases(
    model("seq(float32)", values=["invalid"], broken_rule="the other axes match", output_ranks={"concat_result": 2}),
), ids=str)
def test_concatfromsequence_11_uneven(backend, case):
    backend.check(case)
