"""MatMulInteger: https://onnx.ai/onnx/operators/onnx__MatMulInteger.html

Generated from specs/quantization/MatMulInteger.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

MATMULINTEGER_10 = Operator(
    "MatMulInteger",
    10,
    family="quantization",
    opsets=(10, 29),
    accuracy="exact",
    inputs={"A": "T1", "B": "T2", "a_zero_point": "T1", "b_zero_point": "T2"},
    outputs={"Y": "int32"},
    reference="quantized_matmul.matmul_integer",
    types=["T1", "T2"],
    optional=["a_zero_point", "b_zero_point"],
)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario(A=tensor((5, 19), range=(-128, 255)), B=tensor((19, 7), range=(-128, 255)), a_zero_point=12, b_zero_point=5).cases(
    model("int8", "int8", values=["ordinary", "extremes"], smoke=True),
    model("int8", "int8", runs=2, values=["ordinary", "extremes"]),
    model("uint8", "int8", values=["ordinary", "extremes"]),
    model("int8", "uint8", values=["ordinary", "extremes"]),
    model("uint8", "uint8", values=["ordinary", "extremes"]),
    model("int8", "int8", runtime=["a_zero_point", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", a_zero_point=11, runtime=["a_zero_point", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", b_zero_point=4, runtime=["a_zero_point", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["b_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", without=["a_zero_point", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", without=["a_zero_point", "b_zero_point"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", symbolic="all", values=["ordinary"]),
    model("int8", "int8", A=(7, 21), B=(21, 9), symbolic="all", values=["ordinary"]),
    model("int8", "int8", A=(3, 17), B=(17, 5), symbolic="all", values=["ordinary"]),
    model("int8", "int8", symbolic="batch", values=["ordinary"]),
    model("int8", "int8", A=(7, 19), symbolic="batch", values=["ordinary"]),
    model("int8", "int8", A=(3, 19), symbolic="batch", values=["ordinary"]),
    model("int8", "int8", constant=["A"], runs=2, values=["ordinary"]),
    model("int8", "int8", constant=["A"], values=["ordinary"]),
    model("int8", "int8", constant=["B"], values=["ordinary"]),
    model("int8", "int8", runtime=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", a_zero_point=11, runtime=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", b_zero_point=4, runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", constant=["A", "B"], values=["ordinary"]),
    model("int8", "int8", opset=11, values=["ordinary"]),
    model("int8", "int8", opset=12, values=["ordinary"]),
    model("int8", "int8", opset=13, values=["ordinary"]),
    model("int8", "int8", opset=14, values=["ordinary"]),
    model("int8", "int8", opset=15, values=["ordinary"]),
    model("int8", "int8", opset=16, values=["ordinary"]),
    model("int8", "int8", opset=17, values=["ordinary"]),
    model("int8", "int8", opset=18, values=["ordinary"]),
    model("int8", "int8", opset=19, values=["ordinary"]),
    model("int8", "int8", opset=20, values=["ordinary"]),
    model("int8", "int8", opset=21, values=["ordinary"]),
    model("int8", "int8", opset=22, values=["ordinary"]),
    model("int8", "int8", opset=23, values=["ordinary"]),
    model("int8", "int8", opset=24, values=["ordinary"]),
    model("int8", "int8", opset=25, values=["ordinary"]),
    model("int8", "int8", opset=26, values=["ordinary"]),
    model("int8", "int8", opset=27, values=["ordinary"]),
    model("int8", "int8", opset=28, values=["ordinary"]),
    model("int8", "int8", opset=29, values=["ordinary"]),
    model("int8", "int8", constant=["B"], spelling="constant_nodes", values=["ordinary"]),
    model("int8", "int8", constant=["B"], spelling="typed_fields", values=["ordinary"]),
    model("int8", "int8", spelling="exporter_names", values=["ordinary"]),
    model("int8", "int8", spelling="colliding_names", values=["ordinary"]),
    model("int8", "int8", spelling="annotated", values=["ordinary"]),
    model("int8", "int8", spelling="subgraph", values=["ordinary"]),
    model("int8", "int8", constant=["B"], spelling="listed", values=["ordinary"]),
    model("int8", "int8", A=(3, 3), B=(3, 3), spelling="same_input", values=["ordinary"]),
    model("int8", "int8", A=(3, 3), B=(3, 3), constant=["A", "B"], spelling="same_initializer", values=["ordinary"]),
    model("int8", "int8", spelling="unused_input", values=["ordinary"]),
    model("int8", "int8", spelling="input_as_output", values=["ordinary"]),
    model("int8", "int8", constant=["B"], spelling="external_data", values=["ordinary"]),
    model("int8", "int8", spelling="overridden", values=["ordinary"]),
    model("int8", "int8", spelling="function", values=["ordinary"]),
    model("int8", "int8", spelling="nested_functions", values=["ordinary"]),
), ids=str)
def test_matmulinteger_10(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("widest_difference", A=tensor((5, 19), range=(-128, 255)), B=tensor((19, 7), range=(-128, 255)), a_zero_point="max", b_zero_point="max").cases(
    model("int8", "int8", values=["extremes"]),
    model("uint8", "int8", values=["extremes"]),
    model("int8", "uint8", values=["extremes"]),
    model("uint8", "uint8", values=["extremes"]),
    model("int8", "int8", runtime=["a_zero_point", "b_zero_point"], values=["extremes"]),
), ids=str)
def test_matmulinteger_10_widest_difference(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("per_row_and_column", A=tensor((3, 3), range=(-128, 255)), B=tensor((3, 3), range=(-128, 255)), a_zero_point=12, b_zero_point=5, runtime=["a_zero_point", "b_zero_point"]).cases(
    model("int8", "int8", a_zero_point=[1, 90, 17], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[1, 90, 16], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[1, 90, 17], b_zero_point=4, values=["ordinary"]),
    model("int8", "int8", b_zero_point=[3, 0, 120], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[1, 90, 17], b_zero_point=[3, 0, 120], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[[1], [90], [17]], values=["ordinary"]),
    model("int8", "int8", b_zero_point=[[3, 0, 120]], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[12], b_zero_point=[5], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[1, 90], values=["invalid"], broken_rule="a parameter is given per row of a, or per column of b", output_ranks={"Y": 2}),
), ids=str)
def test_matmulinteger_10_per_row_and_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("per_row_of_a_wide_matrix", A=tensor((3, 5), range=(-128, 255)), B=tensor((5, 2), range=(-128, 255)), a_zero_point=[1, 90, 17]).cases(
    model("int8", "int8", values=["ordinary"]),
    model("int8", "int8", runtime=["a_zero_point"], values=["ordinary"]),
), ids=str)
def test_matmulinteger_10_per_row_of_a_wide_matrix(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("per_batch", A=tensor((2, 1, 2, 5), range=(-128, 255)), B=tensor((2, 1, 5, 3), range=(-128, 255)), a_zero_point=12, b_zero_point=5).cases(
    model("int8", "int8", a_zero_point=[[[[1], [90]]], [[[17], [4]]]], values=["ordinary"]),
    model("int8", "int8", b_zero_point=[[[[3, 0, 120]]], [[[9, 64, 2]]]], values=["ordinary"]),
    model("int8", "int8", a_zero_point=[[[[1], [90]]], [[[17], [4]]]], runtime=["a_zero_point", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", b_zero_point=[[[[3, 0, 120]]], [[[9, 64, 2]]]], runtime=["a_zero_point", "b_zero_point"], values=["ordinary"]),
), ids=str)
def test_matmulinteger_10_per_batch(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("shapes", A=tensor((5, 19), range=(-128, 255)), B=tensor((19, 7), range=(-128, 255)), a_zero_point=12, b_zero_point=5, runtime=["a_zero_point", "b_zero_point"]).cases(
    model("int8", "int8", A=(5,), B=(5,), values=["ordinary"]),
    model("int8", "int8", A=(5,), B=(5, 3), values=["ordinary"]),
    model("int8", "int8", A=(3, 5), B=(5,), values=["ordinary"]),
    model("int8", "int8", A=(5,), B=(2, 5, 3), values=["ordinary"]),
    model("int8", "int8", A=(2, 3, 5), B=(5, 4), values=["ordinary"]),
    model("int8", "int8", A=(3, 5), B=(2, 5, 4), values=["ordinary"]),
    model("int8", "int8", A=(2, 1, 3, 5), B=(3, 5, 2), values=["ordinary"]),
    model("int8", "int8", A=(0, 5), B=(5, 3), values=["ordinary"]),
    model("int8", "int8", A=(3, 0), B=(0, 2), values=["ordinary"]),
    model("int8", "int8", A=(17, 67), B=(67, 35), values=["ordinary"]),
), ids=str)
def test_matmulinteger_10_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("long_sum", A=tensor((2, 2053), range=(100, 255)), B=tensor((2053, 3), range=(100, 255)), a_zero_point=12, b_zero_point=5, constant=["B"]).cases(
    model("int8", "int8", values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
    model("int8", "int8", runtime=["B", "a_zero_point", "b_zero_point"], values=["ordinary"]),
), ids=str)
def test_matmulinteger_10_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", MATMULINTEGER_10.scenario("real_sizes", A=tensor((5, 19), range=(-128, 255)), B=tensor((19, 7), range=(-63, 63)), a_zero_point=12, b_zero_point=5, constant=["B"]).cases(
    model("uint8", "int8", A=(131, 1031), B=(1031, 67), values=["ordinary"]),
    model("uint8", "int8", A=(1031, 67), B=(67, 131), values=["ordinary"]),
    model("uint8", "int8", A=(67, 259), B=(259, 1031), values=["ordinary"]),
    model("uint8", "int8", A=(9, 67, 131), B=(131, 72), values=["ordinary"]),
), ids=str)
def test_matmulinteger_10_real_sizes(backend, case):
    backend.check(case)
