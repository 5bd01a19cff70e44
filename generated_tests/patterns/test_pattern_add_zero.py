"""pattern.add_zero

Generated from specs/patterns/add_zero.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ADD_ZERO_17 = Operator(
    "add_zero",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "zero": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="negated = Neg(x) sum = Add(negated, zero) difference = Sub(negated, zero) y = Neg(sum) z = Abs(difference)",
)


@pytest.mark.parametrize("case", PATTERN_ADD_ZERO_17.scenario(x=(23, 29), zero=0, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int8", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float32", edit="expose=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=sum", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=difference", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=sum", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=sum", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=difference", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=difference", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=sum:0,1", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=difference:0,1", values=["ordinary", "specials.defined"]),
    model("float32", x=(), values=["ordinary", "specials"]),
    model("float32", x=(7,), values=["ordinary", "specials.defined"]),
    model("float32", constant=["x"], values=["ordinary", "specials.defined"]),
    model("float32", runtime=["zero"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), zero=[0], values=["ordinary"]),
    model("float32", zero=[[[0]]], values=["ordinary"]),
    model("float32", zero=0.0001220703125, values=["ordinary"]),
    model("float32", zero=[0], values=["ordinary"]),
    model("float32", zero=[[[0]], [[0]]], values=["ordinary"]),
    model("float32", zero=[[[0]], [[1]]], values=["ordinary"]),
    model("int32", edit="swap=sum:0,1", values=["ordinary", "specials.defined"]),
    model("int32", edit="swap=difference:0,1", values=["ordinary", "specials.defined"]),
    model("int32", constant=["x"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_pattern_add_zero_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ADD_ZERO_17.scenario("tiny", x=(23, 29), zero=1e-12, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["simple"]),
), ids=str)
def test_pattern_add_zero_17_tiny(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ADD_ZERO_17.scenario("zero_in_float32", x=(23, 29), zero=1e-60, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float64", values=["simple"]),
), ids=str)
def test_pattern_add_zero_17_zero_in_float32(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ADD_ZERO_17.scenario("empty", x=(3, 1), zero=(0,), constant=["zero"], calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_add_zero_17_empty(backend, case):
    backend.check(case)
