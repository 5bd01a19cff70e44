"""pattern.dequantize_transpose_if

Generated from specs/patterns/dequantize_transpose_if.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DEQUANTIZE_TRANSPOSE_IF_21 = Operator(
    "dequantize_transpose_if",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "uint8", "scale": "float32", "zero": "uint8", "condition": "bool"},
    outputs={"y": ""},
    graph="restored = DequantizeLinear(x, scale, zero) turned = Transpose(restored) y = If< then_branch = same () => (float[3, 2] kept) {kept = Identity(turned)}, else_branch = other () => (float[3, 2] negated) {negated = Neg(turned)} >(condition)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_TRANSPOSE_IF_21.scenario(x=tensor((2, 3), range=(0, 7)), scale=2, zero=1, condition=1, runtime=["condition"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Neg": ("arithmetic.neg", "exact"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_dequantize_transpose_if_21(backend, case):
    backend.check(case)
