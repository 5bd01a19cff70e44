"""pattern.snake_activation

Generated from specs/patterns/snake_activation.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SNAKE_ACTIVATION_20 = Operator(
    "snake_activation",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "alpha": "T", "two": "T", "w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="phase = Mul(alpha, x) wave = Sin(phase) squared = Pow(wave, two) inverse = Reciprocal(alpha) ripple = Mul(inverse, squared) active = Add(x, ripple) y = Conv<pads = [1, 1]>(active, w)",
)


@pytest.mark.parametrize("case", PATTERN_SNAKE_ACTIVATION_20.scenario(x=(1, 3, 6), alpha=tensor((1, 3, 1), range=(0.5, 2)), two=2, w=(2, 3, 3), constant=["alpha", "w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "Reciprocal": ("numpy.reciprocal", "division"), "Sin": ("transcendental.sin", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_snake_activation_20(backend, case):
    backend.check(case)
