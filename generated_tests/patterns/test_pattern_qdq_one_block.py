"""pattern.qdq_one_block

Generated from specs/patterns/qdq_one_block.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_QDQ_ONE_BLOCK_21 = Operator(
    "qdq_one_block",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "scale": "float32", "zero": "int8"},
    outputs={"y": ""},
    graph="quantized = QuantizeLinear<axis = 1, block_size = 2>(x, scale, zero) y = DequantizeLinear<axis = 1, block_size = 2>(quantized, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_ONE_BLOCK_21.scenario(x=[[1.1, -0.9]], scale=[[0.5]], zero=[[3]], runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_qdq_one_block_21(backend, case):
    backend.check(case)
