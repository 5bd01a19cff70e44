"""pattern.div_constant_chain

Generated from specs/patterns/div_constant_chain.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DIV_CONSTANT_CHAIN_17 = Operator(
    "div_constant_chain",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "c": "T", "d": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="quotient = Div(x, c) y = Div(quotient, d)",
)


@pytest.mark.parametrize("case", PATTERN_DIV_CONSTANT_CHAIN_17.scenario(x=tensor((23, 29), range=(0, 120)), c=4, d=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int32", values=["ordinary", "specials", "simple"], smoke=True),
    model("int64", values=["ordinary", "specials", "simple"]),
    model("int8", values=["ordinary", "specials", "simple"]),
    model("uint8", values=["ordinary", "specials", "simple"]),
    model("float32", values=["ordinary", "specials", "simple"]),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials", "simple"]),
    model("bfloat16", values=["ordinary", "specials", "simple"]),
    model("uint32", values=["ordinary", "specials", "simple"]),
    model("uint64", values=["ordinary", "specials", "simple"]),
    model("int16", values=["ordinary", "specials", "simple"]),
    model("uint16", values=["ordinary", "specials", "simple"]),
    model("int32", edit="expose=quotient", values=["ordinary", "specials"]),
    model("int32", edit="reuse=quotient", values=["ordinary", "specials"]),
    model("int32", edit="noop=quotient", values=["ordinary", "specials"]),
    model("int32", edit="swap=quotient:0,1", values=["ordinary.defined", "specials.defined"]),
    model("int32", edit="swap=y:0,1", values=["ordinary.defined", "specials.defined"]),
    model("int32", x=(), values=["ordinary", "specials"]),
    model("int32", x=(7,), values=["ordinary", "specials"]),
    model("int32", constant=["x"], values=["ordinary", "specials"]),
    model("int32", runtime=["c"], values=["ordinary", "specials"]),
    model("int32", runtime=["d"], values=["ordinary", "specials"]),
    model("int32", symbolic="all", values=["ordinary", "specials"]),
    model("int32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("int32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("int32", x=(), c=[4], values=["ordinary"]),
    model("int32", c=[[[4]]], values=["ordinary"]),
    model("int32", c=[4], values=["ordinary"]),
    model("int32", c=[[[4]], [[4]]], values=["ordinary"]),
    model("int32", c=[[[4]], [[5]]], values=["ordinary"]),
    model("int32", d=[[[3]]], values=["ordinary"]),
), ids=str)
def test_pattern_div_constant_chain_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DIV_CONSTANT_CHAIN_17.scenario("negative", x=tensor((23, 29), range=(-120, 120)), c=4, d=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int32", values=["ordinary", "specials", "simple"]),
    model("int32", c=-4, values=["ordinary", "specials"]),
    model("int32", d=-2, values=["ordinary", "specials"]),
), ids=str)
def test_pattern_div_constant_chain_17_negative(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DIV_CONSTANT_CHAIN_17.scenario("product_wraps", x=tensor((23, 29), range=(0, 120)), c=65536, d=65537, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int32", values=["specials"]),
), ids=str)
def test_pattern_div_constant_chain_17_product_wraps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DIV_CONSTANT_CHAIN_17.scenario("few_roundings", x=tensor((23, 29), range=(1, 120), multiple_of=1.0), c=4, d=3, checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_div_constant_chain_17_few_roundings(backend, case):
    backend.check(case)
