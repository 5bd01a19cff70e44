"""pattern.low_bit_linear

Generated from specs/patterns/low_bit_linear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_LOW_BIT_LINEAR_21 = Operator(
    "low_bit_linear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "w": "T", "scale": "float32", "bias": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="weights = DequantizeLinear<axis = 0, block_size = 16>(w, scale) product = MatMul(x, weights) y = Add(product, bias)",
)


@pytest.mark.parametrize("case", PATTERN_LOW_BIT_LINEAR_21.scenario(x=(2, 3, 32), w=tensor((32, 4), range=(-8, 7)), scale=tensor((2, 4), range=(0.05, 0.5)), bias=(4,), constant=["w", "scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("int4", values=["ordinary", "every_value"]),
), ids=str)
def test_pattern_low_bit_linear_21(backend, case):
    backend.check(case)
