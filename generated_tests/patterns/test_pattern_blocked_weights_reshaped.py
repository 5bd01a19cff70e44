"""pattern.blocked_weights_reshaped

Generated from specs/patterns/blocked_weights_reshaped.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BLOCKED_WEIGHTS_RESHAPED_21 = Operator(
    "blocked_weights_reshaped",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "w": "T", "scale": "float32", "zero": "T", "bias": "float32", "target": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="blocks = DequantizeLinear<axis = 2, block_size = 16>(w, scale, zero) rows = Reshape(blocks, target) weights = Transpose<perm = [1, 0]>(rows) product = MatMul(x, weights) y = Add(product, bias)",
)


@pytest.mark.parametrize("case", PATTERN_BLOCKED_WEIGHTS_RESHAPED_21.scenario(x=(3, 32), w=tensor((4, 2, 16), range=(-8, 15)), scale=tensor((4, 2, 1), range=(0.05, 0.5)), zero=tensor((4, 2, 1), range=(0, 7)), bias=(4,), target=[4, 32], constant=["w", "scale", "zero", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("int4", values=["ordinary", "every_value"]),
    model("uint4", values=["ordinary", "every_value"]),
), ids=str)
def test_pattern_blocked_weights_reshaped_21(backend, case):
    backend.check(case)
