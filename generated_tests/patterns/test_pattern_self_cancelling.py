"""pattern.self_cancelling

Generated from specs/patterns/self_cancelling.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SELF_CANCELLING_17 = Operator(
    "self_cancelling",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="difference = Sub(x, x) quotient = Div(x, x) y = Neg(difference) z = Neg(quotient)",
)


@pytest.mark.parametrize("case", PATTERN_SELF_CANCELLING_17.scenario(x=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials", "simple"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials", "simple"]),
    model("bfloat16", values=["ordinary", "specials", "simple"]),
    model("int32", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("int64", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("int8", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("int16", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("float32", edit="expose=difference", values=["ordinary", "specials"]),
    model("float32", edit="expose=quotient", values=["ordinary", "specials"]),
    model("float32", edit="reuse=difference", values=["ordinary", "specials"]),
    model("float32", edit="noop=difference", values=["ordinary", "specials"]),
    model("float32", edit="reuse=quotient", values=["ordinary", "specials"]),
    model("float32", edit="noop=quotient", values=["ordinary", "specials"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("int32", constant=["x"], values=["ordinary.defined", "specials.defined"]),
), ids=str)
def test_pattern_self_cancelling_17(backend, case):
    backend.check(case)
