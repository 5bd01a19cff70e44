"""pattern.dequantize_both_matmul

Generated from specs/patterns/dequantize_both_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DEQUANTIZE_BOTH_MATMUL_13 = Operator(
    "dequantize_both_matmul",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"a": "T", "a_scale": "float32", "a_zero": "T", "b": "T", "b_scale": "float32", "b_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int"},
    graph="left = DequantizeLinear(a, a_scale, a_zero) right = DequantizeLinear<axis = $axis>(b, b_scale, b_zero) y = MatMul(left, right)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_BOTH_MATMUL_13.scenario(a=tensor((3, 2), range=(0, 20)), a_scale=0.5, a_zero=9, b=[[1, 20], [12, 7]], b_scale=[0.25, 2], b_zero=[3, 5], axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_dequantize_both_matmul_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_BOTH_MATMUL_13.scenario("per_row", a=tensor((3, 2), range=(0, 20)), a_scale=0.5, a_zero=9, b=[[1, 20], [12, 7]], b_scale=[0.25, 2], b_zero=[3, 5], axis=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_both_matmul_13_per_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_BOTH_MATMUL_13.scenario("per_row_of_a_wide_matrix", a=tensor((3, 2), range=(0, 20)), a_scale=0.5, a_zero=9, b_scale=[0.25, 2], b_zero=[3, 5], axis=0, b=[[1, 20, 4], [12, 7, 0]], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_both_matmul_13_per_row_of_a_wide_matrix(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_BOTH_MATMUL_13.scenario("empty_sum", a=tensor((3, 0), range=(0, 20)), a_scale=0.5, a_zero=9, b=(0, 2), b_scale=[0.25, 2], b_zero=[3, 5], axis=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dequantize_both_matmul_13_empty_sum(backend, case):
    backend.check(case)
