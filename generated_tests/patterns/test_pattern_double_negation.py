"""pattern.double_negation

Generated from specs/patterns/double_negation.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_DOUBLE_NEGATION_17 = Operator(
    "double_negation",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "zero": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="negated = Neg(x) restored = Neg(negated) subtracted = Sub(zero, restored) y = Neg(subtracted)",
)


@pytest.mark.parametrize("case", PATTERN_DOUBLE_NEGATION_17.scenario(x=(23, 29), zero=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"], smoke=True),
    model("float16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int8", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float32", edit="expose=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=restored", values=["ordinary", "specials.defined"]),
    model("float32", edit="expose=subtracted", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=negated", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=restored", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=restored", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=subtracted", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=subtracted", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=subtracted:0,1", values=["ordinary", "specials.defined"]),
    model("float32", x=(), values=["ordinary"], advisory=["specials"]),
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
    model("int32", edit="swap=subtracted:0,1", values=["ordinary", "specials.defined"]),
    model("int32", constant=["x"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_pattern_double_negation_17(backend, case):
    backend.check(case)
