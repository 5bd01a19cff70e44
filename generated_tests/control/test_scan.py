"""Scan: https://onnx.ai/onnx/operators/onnx__Scan.html

Generated from specs/control/Scan.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

SCAN_8 = Operator(
    "Scan",
    8,
    family="control",
    opsets=(8, 8),
    accuracy="copy",
    inputs={"sequence_lens": "int64", "initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan_batches",
    types=["V"],
    optional=["sequence_lens"],
    attributes={"body": "graph", "directions": "ints", "num_scan_inputs": "int"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_8.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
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
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 3), symbolic="all", values=["invalid"], broken_rule="every input has the same batch size", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_8.scenario("batches", initial_state_and_scan_inputs_0=tensor((3, 2), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((3, 4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", checker="scan.but_for_the_padding", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", directions=[0], values=["ordinary"]),
    model("float32", directions=[1], values=["ordinary"]),
    model("float32", sequence_lens=[4, 4, 4], values=["ordinary"]),
    model("float32", directions=[0], sequence_lens=[4, 4, 4], values=["ordinary"]),
    model("float32", directions=[1], sequence_lens=[4, 4, 4], values=["ordinary"]),
    model("float32", sequence_lens=[4, 4, 4], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[4, 4, 3], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", directions=[0], sequence_lens=[4, 4, 4], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", directions=[1], sequence_lens=[4, 4, 4], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[4, 4, 4], runtime=["sequence_lens"], values=["invalid"], last_element={"sequence_lens": 5}, broken_rule="no sequence is longer than its axis", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
    model("float32", sequence_lens=[4, 4, 4], runtime=["sequence_lens"], values=["invalid"], last_element={"sequence_lens": -1}, broken_rule="no sequence is longer than its axis", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
    model("float32", sequence_lens=[4, 4, 4], runtime=["sequence_lens"], values=["invalid"], last_element={"sequence_lens": 1099511627776}, broken_rule="no sequence is longer than its axis", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_8_batches(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_8.scenario("one_batch", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((1, 4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_8_one_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_8.scenario("short_sequences", sequence_lens=[2, 4, 1], initial_state_and_scan_inputs_0=tensor((3, 2), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((3, 4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", checker="scan.but_for_the_padding", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", directions=[1], values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3], values=["ordinary"]),
    model("float32", sequence_lens=[3, 0, 4], values=["ordinary"]),
    model("float32", directions=[1], sequence_lens=[3, 3, 3], values=["ordinary"]),
    model("float32", directions=[1], sequence_lens=[3, 0, 4], values=["ordinary"]),
    model("float32", runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", directions=[1], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[3, 3, 3], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", sequence_lens=[3, 0, 4], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", directions=[1], sequence_lens=[3, 3, 3], runtime=["sequence_lens"], values=["ordinary"]),
    model("float32", directions=[1], sequence_lens=[3, 0, 4], runtime=["sequence_lens"], values=["ordinary"]),
), ids=str)
def test_scan_8_short_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_8.scenario("zipped_batches", initial_state_and_scan_inputs_0=(2, 4, 3), initial_state_and_scan_inputs_1=(2, 4), num_scan_inputs=2, body="cross ($V[3] x, int64 n) => (int64 p, $V[3] q) { p = Identity(n) q = Identity(x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], typed={"initial_state_and_scan_inputs_1": "int64", "final_state_and_scan_outputs_0": "int64"}, calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", directions=[0, 1], values=["ordinary"]),
    model("float32", directions=[1, 0], values=["ordinary"]),
    model("float32", directions=[1, 1], values=["ordinary"]),
), ids=str)
def test_scan_8_zipped_batches(backend, case):
    backend.check(case)


SCAN_9 = Operator(
    "Scan",
    9,
    family="control",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan_with_axes_from_the_front",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_9.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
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
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
), ids=str)
def test_scan_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_9_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_9_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_9_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_9_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_9_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_9_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_9_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_9.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan_with_axes_from_the_front", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_9_nested(backend, case):
    backend.check(case)


SCAN_11 = Operator(
    "Scan",
    11,
    family="control",
    opsets=(11, 15),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_11.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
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
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_scan_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_11_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_11_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_11_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_11_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_11_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_11_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_11_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_11_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_11.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_11_nested(backend, case):
    backend.check(case)


SCAN_16 = Operator(
    "Scan",
    16,
    family="control",
    opsets=(16, 18),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_16.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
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
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_scan_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_16_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_16_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_16_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_16_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_16_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_16_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_16_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_16_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_16.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_16_nested(backend, case):
    backend.check(case)


SCAN_19 = Operator(
    "Scan",
    19,
    family="control",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_19.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_scan_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_19_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_19_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_19_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_19_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_19_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_19_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_19_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_19_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_19.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_19_nested(backend, case):
    backend.check(case)


SCAN_21 = Operator(
    "Scan",
    21,
    family="control",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_21.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("int4", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["initial_state_and_scan_inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["initial_state_and_scan_inputs_1"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", num_scan_inputs=3, values=["invalid"], broken_rule="there is at least one scan input", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
    model("float32", initial_state_and_scan_inputs_1=(), values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
    model("float32", scan_input_directions=[2], scan_output_directions=[0], values=["invalid"], broken_rule="a direction is 0 or 1", output_ranks={"final_state_and_scan_outputs_0": 1, "final_state_and_scan_outputs_1": 2}),
    model("float32", scan_input_directions=[0, 0], scan_output_directions=[0], values=["invalid"], broken_rule="a list of flags has one for each scan input or output", output_ranks={"final_state_and_scan_outputs_0": 1, "final_state_and_scan_outputs_1": 2}),
    model("float32", scan_input_directions=[0], scan_output_directions=[0], initial_state_and_scan_inputs_0=(), values=["invalid"], broken_rule="a state has the same shape in each iteration", output_ranks={"final_state_and_scan_outputs_0": 1, "final_state_and_scan_outputs_1": 2}),
), ids=str)
def test_scan_21_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_21_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_21_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_21_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[0, 0], values=["invalid"], broken_rule="the scan inputs have the same length", output_ranks={"final_state_and_scan_outputs_0": 1, "final_state_and_scan_outputs_1": 1, "final_state_and_scan_outputs_2": 2, "final_state_and_scan_outputs_3": 2, "final_state_and_scan_outputs_4": 2}),
), ids=str)
def test_scan_21_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_21_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_21_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_21_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_21_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_21.scenario("real_sizes", initial_state_and_scan_inputs_0=(9, 131), initial_state_and_scan_inputs_1=(67, 9, 131), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_21_real_sizes(backend, case):
    backend.check(case)


SCAN_23 = Operator(
    "Scan",
    23,
    family="control",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_23.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("int4", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
), ids=str)
def test_scan_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_23_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_23_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_23_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_23_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_23_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_23_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_23_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_23_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_23.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_23_nested(backend, case):
    backend.check(case)


SCAN_24 = Operator(
    "Scan",
    24,
    family="control",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_24.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("float8e8m0", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("int4", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
), ids=str)
def test_scan_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_24_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_24_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_24_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_24_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_24_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_24_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_24_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_24_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_24.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_24_nested(backend, case):
    backend.check(case)


SCAN_25 = Operator(
    "Scan",
    25,
    family="control",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_25.scenario(initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="delay ($V[] state, $V[] x) => ($V[] next, $V[] y) { next = Identity(x) y = Identity(state) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("float8e8m0", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials", "every_value"]),
    model("uint4", values=["ordinary", "specials", "every_value"]),
    model("float4e2m1", values=["ordinary", "specials", "every_value"]),
    model("int2", values=["ordinary", "specials", "every_value"]),
    model("uint2", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", initial_state_and_scan_inputs_0=(5, 5), initial_state_and_scan_inputs_1=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_0=(2, 2), initial_state_and_scan_inputs_1=(2, 2, 2), symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("int32", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("int4", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("string", constant=["initial_state_and_scan_inputs_0", "initial_state_and_scan_inputs_1"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_scan_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("running", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((4, 2), multiple_of=0.25), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_directions=[0], scan_output_directions=[0], values=["ordinary"]),
    model("float32", scan_input_directions=[1], values=["ordinary"]),
    model("float32", scan_output_directions=[1], values=["ordinary"]),
    model("float32", scan_input_directions=[1], scan_output_directions=[1], values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(1, 2), values=["ordinary"]),
), ids=str)
def test_scan_25_running(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("no_iteration", initial_state_and_scan_inputs_0=tensor((2,), multiple_of=0.25), initial_state_and_scan_inputs_1=(0, 2), num_scan_inputs=1, body="horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) { twice = Add(state, state) next = Add(twice, x) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_25_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[0], scan_output_axes=[0], values=["ordinary"]),
    model("float32", scan_input_axes=[1], values=["ordinary"]),
    model("float32", scan_input_axes=[2], values=["ordinary"]),
    model("float32", scan_output_axes=[1], values=["ordinary"]),
    model("float32", scan_output_axes=[2], values=["ordinary"]),
    model("float32", scan_input_axes=[1], scan_output_axes=[2], values=["ordinary"]),
), ids=str)
def test_scan_25_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("negative_axes", initial_state_and_scan_inputs_0=(2, 3, 4), num_scan_inputs=1, body="copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }", outputs=["final_state_and_scan_outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", scan_input_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-3], scan_output_axes=[-3], values=["ordinary"]),
    model("float32", scan_output_axes=[-1], values=["ordinary"]),
    model("float32", scan_input_axes=[-2], scan_output_axes=[-2], values=["ordinary"]),
), ids=str)
def test_scan_25_negative_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("zipped", initial_state_and_scan_inputs_0=tensor((3,), multiple_of=0.25), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=tensor((3, 3), multiple_of=0.25), initial_state_and_scan_inputs_3=(2, 3), num_scan_inputs=2, scan_input_axes=[0, 1], body="both ($V[3] total, int64[2] held, $V[3] x, int64[2] n) => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) { sum = Add(total, x) latest = Identity(n) change = Sub(n, held) below = Less(x, total) before = Identity(total) }", accuracy="arithmetic", typed={"initial_state_and_scan_inputs_1": "int64", "initial_state_and_scan_inputs_3": "int64", "final_state_and_scan_outputs_1": "int64", "final_state_and_scan_outputs_2": "int64", "final_state_and_scan_outputs_3": "bool"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", scan_input_directions=[0, 1], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_input_directions=[1, 0], scan_output_directions=[0, 1, 0], values=["ordinary"]),
    model("float32", scan_input_axes=[1, 1], scan_output_axes=[1, 0, 1], scan_output_directions=[1, 0, 0], values=["ordinary"]),
), ids=str)
def test_scan_25_zipped(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("fold", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((37,), multiple_of=0.25), num_scan_inputs=1, body="fold ($V total, $V x) => ($V next) { next = Sub(x, total) }", outputs=["final_state_and_scan_outputs_0"], accuracy="arithmetic", calls={"Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", initial_state_and_scan_inputs_1=(0,), values=["ordinary"]),
), ids=str)
def test_scan_25_fold(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("swapping", initial_state_and_scan_inputs_0=(2,), initial_state_and_scan_inputs_1=(2,), initial_state_and_scan_inputs_2=(3, 2), num_scan_inputs=1, body="swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1", "final_state_and_scan_outputs_2"], calls={"Concat": ("layout.concat", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_25_swapping(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("recurrence", initial_state_and_scan_inputs_0=tensor((1, 2), multiple_of=0.5), initial_state_and_scan_inputs_1=tensor((3, 1, 3), multiple_of=0.5), weight=tensor((3, 2), multiple_of=0.5), num_scan_inputs=1, body="cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> { fed = MatMul(x, weight) kept = MatMul(h, r) next = Add(fed, kept) y = Identity(next) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_25_recurrence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", SCAN_25.scenario("nested", initial_state_and_scan_inputs_0=tensor((), multiple_of=0.25), initial_state_and_scan_inputs_1=tensor((2, 4), multiple_of=0.25), num_scan_inputs=1, body="rows ($V start, $V[4] row) => ($V end, $V[4] steps) { end, steps = Scan(start, row, row) < num_scan_inputs = 2, scan_input_directions = [0, 1], body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) { next = Add(total, ahead) step = Sub(next, behind) } > }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Scan": ("scan.scan", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_scan_25_nested(backend, case):
    backend.check(case)


SCAN_21 = Operator(
    "Scan",
    21,
    family="control",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_21.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_21_changing_output(backend, case):
    backend.check(case)


SCAN_19 = Operator(
    "Scan",
    19,
    family="control",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_19.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_19_changing_output(backend, case):
    backend.check(case)


SCAN_23 = Operator(
    "Scan",
    23,
    family="control",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_23.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_23_changing_output(backend, case):
    backend.check(case)


SCAN_24 = Operator(
    "Scan",
    24,
    family="control",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_24.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_24_changing_output(backend, case):
    backend.check(case)


SCAN_16 = Operator(
    "Scan",
    16,
    family="control",
    opsets=(16, 18),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_16.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_16_changing_output(backend, case):
    backend.check(case)


SCAN_25 = Operator(
    "Scan",
    25,
    family="control",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_25.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_25_changing_output(backend, case):
    backend.check(case)


SCAN_11 = Operator(
    "Scan",
    11,
    family="control",
    opsets=(11, 15),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_11.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_11_changing_output(backend, case):
    backend.check(case)


SCAN_9 = Operator(
    "Scan",
    9,
    family="control",
    opsets=(9, 10),
    accuracy="copy",
    inputs={"initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan_with_axes_from_the_front",
    types=["V"],
    attributes={"body": "graph", "num_scan_inputs": "int", "scan_input_axes": "ints", "scan_input_directions": "ints", "scan_output_axes": "ints", "scan_output_directions": "ints"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_9.scenario("changing_output", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="keep ($V[] state, $V[] x) => ($V[] next, $V[] y) { first = Constant <value = int64 {0}> () row = Gather(x, first) zeros = Sub(row, row) positive = Greater(row, zeros) next = Identity(state) y = Compress <axis = 0> (x, positive) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Compress": ("indexing.compress", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather_1", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_9_changing_output(backend, case):
    backend.check(case)


SCAN_8 = Operator(
    "Scan",
    8,
    family="control",
    opsets=(8, 8),
    accuracy="copy",
    inputs={"sequence_lens": "int64", "initial_state_and_scan_inputs_0": "V", "initial_state_and_scan_inputs_1": "V", "initial_state_and_scan_inputs_2": "V", "initial_state_and_scan_inputs_3": "V", "weight": "V"},
    outputs={"final_state_and_scan_outputs_0": "V", "final_state_and_scan_outputs_1": "V", "final_state_and_scan_outputs_2": "V", "final_state_and_scan_outputs_3": "V", "final_state_and_scan_outputs_4": "V"},
    reference="scan.scan_batches",
    types=["V"],
    optional=["sequence_lens"],
    attributes={"body": "graph", "directions": "ints", "num_scan_inputs": "int"},
    captures=["weight"],
)


@pytest.mark.parametrize("case", SCAN_8.scenario("changing_output_in_a_batch", initial_state_and_scan_inputs_0=(3, 3), initial_state_and_scan_inputs_1=(3, 3, 3), num_scan_inputs=1, body="repeat ($V[] state, $V[] x) => ($V[] next, $V[] y) { zeros = Sub(x, x) positive = Greater(x, zeros) ones = Cast <to = 1> (positive) count = ReduceSum(ones) repeats = Cast <to = 7> (count) next = Identity(state) y = Tile(x, repeats) }", outputs=["final_state_and_scan_outputs_0", "final_state_and_scan_outputs_1"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Sub": ("arithmetic.sub", "arithmetic"), "Tile": ("reshaping.tile", "copy")}).cases(
    model("float32", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions of these values change across loop iterations.", output_ranks={"final_state_and_scan_outputs_0": 2, "final_state_and_scan_outputs_1": 3}),
), ids=str)
def test_scan_8_changing_output_in_a_batch(backend, case):
    backend.check(case)
