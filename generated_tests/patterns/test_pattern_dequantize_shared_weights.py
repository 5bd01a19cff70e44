"""pattern.dequantize_shared_weights

Generated from specs/patterns/dequantize_shared_weights.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DEQUANTIZE_SHARED_WEIGHTS_13 = Operator(
    "dequantize_shared_weights",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"a": "uint8", "scale": "float32", "a_zero": "uint8", "b": "int8", "b_zero": "int8"},
    outputs={"y": "", "negated": ""},
    graph="left = DequantizeLinear(a, scale, a_zero) right = DequantizeLinear(b, scale, b_zero) y = MatMul(left, right) negated = Neg(right)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_SHARED_WEIGHTS_13.scenario(a=tensor((3, 2), range=(0, 20)), scale=0.5, a_zero=9, b=[[1, -100], [127, 7]], b_zero=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_dequantize_shared_weights_13(backend, case):
    backend.check(case)
