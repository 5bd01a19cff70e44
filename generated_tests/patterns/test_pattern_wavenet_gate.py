"""pattern.wavenet_gate

Generated from specs/patterns/wavenet_gate.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_WAVENET_GATE_15 = Operator(
    "wavenet_gate",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "speaker": "T", "out_w": "T", "zero": "int64", "two": "int64", "four": "int64", "axes": "int64"},
    outputs={"y": "", "skips": ""},
    types=["T"],
    graph="both = Conv<dilations = [2], pads = [2, 2]>(x, w) conditioned = Add(both, speaker) signal = Slice(conditioned, zero, two, axes) control = Slice(conditioned, two, four, axes) bent = Tanh(signal) gate = Sigmoid(control) gated = Mul(bent, gate) mixed = Conv(gated, out_w) residual = Slice(mixed, zero, two, axes) skip = Slice(mixed, two, four, axes) y = Add(x, residual) sizes = Shape(x) zeros = ConstantOfShape<value = float[1] {0.0}>(sizes) skips = Add(zeros, skip)",
)


@pytest.mark.parametrize("case", PATTERN_WAVENET_GATE_15.scenario(x=tensor((1, 2, 6), range=(-1, 1)), w=tensor((4, 2, 3), range=(-1, 1)), speaker=tensor((1, 4, 1), range=(-1, 1)), out_w=(4, 2, 1), zero=[0], two=[2], four=[4], axes=[1], constant=["w", "out_w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Shape": ("creation.shape", "copy"), "Sigmoid": ("activation.sigmoid", "transcendental"), "Slice": ("layout.slice_axes", "copy"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["w", "out_w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 2, 8), w=(6, 2, 3), speaker=(1, 6, 1), out_w=(6, 2, 1), runtime=["w", "out_w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 2, 5), runtime=["w", "out_w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_wavenet_gate_15(backend, case):
    backend.check(case)
