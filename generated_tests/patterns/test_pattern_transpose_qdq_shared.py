"""pattern.transpose_qdq_shared

Generated from specs/patterns/transpose_qdq_shared.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TRANSPOSE_QDQ_SHARED_13 = Operator(
    "transpose_qdq_shared",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"x": "float32", "scale": "float32", "zero": "uint8"},
    outputs={"kept": "", "y": ""},
    graph="kept = Neg(x) turned = Transpose(kept) quantized = QuantizeLinear(turned, scale, zero) y = DequantizeLinear(quantized, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_QDQ_SHARED_13.scenario(x=[[2, -1.1], [-0.3, -3]], scale=0.25, zero=0, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "QuantizeLinear": ("quantization.quantize", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_transpose_qdq_shared_13(backend, case):
    backend.check(case)
