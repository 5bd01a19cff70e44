"""pattern.times_one

Generated from specs/patterns/times_one.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TIMES_ONE_17 = Operator(
    "times_one",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "one": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="negated = Neg(x) product = Mul(negated, one) quotient = Div(negated, one) y = Neg(product) z = Abs(quotient)",
)


@pytest.mark.parametrize("case", PATTERN_TIMES_ONE_17.scenario(x=(23, 29), one=1, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int8", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float32", edit="expose=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=product", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=quotient", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=product", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=product", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=quotient", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=quotient", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=product:0,1", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=quotient:0,1", values=["ordinary", "specials.defined"]),
    model("float32", x=(), values=["ordinary"], advisory=["specials"]),
    model("float32", x=(7,), values=["ordinary", "specials.defined"]),
    model("float32", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", runtime=["one"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), one=[1], values=["ordinary"]),
    model("float32", one=[[[1]]], values=["ordinary"]),
    model("float32", one=1.0001220703125, values=["ordinary"]),
    model("float32", one=[1], values=["ordinary"]),
    model("float32", one=[[[1]], [[1]]], values=["ordinary"]),
    model("float32", one=[[[1]], [[2]]], values=["ordinary"]),
    model("int32", edit="swap=product:0,1", values=["ordinary", "specials.defined"]),
    model("int32", edit="swap=quotient:0,1", values=["ordinary.defined", "specials.defined"]),
    model("int32", constant=["x"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_pattern_times_one_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TIMES_ONE_17.scenario("within_tolerance", x=(23, 29), one=1.0000076293945312, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_times_one_17_within_tolerance(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TIMES_ONE_17.scenario("one_in_float32", x=(23, 29), one=1.00000001, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float64", values=["ordinary"]),
), ids=str)
def test_pattern_times_one_17_one_in_float32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TIMES_ONE_17.scenario("empty", x=(3, 1), one=(0,), constant=["one"], calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_times_one_17_empty(backend, case):
    backend.check(case)
