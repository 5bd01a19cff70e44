"""pattern.swiglu_feed_forward

Generated from specs/patterns/swiglu_feed_forward.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SWIGLU_FEED_FORWARD_17 = Operator(
    "swiglu_feed_forward",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "gate_w": "T", "up_w": "T", "down_w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="control = MatMul(x, gate_w) signal = MatMul(x, up_w) gate = Sigmoid(control) active = Mul(control, gate) gated = Mul(active, signal) y = MatMul(gated, down_w)",
)


@pytest.mark.parametrize("case", PATTERN_SWIGLU_FEED_FORWARD_17.scenario(x=tensor((2, 3, 4), range=(-1, 1)), gate_w=tensor((4, 6), range=(-1, 1)), up_w=(4, 6), down_w=(6, 4), constant=["gate_w", "up_w", "down_w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Sigmoid": ("activation.sigmoid", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_swiglu_feed_forward_17(backend, case):
    backend.check(case)
