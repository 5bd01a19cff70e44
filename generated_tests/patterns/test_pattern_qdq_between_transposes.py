"""pattern.qdq_between_transposes

Generated from specs/patterns/qdq_between_transposes.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_BETWEEN_TRANSPOSES_13 = Operator(
    "qdq_between_transposes",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"x": "T", "scale": "float32", "zero": "T", "next_scale": "float32", "next_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="restored = DequantizeLinear(x, scale, zero) turned = Transpose<perm = [1, 2, 0]>(restored) stored = QuantizeLinear(turned, next_scale, next_zero) y = Transpose<perm = [1, 2, 0]>(stored)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_BETWEEN_TRANSPOSES_13.scenario(x=tensor((2, 3, 3), range=(0, 255)), scale=[0.07, 0.03, 0.05], zero=[100, 9, 61], next_scale=[0.07, 0.03, 0.05], next_zero=[100, 9, 61], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_between_transposes_13(backend, case):
    backend.check(case)
