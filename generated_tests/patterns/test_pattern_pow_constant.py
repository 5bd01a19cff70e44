"""pattern.pow_constant

Generated from specs/patterns/pow_constant.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_POW_CONSTANT_17 = Operator(
    "pow_constant",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "exponent": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="power = Pow(x, exponent) y = Neg(power)",
)


@pytest.mark.parametrize("case", PATTERN_POW_CONSTANT_17.scenario(x=(23, 29), exponent=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int32", values=["ordinary", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int64", values=["ordinary", "simple"], advisory=["specials"]),
    model("float32", edit="expose=power", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=power", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=power", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=power:0,1", values=["ordinary", "specials"]),
    model("float32", x=(), values=["ordinary", "specials"]),
    model("float32", x=(7,), values=["ordinary", "specials.defined"]),
    model("float32", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", runtime=["exponent"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), exponent=[2], values=["ordinary"]),
    model("float32", exponent=[[[2]]], values=["ordinary"]),
    model("float32", exponent=2.000244140625, values=["ordinary"]),
    model("float32", exponent=[2], values=["ordinary"]),
    model("float32", exponent=[[[2]], [[2]]], values=["ordinary"]),
    model("float32", exponent=[[[2]], [[3]]], values=["ordinary"]),
    model("int32", edit="swap=power:0,1", values=["ordinary.defined"], advisory=["specials"]),
    model("int32", constant=["x"], values=["ordinary"], advisory=["specials"]),
), ids=str)
def test_pattern_pow_constant_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_POW_CONSTANT_17.scenario("exponents", x=(23, 29), exponent=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float32", exponent=0.5, values=["ordinary", "specials"]),
    model("float32", exponent=-0.5, values=["ordinary", "specials"]),
    model("float32", exponent=-1, values=["ordinary", "specials"]),
    model("float32", exponent=0, values=["ordinary", "specials"]),
    model("float32", exponent=1, values=["ordinary", "specials.defined"]),
    model("float32", exponent=3, values=["ordinary", "specials.defined"]),
    model("float32", exponent=[[[1]]], values=["ordinary", "specials.defined"]),
    model("float32", exponent=[[[0]]], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_pow_constant_17_exponents(backend, case):
    backend.check(case)
