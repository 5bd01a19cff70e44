"""pattern.divide_by_constant

Generated from specs/patterns/divide_by_constant.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_DIVIDE_BY_CONSTANT_17 = Operator(
    "divide_by_constant",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "divisor": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="quotient = Div(x, divisor) y = Neg(quotient)",
)


@pytest.mark.parametrize("case", PATTERN_DIVIDE_BY_CONSTANT_17.scenario(x=(23, 29), divisor=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float16", values=["ordinary", "simple"]),
    model("int32", values=["ordinary", "simple"]),
    model("int64", values=["ordinary", "simple"]),
    model("float64", values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("int8", values=["ordinary", "simple"]),
    model("int16", values=["ordinary", "simple"]),
    model("float32", edit="expose=quotient", values=["ordinary"]),
    model("float32", edit="reuse=quotient", values=["ordinary"]),
    model("float32", edit="noop=quotient", values=["ordinary"]),
    model("float32", edit="swap=quotient:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["divisor"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), divisor=[3], values=["ordinary"]),
    model("float32", divisor=[[[3]]], values=["ordinary"]),
    model("float32", divisor=3.0003662109375, values=["ordinary"]),
    model("float32", divisor=[3], values=["ordinary"]),
    model("float32", divisor=[[[3]], [[3]]], values=["ordinary"]),
    model("float32", divisor=[[[3]], [[4]]], values=["ordinary"]),
    model("int32", edit="swap=quotient:0,1", values=["ordinary.defined"]),
    model("int32", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_divide_by_constant_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_DIVIDE_BY_CONSTANT_17.scenario("shifts", x=(23, 29), divisor=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("int32", values=["ordinary", "simple"]),
    model("int32", divisor=4, values=["ordinary", "simple"]),
    model("int32", divisor=-4, values=["ordinary", "simple"]),
), ids=str)
def test_pattern_divide_by_constant_17_shifts(backend, case):
    backend.check(case)
