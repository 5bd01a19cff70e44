"""pattern.squeeze_and_excite

Generated from specs/patterns/squeeze_and_excite.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SQUEEZE_AND_EXCITE_17 = Operator(
    "squeeze_and_excite",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "depthwise_w": "T", "squeeze_w": "T", "excite_w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="features = Conv<group = 16, pads = [1, 1, 1, 1]>(x, depthwise_w) means = GlobalAveragePool(features) narrow = Conv(means, squeeze_w) bent = Tanh(narrow) wide = Conv(bent, excite_w) gate = HardSigmoid<alpha = 0.16666667>(wide) y = Mul(features, gate)",
)


@pytest.mark.parametrize("case", PATTERN_SQUEEZE_AND_EXCITE_17.scenario(x=tensor((1, 16, 3, 2), range=(-1, 1)), depthwise_w=tensor((16, 1, 3, 3), range=(-1, 1)), squeeze_w=tensor((4, 16, 1, 1), range=(-1, 1)), excite_w=tensor((16, 4, 1, 1), range=(-1, 1)), constant=["depthwise_w", "squeeze_w", "excite_w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "GlobalAveragePool": ("pooling.global_average_pool", "dot"), "HardSigmoid": ("activation.hard_sigmoid", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_squeeze_and_excite_17(backend, case):
    backend.check(case)
