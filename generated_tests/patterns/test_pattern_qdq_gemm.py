"""pattern.qdq_gemm

Generated from specs/patterns/qdq_gemm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_GEMM_13 = Operator(
    "qdq_gemm",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"a": "uint8", "a_scale": "float32", "zero": "uint8", "b": "uint8", "b_scale": "float32", "c": "int32", "c_scale": "float32"},
    outputs={"y": ""},
    graph="left = DequantizeLinear(a, a_scale, zero) right = DequantizeLinear(b, b_scale, zero) bias = DequantizeLinear(c, c_scale) y = Gemm(left, right, bias)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_GEMM_13.scenario(a=tensor((2, 3), range=(0, 20)), a_scale=0.5, zero=9, b=[[1, 20], [12, 7], [9, 15]], b_scale=0.25, c=[40, -24], c_scale=0.125, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_gemm_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_GEMM_13.scenario("other_bias_scale", a=tensor((2, 3), range=(0, 20)), a_scale=0.5, zero=9, b=[[1, 20], [12, 7], [9, 15]], b_scale=0.25, c=[40, -24], c_scale=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy")}).cases(
    model(values=["ordinary"]),
), ids=str)
def test_pattern_qdq_gemm_13_other_bias_scale(backend, case):
    backend.check(case)
