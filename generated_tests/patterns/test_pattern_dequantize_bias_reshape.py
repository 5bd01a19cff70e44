"""pattern.dequantize_bias_reshape

Generated from specs/patterns/dequantize_bias_reshape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_DEQUANTIZE_BIAS_RESHAPE_19 = Operator(
    "dequantize_bias_reshape",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "int32", "scale": "float32", "zero": "int32", "shape": "int64"},
    outputs={"y": ""},
    graph="restored = DequantizeLinear(x, scale, zero) y = Reshape(restored, shape)",
)


@pytest.mark.parametrize("case", PATTERN_DEQUANTIZE_BIAS_RESHAPE_19.scenario(x=[1000, -400], scale=0.5, zero=0, shape=[2, 1], runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_dequantize_bias_reshape_19(backend, case):
    backend.check(case)
