"""pattern.around_QLinearMatMul

Generated from specs/quantization/QLinearMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_QLINEARMATMUL_21 = Operator(
    "around_QLinearMatMul",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"a_in": "int8", "a_scale": "float32", "a_zero_point": "int8", "b": "int8", "b_scale": "float32", "b_zero_point": "int8", "y_scale": "float32", "y_zero_point": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="a = Transpose <perm: ints = [1, 0]> (a_in) y = QLinearMatMul (a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) y_1 = Transpose <perm: ints = [1, 0]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QLINEARMATMUL_21.scenario("transposes", a_in=tensor((19, 5), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b=tensor((19, 7), range=(-128, 255)), b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20, constant=["b"], calls={"Transpose": ("reshaping.transpose", "copy"), "QLinearMatMul": ("quantized_matmul.qlinear_matmul", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_qlinearmatmul_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_QLINEARMATMUL_21 = Operator(
    "around_QLinearMatMul",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"a_in": "int8", "a_scale": "float32", "a_zero_point": "int8", "b_in": "int8", "b_scale": "float32", "b_zero_point": "int8", "y_scale": "float32", "y_zero_point": "int8", "a_sizes": "int64", "b_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="a = Reshape (a_in, a_sizes) b = Reshape (b_in, b_sizes) y = QLinearMatMul (a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QLINEARMATMUL_21.scenario("reshaped_inputs", a_in=tensor((95,), range=(-128, 255)), a_scale=0.03125, a_zero_point=100, b_in=tensor((133,), range=(-128, 255)), b_scale=0.0625, b_zero_point=90, y_scale=4, y_zero_point=20, a_sizes=[5, 19], b_sizes=[19, 7], constant=["b_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "QLinearMatMul": ("quantized_matmul.qlinear_matmul", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_qlinearmatmul_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_QLINEARMATMUL_21 = Operator(
    "around_QLinearMatMul",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"a": "int8", "a_scale_in": "float32", "a_zero_point_in": "int8", "b": "int8", "b_scale_in": "float32", "b_zero_point_in": "int8", "y_scale_in": "float32", "y_zero_point_in": "int8"},
    outputs={"y": ""},
    types=["T"],
    graph="a_scale = Identity (a_scale_in) a_zero_point = Identity (a_zero_point_in) b_scale = Identity (b_scale_in) b_zero_point = Identity (b_zero_point_in) y_scale = Identity (y_scale_in) y_zero_point = Identity (y_zero_point_in) y = QLinearMatMul (a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QLINEARMATMUL_21.scenario("computed_operands", a=tensor((5, 19), range=(-128, 255)), a_scale_in=0.03125, a_zero_point_in=100, b=tensor((19, 7), range=(-128, 255)), b_scale_in=0.0625, b_zero_point_in=90, y_scale_in=4, y_zero_point_in=20, constant=["b"], calls={"Identity": ("reshaping.identity", "copy"), "QLinearMatMul": ("quantized_matmul.qlinear_matmul", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_qlinearmatmul_21_computed_operands(backend, case):
    backend.check(case)
