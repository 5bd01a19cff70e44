"""SequenceInsert: https://onnx.ai/onnx/operators/onnx__SequenceInsert.html

Generated from specs/sequence/SequenceInsert.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SEQUENCEINSERT_11 = Operator(
    "SequenceInsert",
    11,
    family="sequence",
    opsets=(11, 29),
    accuracy="copy",
    inputs={"input_sequence": "S", "tensor": "element(S)", "position": "I"},
    outputs={"output_sequence": "S"},
    reference="sequence.insert",
    types=["S", "I"],
    optional=["position"],
)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario(input_sequence=(3, 5), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary", "specials", "subnormals"], smoke=True),
    model("seq(float32)", "int64", runs=2, values=["ordinary", "specials"]),
    model("seq(float64)", "int64", values=["ordinary", "specials", "subnormals"]),
    model("seq(float16)", "int64", values=["ordinary", "specials", "subnormals"]),
    model("seq(int32)", "int64", values=["ordinary", "specials"]),
    model("seq(int64)", "int64", values=["ordinary", "specials"]),
    model("seq(uint32)", "int64", values=["ordinary", "specials"]),
    model("seq(uint64)", "int64", values=["ordinary", "specials"]),
    model("seq(int8)", "int64", values=["ordinary", "specials"]),
    model("seq(uint8)", "int64", values=["ordinary", "specials"]),
    model("seq(int16)", "int64", values=["ordinary", "specials"]),
    model("seq(uint16)", "int64", values=["ordinary", "specials"]),
    model("seq(bool)", "int64", values=["ordinary"]),
    model("seq(complex64)", "int64", values=["ordinary", "specials"]),
    model("seq(complex128)", "int64", values=["ordinary", "specials"]),
    model("seq(string)", "int64", values=["ordinary", "specials"]),
    model("seq(float32)", "int32", values=["ordinary", "specials", "subnormals"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary", "specials"]),
    model("seq(float32)", "int64", position=0, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], values=["ordinary", "specials"]),
    model("seq(float32)", "int64", without=["position"], blank="inputs", values=["ordinary", "specials"]),
    model("seq(float32)", "int64", symbolic="all", values=["ordinary", "specials"]),
    model("seq(float32)", "int64", input_sequence=(5, 7), tensor=(5, 7), symbolic="all", values=["ordinary"]),
    model("seq(float32)", "int64", input_sequence=(2, 3), tensor=(2, 3), symbolic="all", values=["ordinary"]),
    model("seq(float32)", "int64", symbolic="batch", values=["ordinary", "specials"]),
    model("seq(float32)", "int64", input_sequence=(5, 5), tensor=(5, 5), symbolic="batch", values=["ordinary"]),
    model("seq(float32)", "int64", input_sequence=(2, 5), tensor=(2, 5), symbolic="batch", values=["ordinary"]),
    model("seq(float32)", "int64", constant=["tensor"], values=["ordinary", "specials"]),
    model("seq(float32)", "int64", opset=12, values=["ordinary"]),
    model("seq(float32)", "int64", opset=13, values=["ordinary"]),
    model("seq(float32)", "int64", opset=14, values=["ordinary"]),
    model("seq(float32)", "int64", opset=15, values=["ordinary"]),
    model("seq(float32)", "int64", opset=16, values=["ordinary"]),
    model("seq(float32)", "int64", opset=17, values=["ordinary"]),
    model("seq(float32)", "int64", opset=18, values=["ordinary"]),
    model("seq(float32)", "int64", opset=19, values=["ordinary"]),
    model("seq(float32)", "int64", opset=20, values=["ordinary"]),
    model("seq(float32)", "int64", opset=21, values=["ordinary"]),
    model("seq(float32)", "int64", opset=22, values=["ordinary"]),
    model("seq(float32)", "int64", opset=23, values=["ordinary"]),
    model("seq(float32)", "int64", opset=24, values=["ordinary"]),
    model("seq(float32)", "int64", opset=25, values=["ordinary"]),
    model("seq(float32)", "int64", opset=26, values=["ordinary"]),
    model("seq(float32)", "int64", opset=27, values=["ordinary"]),
    model("seq(float32)", "int64", opset=28, values=["ordinary"]),
    model("seq(float32)", "int64", opset=29, values=["ordinary"]),
    model("seq(float32)", "int64", spelling="constant_nodes", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="typed_fields", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="exporter_names", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="colliding_names", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="annotated", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="listed", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="unused_input", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="input_as_output", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="external_data", values=["ordinary"]),
    model("seq(float32)", "int64", spelling="function", values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["invalid"], last_element={"position": 4}, broken_rule="a position lies in the accepted range", error_clause="It is an error if any of the index values are out of bounds."),
    model("seq(float32)", "int64", runtime=["position"], values=["invalid"], last_element={"position": -4}, broken_rule="a position lies in the accepted range", error_clause="It is an error if any of the index values are out of bounds."),
    model("seq(float32)", "int64", runtime=["position"], values=["invalid"], last_element={"position": 1099511627776}, broken_rule="a position lies in the accepted range", error_clause="It is an error if any of the index values are out of bounds."),
    model("seq(float32)", "int64", position=[1, 1], runtime=["position"], values=["invalid"], broken_rule="a position is a scalar"),
), ids=str)
def test_sequenceinsert_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("positions", input_sequence=tensor((2, 3), sequence=[(2, 3), (1, 3), (4, 3)]), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", position=-3, values=["ordinary"]),
    model("seq(float32)", "int64", position=-2, values=["ordinary"]),
    model("seq(float32)", "int64", position=-1, values=["ordinary"]),
    model("seq(float32)", "int64", position=0, values=["ordinary"]),
    model("seq(float32)", "int64", position=2, values=["ordinary"]),
    model("seq(float32)", "int64", position=3, values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=-3, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=-2, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=-1, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=0, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=2, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=3, runtime=["position"], values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_positions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("int32_position", input_sequence=(3, 5), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int32", values=["ordinary"]),
    model("seq(float32)", "int32", position=-3, values=["ordinary"]),
    model("seq(float32)", "int32", position=-1, values=["ordinary"]),
    model("seq(float32)", "int32", position=0, values=["ordinary"]),
    model("seq(float32)", "int32", position=3, values=["ordinary"]),
    model("seq(float32)", "int32", runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int32", position=-3, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int32", position=-1, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int32", position=0, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int32", position=3, runtime=["position"], values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_int32_position(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("into_empty", input_sequence=tensor((), sequence=[]), tensor=(3, 5), position=0).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_into_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("into_one", input_sequence=tensor((3, 5), sequence=[(3, 5)]), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", position=-1, values=["ordinary"]),
    model("seq(float32)", "int64", position=0, values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=-1, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=0, runtime=["position"], values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_into_one(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("other_shapes", input_sequence=(3, 5), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", tensor=(), values=["ordinary"]),
    model("seq(float32)", "int64", tensor=(0, 5), values=["ordinary"]),
    model("seq(float32)", "int64", tensor=(2, 1, 2, 1, 2, 3), values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", tensor=(), runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", tensor=(0, 5), runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", tensor=(2, 1, 2, 1, 2, 3), runtime=["position"], values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_other_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("mixed_ranks", input_sequence=tensor((), sequence=[(), (2, 0), (4,), (2, 1, 2)]), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_mixed_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("built", input_sequence=tensor((3, 5), sequence=[(3, 5), (3, 5)], built=True), tensor=(3, 5), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", position=-2, values=["ordinary"]),
    model("seq(float32)", "int64", position=-1, values=["ordinary"]),
    model("seq(float32)", "int64", position=0, values=["ordinary"]),
    model("seq(float32)", "int64", position=2, values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=-2, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=-1, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=0, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", position=2, runtime=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], blank="inputs", values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_built(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("built_empty", input_sequence=tensor((), sequence=[], built=True), tensor=(3, 5), position=0).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
    model("seq(float32)", "int64", without=["position"], values=["ordinary"]),
    model("seq(int64)", "int64", values=["ordinary"]),
    model("seq(int64)", "int64", without=["position"], values=["ordinary"]),
    model("seq(float32)", "int64", runtime=["position"], values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_built_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEINSERT_11.scenario("real_sizes", input_sequence=(9, 67, 131), tensor=(9, 67, 131), position=1).cases(
    model("seq(float32)", "int64", values=["ordinary"]),
), ids=str)
def test_sequenceinsert_11_real_sizes(backend, case):
    backend.check(case)
