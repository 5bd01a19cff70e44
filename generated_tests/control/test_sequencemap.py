"""SequenceMap: https://onnx.ai/onnx/operators/onnx__SequenceMap.html

Generated from specs/control/SequenceMap.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SEQUENCEMAP_17 = Operator(
    "SequenceMap",
    17,
    family="control",
    opsets=(17, 29),
    accuracy="copy",
    inputs={"input_sequence": "S", "additional_inputs_0": "V", "additional_inputs_1": "V", "offset": "element(S)"},
    outputs={"out_sequence_0": "S", "out_sequence_1": "seq(element(V))", "out_sequence_2": "S"},
    reference="control.sequence_map",
    types=["S", "V"],
    attributes={"body": "graph"},
    captures=["offset"],
)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario(input_sequence=(2, 3), additional_inputs_0=(3,), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "seq(float32)", values=["ordinary", "specials"], smoke=True),
    model("seq(float32)", "seq(float32)", runs=2, values=["ordinary", "specials"]),
    model("seq(float64)", "seq(float64)", values=["ordinary", "specials"]),
    model("seq(float16)", "seq(float16)", values=["ordinary", "specials"]),
    model("seq(int32)", "seq(int32)", values=["ordinary", "specials"]),
    model("seq(int64)", "seq(int64)", values=["ordinary", "specials"]),
    model("seq(uint32)", "seq(uint32)", values=["ordinary", "specials"]),
    model("seq(uint64)", "seq(uint64)", values=["ordinary", "specials"]),
    model("seq(int8)", "seq(int8)", values=["ordinary", "specials"]),
    model("seq(uint8)", "seq(uint8)", values=["ordinary", "specials"]),
    model("seq(int16)", "seq(int16)", values=["ordinary", "specials"]),
    model("seq(uint16)", "seq(uint16)", values=["ordinary", "specials"]),
    model("seq(bool)", "seq(bool)", values=["ordinary"]),
    model("seq(complex64)", "seq(complex64)", values=["ordinary", "specials"]),
    model("seq(complex128)", "seq(complex128)", values=["ordinary", "specials"]),
    model("seq(string)", "seq(string)", values=["ordinary", "specials"]),
    model("seq(float32)", "float32", values=["ordinary", "specials"]),
    model("seq(float32)", "float64", values=["ordinary", "specials"]),
    model("seq(float32)", "float16", values=["ordinary", "specials"]),
    model("seq(float32)", "int32", values=["ordinary", "specials"]),
    model("seq(float32)", "int64", values=["ordinary", "specials"]),
    model("seq(float32)", "uint32", values=["ordinary", "specials"]),
    model("seq(float32)", "uint64", values=["ordinary", "specials"]),
    model("seq(float32)", "int8", values=["ordinary", "specials"]),
    model("seq(float32)", "uint8", values=["ordinary", "specials"]),
    model("seq(float32)", "int16", values=["ordinary", "specials"]),
    model("seq(float32)", "uint16", values=["ordinary", "specials"]),
    model("seq(float32)", "bool", values=["ordinary", "specials"]),
    model("seq(float32)", "complex64", values=["ordinary", "specials"]),
    model("seq(float32)", "complex128", values=["ordinary", "specials"]),
    model("seq(float32)", "string", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(float64)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(float16)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(int32)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(int64)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(uint32)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(uint64)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(int8)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(uint8)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(int16)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(uint16)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(bool)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(complex64)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(complex128)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(string)", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(float32)", symbolic="all", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(float32)", input_sequence=(6, 7), additional_inputs_0=(7,), symbolic="all", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", input_sequence=(4, 5), additional_inputs_0=(5,), symbolic="all", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", symbolic="batch", values=["ordinary", "specials"]),
    model("seq(float32)", "seq(float32)", input_sequence=(6, 3), symbolic="batch", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", input_sequence=(4, 3), symbolic="batch", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=18, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=19, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=20, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=21, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=22, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=23, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=24, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=25, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=26, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=27, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=28, values=["ordinary"]),
    model("seq(float32)", "seq(float32)", opset=29, values=["ordinary"]),
    model("seq(float32)", "float16", constant=["additional_inputs_0"], values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="exporter_names", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="colliding_names", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="annotated", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="subgraph", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="unused_input", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="function", values=["ordinary"]),
    model("seq(float32)", "seq(float32)", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_sequencemap_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("no_sample", input_sequence=tensor((), sequence=[]), additional_inputs_0=(3,), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_no_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("empty_sequences", input_sequence=tensor((), sequence=[]), additional_inputs_0=tensor((), sequence=[]), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "seq(int64)", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_empty_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("one_sample", input_sequence=tensor((4,), sequence=[(4,)]), additional_inputs_0=(3,), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_one_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("ragged", input_sequence=tensor((2, 3), sequence=[(2, 3), (1, 5), (0, 2), (4, 1)]), additional_inputs_0=tensor((1,), sequence=[(1,), (3,), (2,), (0,)]), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "seq(int64)", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_ragged(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("mixed_ranks", input_sequence=tensor((2, 3), sequence=[(2, 3), (), (4,), (1, 2, 2)]), additional_inputs_0=(3,), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_mixed_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("alone", input_sequence=tensor((2,), multiple_of=0.25, sequence=[(2,), (5,), (1,)]), body="square (float[N] x) => (float[N] y) { y = Mul(x, x) }", outputs=["out_sequence_0"], accuracy="arithmetic", calls={"Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_alone(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("long", input_sequence=tensor((1,), sequence=[(1,), (2,), (3,), (4,), (5,), (6,), (7,), (8,), (9,), (10,), (11,), (12,), (13,)]), additional_inputs_0=(3,), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("tensor_and_sequence", input_sequence=tensor((2, 3), multiple_of=0.25, sequence=[(2, 3), (1, 3)]), additional_inputs_0=tensor((3,), multiple_of=0.25), additional_inputs_1=tensor((2, 1), multiple_of=0.25, sequence=[(2, 1), (4, 1)]), body="affine (float[A, 3] x, float[3] scale, float[B, 1] bias) => (float[C, 3] y) { scaled = Mul(x, scale) y = Add(scaled, bias) }", outputs=["out_sequence_0"], accuracy="arithmetic", typed={"additional_inputs_1": "S"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_tensor_and_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("more_outputs", input_sequence=tensor((2, 3), sequence=[(2, 3), (1, 3)]), additional_inputs_0=(3,), body="three (float[N, 3] x, float[3] y) => (bool[N, 3] below, float[N, 6] wide, int64[2] size) { below = Less(x, y) wide = Concat <axis = 1> (x, x) size = Shape(x) }", typed={"out_sequence_0": "seq(bool)", "out_sequence_1": "S", "out_sequence_2": "seq(int64)"}, calls={"Concat": ("layout.concat", "copy"), "Less": ("numpy.less", "exact"), "Shape": ("creation.shape", "copy")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_more_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("outer_values", input_sequence=tensor((2, 3), multiple_of=0.25), additional_inputs_0=[1, -2, 0.5], offset=tensor((2, 1), multiple_of=0.25), body="affine (float[2, 3] x, float[3] scale) => (float[2, 3] y) <float[3] bias = {3, 5, 7}> { scaled = Mul(x, scale) shifted = Add(scaled, offset) y = Add(shifted, bias) }", outputs=["out_sequence_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
    model("seq(float32)", "float32", runtime=["additional_inputs_0"], values=["ordinary"]),
    model("seq(float32)", "float32", additional_inputs_0=[1, -2, 0.25], runtime=["additional_inputs_0"], values=["ordinary"]),
), ids=str)
def test_sequencemap_17_outer_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("passed_through", input_sequence=(2, 3), additional_inputs_0=(3,), body="swap (float[] x, float[] y) => (float[] y, float[] x) { }", outputs=["out_sequence_0", "out_sequence_1"]).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_passed_through(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("branching", input_sequence=tensor((), sequence=[(), (), (), (), (), ()]), additional_inputs_0=0, body="larger (float x, float floor) => (float y) { below = Less(x, floor) y = If(below) < then_branch = yes () => (float p) { p = Identity(floor) }, else_branch = no () => (float q) { q = Identity(x) } > }", outputs=["out_sequence_0"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("seq(float32)", "float32", values=["ordinary"]),
    model("seq(float32)", "float32", runtime=["additional_inputs_0"], values=["ordinary"]),
), ids=str)
def test_sequencemap_17_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("real_sizes", input_sequence=(9, 67, 131), additional_inputs_0=(3,), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "seq(float32)", values=["ordinary"]),
), ids=str)
def test_sequencemap_17_real_sizes(backend, case):
    backend.check(case)


SEQUENCEMAP_17 = Operator(
    "SequenceMap",
    17,
    family="control",
    opsets=(17, 29),
    accuracy="copy",
    inputs={"input_sequence": "S", "additional_inputs_0": "V", "additional_inputs_1": "V", "offset": "element(S)"},
    outputs={"out_sequence_0": "S", "out_sequence_1": "seq(element(V))", "out_sequence_2": "S"},
    reference="control.sequence_map",
    types=["S", "V"],
    attributes={"body": "graph"},
    captures=["offset"],
)


@pytest.mark.parametrize("case", SEQUENCEMAP_17.scenario("uneven", input_sequence=(2, 3), additional_inputs_0=tensor((3,), sequence=[(3,), (3,)]), body="both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) { p = Identity(x) q = Identity(y) }", outputs=["out_sequence_0", "out_sequence_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", "seq(float32)", values=["invalid"], broken_rule="the sequences have the same length"),
), ids=str)
def test_sequencemap_17_uneven(backend, case):
    backend.check(case)
