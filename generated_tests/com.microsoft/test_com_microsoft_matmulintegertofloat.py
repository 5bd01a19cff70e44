"""com.microsoft.MatMulIntegerToFloat: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/MatMulIntegerToFloat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_MATMULINTEGERTOFLOAT_1 = Operator(
    "MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"},
    outputs={"Y": "T3"},
    reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"),
    types=["T1", "T2", "T3"],
    optional=["a_zero_point", "b_zero_point", "bias"],
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario(A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", "int8", "float32", values=["ordinary"], smoke=True),
    model("int8", "int8", "float32", runs=2, values=["ordinary"]),
    model("uint8", "int8", "float32", values=["ordinary"]),
    model("int8", "uint8", "float32", values=["ordinary"]),
    model("int8", "int8", "float16", values=["ordinary"]),
    model("int8", "uint8", "float16", values=["ordinary"]),
    model("uint8", "int8", "float16", values=["ordinary"]),
    model("uint8", "uint8", "float32", values=["ordinary"]),
    model("uint8", "uint8", "float16", values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["bias"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["bias"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", "float32", without=["a_zero_point", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["a_zero_point", "b_zero_point", "bias"], blank="inputs", values=["ordinary"]),
    model("int8", "int8", "float32", symbolic="all", values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B", "b_scale", "b_zero_point", "bias"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", "float32", A=(4, 7, 9), B=(9, 21), bias=(21,), runtime=["B", "b_scale", "b_zero_point", "bias"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", "float32", A=(2, 3, 5), B=(5, 17), bias=(17,), runtime=["B", "b_scale", "b_zero_point", "bias"], symbolic="all", values=["ordinary"]),
    model("int8", "int8", "float32", symbolic="batch", values=["ordinary"]),
    model("int8", "int8", "float32", constant=["A"], runs=2, values=["ordinary"]),
    model("int8", "int8", "float32", constant=["A"], values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B"], values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_scale"], values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["b_scale"], values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["bias"], values=["ordinary"]),
    model("int8", "int8", "float32", constant=["A", "a_scale", "a_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float16", constant=["a_scale", "a_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_scale", "a_zero_point"], spelling="constant_nodes", values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_scale", "a_zero_point"], spelling="typed_fields", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="exporter_names", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="colliding_names", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="annotated", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="subgraph", values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_scale", "a_zero_point"], spelling="listed", values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_scale", "a_zero_point"], spelling="same_initializer", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="unused_input", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="input_as_output", values=["ordinary"]),
    model("int8", "int8", "float32", constant=["a_scale", "a_zero_point"], spelling="external_data", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="overridden", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="function", values=["ordinary"]),
    model("int8", "int8", "float32", spelling="nested_functions", values=["ordinary"]),
    model("int8", "int8", "float32", A=(2, 5, 6), symbolic="all", values=["invalid"], broken_rule="the contracted axes have one length", output_ranks={"Y": 3}),
    model("int8", "int8", "float32", A=(), values=["invalid"], broken_rule="neither operand is a scalar", output_ranks={"Y": 3}),
    model("int8", "int8", "float32", B=(7, 18), symbolic="all", values=["invalid"], broken_rule="the bias is as long as the last axis of B", output_ranks={"Y": 3}),
    model("int8", "int8", "float32", a_zero_point=(2,), values=["invalid"], broken_rule="a scale or a zero point is a scalar, or has one for each column", output_ranks={"Y": 3}),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario("per_column", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 7), range=(-60, 60)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((7,), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((7,), range=(-9, 20)), bias=(7,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", "int8", "float32", values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["b_zero_point"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1_per_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario("per_column_of_a", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale=tensor((7,), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((7,), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", "int8", "float32", values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", "int8", "float32", without=["a_zero_point"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1_per_column_of_a(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario("per_column_of_square", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 7), range=(-60, 60)), a_scale=tensor((7,), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), constant=["B", "b_scale", "b_zero_point"]).cases(
    model("int8", "int8", "float32", values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1_per_column_of_square(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario("shapes", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), constant=["B", "b_scale", "b_zero_point"]).cases(
    model("int8", "int8", "float32", A=(4,), B=(4, 3), values=["ordinary"]),
    model("int8", "int8", "float32", A=(1, 1), B=(1, 9), values=["ordinary"]),
    model("int8", "int8", "float32", A=(2, 1, 3, 4), B=(3, 4, 5), values=["ordinary"]),
    model("int8", "int8", "float32", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("int8", "int8", "float32", A=(4,), B=(4, 3), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", A=(1, 1), B=(1, 9), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", A=(2, 1, 3, 4), B=(3, 4, 5), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
    model("int8", "int8", "float32", A=(0, 4), B=(4, 5), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario("full_range", A=tensor((5, 67), range=(-128, 255)), B=tensor((67, 19), range=(-128, 255)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-128, 255)), b_zero_point=tensor((), range=(-128, 255)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", "int8", "float32", values=["ordinary"]),
    model("uint8", "int8", "float32", values=["ordinary"]),
    model("int8", "uint8", "float32", values=["ordinary"]),
    model("uint8", "uint8", "float32", values=["ordinary"]),
    model("int8", "int8", "float32", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1_full_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULINTEGERTOFLOAT_1.scenario("real_sizes", A=tensor((9, 15, 768), range=(20, 100)), B=tensor((768, 131), range=(20, 60)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((131,), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((131,), range=(-9, 20)), bias=(131,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", "int8", "float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulintegertofloat_1_real_sizes(backend, case):
    backend.check(case)
