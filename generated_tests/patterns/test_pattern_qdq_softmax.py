"""pattern.qdq_softmax

Generated from specs/patterns/qdq_softmax.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_SOFTMAX_13 = Operator(
    "qdq_softmax",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"x": "uint8", "x_scale": "float32", "zero": "uint8", "y_scale": "float32", "y_zero": "uint8"},
    outputs={"y": ""},
    graph="scores = DequantizeLinear(x, x_scale, zero) shares = Softmax(scores) y = QuantizeLinear(shares, y_scale, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_SOFTMAX_13.scenario(x=[[90, 0], [3, 7]], x_scale=0.125, zero=0, y_scale=0.0346, y_zero=0, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_softmax_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_SOFTMAX_13.scenario("per_axis", x=[[90, 0], [3, 7]], x_scale=0.125, zero=0, y_scale=[0.03125, 0.0078125], y_zero=[0, 0], runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model(values=["ordinary"]),
), ids=str)
def test_pattern_qdq_softmax_13_per_axis(backend, case):
    backend.check(case)
