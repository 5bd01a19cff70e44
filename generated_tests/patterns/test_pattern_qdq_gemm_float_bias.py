"""pattern.qdq_gemm_float_bias

Generated from specs/patterns/qdq_gemm_float_bias.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_GEMM_FLOAT_BIAS_10 = Operator(
    "qdq_gemm_float_bias",
    10,
    family="patterns",
    opsets=(10, 10),
    accuracy="composed",
    inputs={"a": "uint8", "scale": "float32", "zero": "uint8", "b": "float32", "bias": "float32"},
    outputs={"y": ""},
    graph="left = DequantizeLinear(a, scale, zero) product = Gemm(left, b, bias) y = QuantizeLinear(product, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_GEMM_FLOAT_BIAS_10.scenario(a=[[101, 98], [103, 100]], scale=1, zero=100, b=[[2, -1], [1, 3]], bias=[4, -7], runtime=["a"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_gemm_float_bias_10(backend, case):
    backend.check(case)
