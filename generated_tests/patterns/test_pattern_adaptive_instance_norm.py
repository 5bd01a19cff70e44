"""pattern.adaptive_instance_norm

Generated from specs/patterns/adaptive_instance_norm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ADAPTIVE_INSTANCE_NORM_20 = Operator(
    "adaptive_instance_norm",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "epsilon": "T", "gain": "T", "shift": "T", "time": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="features = Conv(x, w) mean = ReduceMean(features, time) centred = Sub(features, mean) squared = Mul(centred, centred) variance = ReduceMean(squared, time) guarded = Add(variance, epsilon) deviation = Sqrt(guarded) normal = Div(centred, deviation) styled = Mul(normal, gain) shifted = Add(styled, shift) y = LeakyRelu<alpha = 0.2>(shifted)",
)


@pytest.mark.parametrize("case", PATTERN_ADAPTIVE_INSTANCE_NORM_20.scenario(x=(1, 2, 7), w=(3, 2, 1), epsilon=1e-05, gain=(1, 3, 1), shift=(1, 3, 1), time=[2], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_adaptive_instance_norm_20(backend, case):
    backend.check(case)
