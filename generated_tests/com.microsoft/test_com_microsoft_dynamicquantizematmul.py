"""com.microsoft.DynamicQuantizeMatMul: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/DynamicQuantizeMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1 = Operator(
    "DynamicQuantizeMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"A": "float32", "B": "T2", "b_scale": "float32", "b_zero_point": "T2", "bias": "float32"},
    outputs={"Y": "float32"},
    reference=beside(__file__, "../../specs/com.microsoft/products.py:dynamic_quantize_matmul"),
    types=["T2"],
    optional=["b_zero_point", "bias"],
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario(A=(2, 5, 4), B=tensor((4, 19), range=(-60, 60)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("int8", runs=2, values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", without=["b_zero_point"], values=["ordinary"]),
    model("int8", without=["bias"], values=["ordinary"]),
    model("int8", without=["bias"], blank="inputs", values=["ordinary"]),
    model("int8", without=["b_zero_point", "bias"], values=["ordinary"]),
    model("int8", without=["b_zero_point", "bias"], blank="inputs", values=["ordinary"]),
    model("int8", symbolic="all", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], symbolic="all", values=["ordinary"]),
    model("int8", A=(4, 7, 6), B=(6, 21), bias=(21,), runtime=["B", "b_scale", "b_zero_point", "bias"], symbolic="all", values=["ordinary"]),
    model("int8", A=(2, 4, 3), B=(3, 17), bias=(17,), runtime=["B", "b_scale", "b_zero_point", "bias"], symbolic="all", values=["ordinary"]),
    model("int8", symbolic="batch", values=["ordinary"]),
    model("int8", constant=["A"], runs=2, values=["ordinary"]),
    model("int8", constant=["A"], values=["ordinary"]),
    model("int8", runtime=["B"], values=["ordinary"]),
    model("int8", runtime=["b_scale"], values=["ordinary"]),
    model("int8", runtime=["b_zero_point"], values=["ordinary"]),
    model("int8", runtime=["bias"], values=["ordinary"]),
    model("int8", spelling="constant_nodes", values=["ordinary"]),
    model("int8", spelling="typed_fields", values=["ordinary"]),
    model("int8", spelling="exporter_names", values=["ordinary"]),
    model("int8", spelling="colliding_names", values=["ordinary"]),
    model("int8", spelling="annotated", values=["ordinary"]),
    model("int8", spelling="subgraph", values=["ordinary"]),
    model("int8", spelling="listed", values=["ordinary"]),
    model("int8", spelling="unused_input", values=["ordinary"]),
    model("int8", spelling="input_as_output", values=["ordinary"]),
    model("int8", spelling="external_data", values=["ordinary"]),
    model("int8", spelling="overridden", values=["ordinary"]),
    model("int8", spelling="function", values=["ordinary"]),
    model("int8", spelling="nested_functions", values=["ordinary"]),
    model("int8", B=(4, 18), symbolic="all", values=["invalid"], broken_rule="the bias is as long as the last axis of B", output_ranks={"Y": 3}),
    model("int8", B=(3, 19), symbolic="all", values=["invalid"], broken_rule="the contracted axes have one length", output_ranks={"Y": 3}),
    model("int8", B=(), values=["invalid"], broken_rule="neither operand is a scalar", output_ranks={"Y": 3}),
    model("int8", b_zero_point=(2,), values=["invalid"], broken_rule="a scale or a zero point is a scalar, or has one for each column", output_ranks={"Y": 3}),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("two_values", A=tensor((5, 67), range=(0, 1.5), multiple_of=1.5), B=tensor((67, 19), range=(-60, 60)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("int8", b_scale=(19,), b_zero_point=(19,), values=["ordinary"]),
    model("int8", b_scale=(1,), b_zero_point=(1,), values=["ordinary"]),
    model("int8", b_scale=(19,), without=["b_zero_point"], values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", b_scale=(19,), b_zero_point=(19,), values=["ordinary"]),
    model("uint8", b_scale=(1,), b_zero_point=(1,), values=["ordinary"]),
    model("uint8", b_scale=(19,), without=["b_zero_point"], values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", b_scale=(19,), b_zero_point=(19,), runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", b_scale=(1,), b_zero_point=(1,), runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
    model("int8", b_scale=(19,), without=["b_zero_point"], runtime=["B", "b_scale", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_two_values(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("per_column", A=(2, 5, 4), B=tensor((4, 4), range=(-60, 60)), b_scale=tensor((4,), range=(0.01, 0.2)), b_zero_point=tensor((4,), range=(-9, 20)), bias=(4,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_per_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("scale_per_column", A=(2, 5, 4), B=tensor((4, 19), range=(-60, 60)), b_scale=tensor((19,), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_scale_per_column(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("negative", A=tensor((2, 5, 4), range=(-4, -1)), B=tensor((4, 19), range=(-60, 60)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("zeros", A=tensor((2, 5, 4), range=(0, 0)), B=tensor((4, 19), range=(-60, 60)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_zeros(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("shapes", A=(2, 5, 4), B=tensor((4, 19), range=(-60, 60)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), constant=["B", "b_scale", "b_zero_point"]).cases(
    model("int8", A=(4,), B=(4, 3), values=["ordinary"]),
    model("int8", A=(1, 1), B=(1, 9), values=["ordinary"]),
    model("int8", A=(2, 1, 3, 4), B=(3, 4, 5), values=["ordinary"]),
    model("int8", A=(0, 4), B=(4, 5), values=["ordinary"]),
    model("int8", A=(4,), B=(4, 3), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
    model("int8", A=(1, 1), B=(1, 9), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
    model("int8", A=(2, 1, 3, 4), B=(3, 4, 5), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
    model("int8", A=(0, 4), B=(4, 5), runtime=["B", "b_scale", "b_zero_point"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("full_range", A=tensor((5, 67), range=(0, 1.5), multiple_of=1.5), B=tensor((67, 19), range=(-128, 255)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-128, 255)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("int8", runtime=["B", "b_scale", "b_zero_point", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_full_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_DYNAMICQUANTIZEMATMUL_1.scenario("real_sizes", A=tensor((9, 15, 768), range=(0, 1.5), multiple_of=1.5), B=tensor((768, 131), range=(0, 60)), b_scale=tensor((131,), range=(0.01, 0.2)), b_zero_point=tensor((131,), range=(0, 20)), bias=(131,), constant=["B", "b_scale", "b_zero_point", "bias"]).cases(
    model("int8", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_dynamicquantizematmul_1_real_sizes(backend, case):
    backend.check(case)
