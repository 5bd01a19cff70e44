"""pattern.gelu_tanh_shared_half

Generated from specs/patterns/gelu_tanh_shared_half.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_GELU_TANH_SHARED_HALF_17 = Operator(
    "gelu_tanh_shared_half",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "three": "T", "coefficient": "T", "slope": "T", "one": "T", "half": "T"},
    outputs={"y": "", "kept": ""},
    types=["T"],
    graph="cubed = Pow(x, three) term = Mul(cubed, coefficient) series = Add(x, term) scaled = Mul(series, slope) bent = Tanh(scaled) gate = Add(bent, one) halved = Mul(x, half) gelu = Mul(gate, halved) y = Neg(gelu) kept = Neg(halved)",
)


@pytest.mark.parametrize("case", PATTERN_GELU_TANH_SHARED_HALF_17.scenario(x=(3, 7), three=3, coefficient=0.044715, slope=0.7978845608028654, one=1, half=0.5, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact"), "Pow": ("transcendental.power", "transcendental"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_gelu_tanh_shared_half_17(backend, case):
    backend.check(case)
