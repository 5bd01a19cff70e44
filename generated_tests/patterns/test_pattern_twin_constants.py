"""pattern.twin_constants

Generated from specs/patterns/twin_constants.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TWIN_CONSTANTS_17 = Operator(
    "twin_constants",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "c": "T", "d": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="first = Div(x, c) second = Div(x, d) y = Neg(first) z = Neg(second)",
)


@pytest.mark.parametrize("case", PATTERN_TWIN_CONSTANTS_17.scenario(x=(3, 3), c=[0.0], d=[-0.0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", advisory=["ordinary"]),
    model("int64", advisory=["ordinary"]),
    model("int8", advisory=["ordinary"]),
    model("int16", advisory=["ordinary"]),
    model("float32", edit="expose=first", values=["ordinary"]),
    model("float32", edit="expose=second", values=["ordinary"]),
    model("float32", edit="reuse=first", values=["ordinary"]),
    model("float32", edit="noop=first", values=["ordinary"]),
    model("float32", edit="reuse=second", values=["ordinary"]),
    model("float32", edit="noop=second", values=["ordinary"]),
    model("float32", edit="swap=first:0,1", values=["ordinary"]),
    model("float32", edit="swap=second:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["c"], values=["ordinary"]),
    model("float32", runtime=["d"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 5), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 2), symbolic="all", values=["ordinary"]),
    model("float32", c=[[[0.0]]], values=["ordinary"]),
    model("float32", c=0.0001220703125, values=["ordinary"]),
    model("float32", c=0.0, values=["ordinary"]),
    model("float32", c=[[[0.0]], [[0.0]]], values=["ordinary"]),
    model("float32", c=[[[0.0]], [[1.0]]], values=["ordinary"]),
    model("float32", d=[[[-0.0]]], values=["ordinary"]),
    model("float32", d=0.0001220703125, values=["ordinary"]),
), ids=str)
def test_pattern_twin_constants_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TWIN_CONSTANTS_17.scenario("others", x=(3, 3), c=[0.0], d=[-0.0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("float32", c=0.0, d=-0.0, values=["ordinary"]),
    model("float32", c=[[1, 2, 3]], d=[[1], [2], [3]], values=["ordinary"]),
    model("float32", c=[2], d=[[[2]]], values=["ordinary"]),
    model("float32", c=[1, 2, 3], d=[1, 2, 4], values=["ordinary"]),
    model("float32", c=[1, 2, 3], d=[1, 2, 3], values=["ordinary"]),
), ids=str)
def test_pattern_twin_constants_17_others(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_TWIN_CONSTANTS_17.scenario("equal_as_floats", x=[9007199254740992, 5], c=9007199254740992, d=9007199254740993, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_twin_constants_17_equal_as_floats(backend, case):
    backend.check(case)
