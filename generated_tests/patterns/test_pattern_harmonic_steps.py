"""pattern.harmonic_steps

Generated from specs/patterns/harmonic_steps.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_HARMONIC_STEPS_20 = Operator(
    "harmonic_steps",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "scales": "T", "orders": "T", "rate": "T", "threshold": "T", "second": "int64"},
    outputs={"y": "", "voiced": ""},
    types=["T"],
    graph="pitch = Conv(x, w) curve = Squeeze(pitch, second) signal = Unsqueeze(curve, second) stretched = Resize< mode = \"nearest\", coordinate_transformation_mode = \"asymmetric\", nearest_mode = \"floor\" >(signal, , scales) by_step = Transpose<perm = [0, 2, 1]>(stretched) harmonics = Mul(by_step, orders) turns = Div(harmonics, rate) whole = Floor(turns) y = Sub(turns, whole) is_voiced = Greater(by_step, threshold) voiced = Cast<to = 1>(is_voiced)",
)


@pytest.mark.parametrize("case", PATTERN_HARMONIC_STEPS_20.scenario(x=(1, 2, 4), w=(1, 2, 1), scales=[1, 1, 2], orders=[1, 2, 3], rate=7, threshold=0.1, second=[1], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_19", "conversion"), "Conv": ("nn.conv", "dot"), "Div": ("arithmetic.div", "division"), "Floor": ("selection.floor", "selection"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Resize": ("resize.resize", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot")), "Squeeze": ("reshaping.squeeze", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_harmonic_steps_20(backend, case):
    backend.check(case)
