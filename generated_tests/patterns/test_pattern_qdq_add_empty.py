"""pattern.qdq_add_empty

Generated from specs/patterns/qdq_add_empty.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_ADD_EMPTY_17 = Operator(
    "qdq_add_empty",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "float32", "b": "uint8", "scale": "float32", "zero": "uint8"},
    outputs={"y": ""},
    graph="quantized = QuantizeLinear(a, scale, zero) left = DequantizeLinear(quantized, scale, zero) right = DequantizeLinear(b, scale, zero) total = Add(left, right) y = QuantizeLinear(total, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_EMPTY_17.scenario(a=(0,), b=(0,), scale=0.5, zero=9, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_add_empty_17(backend, case):
    backend.check(case)
