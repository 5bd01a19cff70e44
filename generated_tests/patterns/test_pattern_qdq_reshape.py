"""pattern.qdq_reshape

Generated from specs/patterns/qdq_reshape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_RESHAPE_19 = Operator(
    "qdq_reshape",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "float32", "scale": "float32", "zero": "int8", "shape": "int64"},
    outputs={"y": ""},
    graph="quantized = QuantizeLinear(x, scale, zero) restored = DequantizeLinear(quantized, scale, zero) y = Reshape(restored, shape)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_RESHAPE_19.scenario(x=[1.1, -0.9], scale=0.5, zero=0, shape=[1, 2], runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_reshape_19(backend, case):
    backend.check(case)


PATTERN_QDQ_RESHAPE_21 = Operator(
    "qdq_reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "scale": "float32", "zero": "int8", "shape": "int64"},
    outputs={"y": ""},
    graph="quantized = QuantizeLinear(x, scale, zero) restored = DequantizeLinear(quantized, scale, zero) y = Reshape(restored, shape)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_RESHAPE_21.scenario(x=[1.1, -0.9], scale=0.5, zero=0, shape=[1, 2], runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_reshape_21(backend, case):
    backend.check(case)
