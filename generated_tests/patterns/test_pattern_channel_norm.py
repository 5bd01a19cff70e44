"""pattern.channel_norm

Generated from specs/patterns/channel_norm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CHANNEL_NORM_15 = Operator(
    "channel_norm",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "skip": "T", "two": "T", "epsilon": "T", "scale": "T", "shift": "T", "w": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="total = Add(x, skip) by_step = Transpose<perm = [0, 2, 1]>(total) mean = ReduceMean<axes = [-1]>(by_step) centred = Sub(by_step, mean) squared = Pow(centred, two) variance = ReduceMean<axes = [-1]>(squared) guarded = Add(variance, epsilon) deviation = Sqrt(guarded) normal = Div(centred, deviation) scaled = Mul(normal, scale) shifted = Add(scaled, shift) back = Transpose<perm = [0, 2, 1]>(shifted) y = Add(back, x) z = Conv(back, w)",
)


@pytest.mark.parametrize("case", PATTERN_CHANNEL_NORM_15.scenario(x=(2, 4, 3), skip=(2, 4, 3), two=2, epsilon=1e-05, scale=(4,), shift=(4,), w=(2, 4, 1), constant=["scale", "shift", "w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_channel_norm_15(backend, case):
    backend.check(case)
