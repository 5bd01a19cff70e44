"""pattern.resnet_stem

Generated from specs/patterns/resnet_stem.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_RESNET_STEM_17 = Operator(
    "resnet_stem",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "b": "T", "block_w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="features = Conv<strides = [2, 2], pads = [1, 1, 1, 1]>(x, w, b) active = Relu(features) pooled = MaxPool<kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1]>(active) residual = Conv(pooled, block_w) total = Add(residual, pooled) y = Relu(total)",
)


@pytest.mark.parametrize("case", PATTERN_RESNET_STEM_17.scenario(x=(1, 3, 7, 6), w=(16, 3, 3, 3), b=(16,), block_w=tensor((16, 16, 1, 1), range=(-0.25, 1)), constant=["w", "b", "block_w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_resnet_stem_17(backend, case):
    backend.check(case)
