"""pattern.dequantize_reshape

Generated from specs/patterns/dequantize_reshape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_DEQUANTIZE_RESHAPE_13 = Operator(
    "dequantize_reshape",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"x": "int8", "scale": "float32", "shape": "int64"},
    outputs={"y": ""},
    graph="restored = DequantizeLinear(x, scale) y = Reshape(restored, shape)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_RESHAPE_13.scenario(x=[10, -4, 6, -8], scale=0.5, shape=[2, 2], runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_dequantize_reshape_13(backend, case):
    backend.check(case)
