"""pattern.qdq_mul

Generated from specs/patterns/qdq_mul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_MUL_21 = Operator(
    "qdq_mul",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"a": "T", "a_scale": "float32", "b": "T", "b_scale": "float32", "y_scale": "float32", "y_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="left = DequantizeLinear(a, a_scale) right = DequantizeLinear(b, b_scale) product = Mul(left, right) y = QuantizeLinear(product, y_scale, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_MUL_21.scenario(a=[1, 3, 5, 7], a_scale=1, b=[1, 1, 3, 3], b_scale=1, y_scale=2, y_zero=4, runtime=["a", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_mul_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MUL_21.scenario("odd_zero_point", a=[1, 3, 5, 7], a_scale=1, b=[1, 1, 3, 3], b_scale=1, y_scale=2, y_zero=1, runtime=["a", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_mul_21_odd_zero_point(backend, case):
    backend.check(case)
