"""pattern.hard_swish_sigmoid

Generated from specs/patterns/hard_swish_sigmoid.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_HARD_SWISH_SIGMOID_17 = Operator(
    "hard_swish_sigmoid",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"alpha": "float", "beta": "float"},
    graph="gate = HardSigmoid<alpha = $alpha, beta = $beta>(x) y = Mul(x, gate)",
)


@pytest.mark.parametrize("case", PATTERN_HARD_SWISH_SIGMOID_17.scenario(x=(23, 29), alpha=0.16666666666666666, beta=0.5, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "HardSigmoid": ("activation.hard_sigmoid", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float64", values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple"]),
    model("float32", edit="expose=gate", values=["ordinary"]),
    model("float32", edit="reuse=gate", values=["ordinary"]),
    model("float32", edit="noop=gate", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_hard_swish_sigmoid_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_HARD_SWISH_SIGMOID_17.scenario("other_lines", x=(23, 29), alpha=0.16666666666666666, beta=0.5, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "HardSigmoid": ("activation.hard_sigmoid", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", without=["alpha", "beta"], values=["ordinary", "simple"]),
    model("float32", alpha=0.1667, values=["ordinary"]),
    model("float32", beta=0.25, values=["ordinary"]),
), ids=str)
def test_pattern_hard_swish_sigmoid_17_other_lines(backend, case):
    backend.check(case)
