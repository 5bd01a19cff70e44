"""SequenceLength: https://onnx.ai/onnx/operators/onnx__SequenceLength.html

Generated from specs/sequence/SequenceLength.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SEQUENCELENGTH_11 = Operator(
    "SequenceLength",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="exact",
    inputs={"input_sequence": "S"},
    outputs={"length": "int64"},
    reference="sequence.length",
    types=["S"],
)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario(input_sequence=(2, 5)).cases(
    model("seq(float32)", values=["ordinary"], smoke=True),
    model("seq(float32)", runs=2, values=["ordinary", "exact_sums"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
    model("seq(float32)", symbolic="all", values=["ordinary"]),
    model("seq(float32)", input_sequence=(4, 7), symbolic="all", values=["ordinary"]),
    model("seq(float32)", input_sequence=(2, 3), symbolic="all", values=["ordinary"]),
    model("seq(float32)", symbolic="batch", values=["ordinary"]),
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
), ids=str)
def test_sequencelength_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("empty", input_sequence=tensor((), sequence=[])).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("one", input_sequence=tensor((2, 5), sequence=[(2, 5)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("unlike", input_sequence=tensor((2, 3), sequence=[(2, 3), (), (7,), (1, 2, 2)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_unlike(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("of_empty_tensors", input_sequence=tensor((0,), sequence=[(0,), (0,)])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_of_empty_tensors(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("long", input_sequence=tensor((), sequence=[(), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), ()])).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("built", input_sequence=tensor((2, 3), sequence=[(2, 3), (), (0,)], built=True)).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_built(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("built_empty", input_sequence=tensor((), sequence=[], built=True)).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_built_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCELENGTH_11.scenario("real_sizes", input_sequence=(9, 67, 131)).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencelength_11_real_sizes(backend, case):
    backend.check(case)
