"""pattern.dequantize_symmetric_weights

Generated from specs/patterns/dequantize_symmetric_weights.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DEQUANTIZE_SYMMETRIC_WEIGHTS_13 = Operator(
    "dequantize_symmetric_weights",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"x": "uint8", "x_scale": "float32", "x_zero": "uint8", "w": "int8", "w_scale": "float32"},
    outputs={"y": ""},
    graph="image = DequantizeLinear(x, x_scale, x_zero) weights = DequantizeLinear<axis = 0>(w, w_scale) y = Conv(image, weights)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_SYMMETRIC_WEIGHTS_13.scenario(x=tensor((1, 1, 2, 3), range=(0, 20)), x_scale=0.5, x_zero=9, w=[[[[1, -100]]], [[[127, 7]]]], w_scale=[0.25, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_dequantize_symmetric_weights_13(backend, case):
    backend.check(case)
