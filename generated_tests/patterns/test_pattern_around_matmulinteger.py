"""pattern.around_MatMulInteger

Generated from specs/quantization/MatMulInteger.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_MATMULINTEGER_21 = Operator(
    "around_MatMulInteger",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "int8", "B": "int8", "a_zero_point": "int8", "b_zero_point": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [1, 0]> (A_in) Y = MatMulInteger (A, B, a_zero_point, b_zero_point) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MATMULINTEGER_21.scenario("transposes", A_in=tensor((19, 5), range=(-128, 255)), B=tensor((19, 7), range=(-128, 255)), a_zero_point=12, b_zero_point=5, constant=["B"], calls={"Transpose": ("reshaping.transpose", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_matmulinteger_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_MATMULINTEGER_21 = Operator(
    "around_MatMulInteger",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "a_zero_point": "int8", "b_zero_point": "int8", "A_sizes": "int64", "B_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) Y = MatMulInteger (A, B, a_zero_point, b_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MATMULINTEGER_21.scenario("reshaped_inputs", A_in=tensor((95,), range=(-128, 255)), B_in=tensor((133,), range=(-128, 255)), a_zero_point=12, b_zero_point=5, A_sizes=[5, 19], B_sizes=[19, 7], constant=["B_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_matmulinteger_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_MATMULINTEGER_21 = Operator(
    "around_MatMulInteger",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_zero_point_in": "int8", "b_zero_point_in": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="a_zero_point = Identity (a_zero_point_in) b_zero_point = Identity (b_zero_point_in) Y = MatMulInteger (A, B, a_zero_point, b_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MATMULINTEGER_21.scenario("computed_operands", A=tensor((5, 19), range=(-128, 255)), B=tensor((19, 7), range=(-128, 255)), a_zero_point_in=12, b_zero_point_in=5, constant=["B"], calls={"Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_matmulinteger_21_computed_operands(backend, case):
    backend.check(case)
