"""pattern.gelu_tanh_factored

Generated from specs/patterns/gelu_tanh_factored.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_GELU_TANH_FACTORED_17 = Operator(
    "gelu_tanh_factored",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "bias": "T", "coefficient": "T", "one": "T", "slope": "T", "half": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="biased = Add(x, bias) term = Mul(biased, coefficient) square = Mul(term, biased) series = Add(square, one) sloped = Mul(biased, slope) scaled = Mul(sloped, series) bent = Tanh(scaled) gate = Add(bent, one) halved = Mul(biased, half) gelu = Mul(halved, gate) y = Neg(gelu)",
)


@pytest.mark.parametrize("case", PATTERN_GELU_TANH_FACTORED_17.scenario(x=tensor((2, 3, 4), range=(-1, 2)), bias=tensor((4,), range=(-1, 1)), coefficient=0.044715, one=1, slope=0.7978845608028654, half=0.5, constant=["bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact"), "Tanh": ("transcendental.tanh", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_gelu_tanh_factored_17(backend, case):
    backend.check(case)
