"""pattern.residual_block

Generated from specs/patterns/residual_block.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RESIDUAL_BLOCK_17 = Operator(
    "residual_block",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "other_w": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="left = Conv(x, w) right = Conv(x, other_w, b) total = Add(left, right) active = Relu(total) joined = Concat<axis = 1>(active, left) y = MaxPool<kernel_shape = [2, 2]>(joined)",
)


@pytest.mark.parametrize("case", PATTERN_RESIDUAL_BLOCK_17.scenario(x=(1, 16, 3, 2), w=(16, 16, 1, 1), other_w=(16, 16, 1, 1), b=(16,), constant=["w", "other_w", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_residual_block_17(backend, case):
    backend.check(case)
