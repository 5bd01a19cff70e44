"""pattern.reciprocal_times

Generated from specs/patterns/reciprocal_times.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RECIPROCAL_TIMES_17 = Operator(
    "reciprocal_times",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "one": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="reciprocal = Div(one, a) y = Mul(reciprocal, b)",
)


@pytest.mark.parametrize("case", PATTERN_RECIPROCAL_TIMES_17.scenario(a=(23, 29), b=(23, 29), one=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("float16", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple.defined"], advisory=["specials", "simple"]),
    model("int32", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("int64", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("uint32", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("uint64", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("int8", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("uint8", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("int16", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("uint16", values=["ordinary.defined", "specials.defined", "simple.defined"], advisory=["ordinary", "specials", "simple"]),
    model("float32", edit="expose=reciprocal", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=reciprocal", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=reciprocal", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=reciprocal:0,1", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=y:0,1", values=["ordinary", "specials.defined"]),
    model("float32", a=(), b=(), values=["ordinary", "specials"]),
    model("float32", a=(7,), b=(7,), values=["ordinary", "specials.defined"]),
    model("float32", a=(29,), values=["ordinary", "specials.defined"]),
    model("float32", a=(), values=["ordinary", "specials"]),
    model("float32", b=(29,), values=["ordinary", "specials.defined"]),
    model("float32", b=(2, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", constant=["a"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["b"], values=["ordinary", "specials.defined"]),
    model("float32", runtime=["one"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["a", "b"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", a=(25, 31), b=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", a=(21, 27), b=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("float32", a=(), b=(), one=[1], values=["ordinary"]),
    model("float32", one=[[[1]]], values=["ordinary"]),
    model("float32", one=1.0001220703125, values=["ordinary"]),
    model("float32", one=[1], values=["ordinary"]),
    model("float32", one=[[[1]], [[1]]], values=["ordinary"]),
    model("float32", one=[[[1]], [[2]]], values=["ordinary"]),
    model("int32", edit="swap=reciprocal:0,1", values=["ordinary", "specials.defined"]),
    model("int32", edit="swap=y:0,1", values=["ordinary.defined", "specials.defined"]),
    model("int32", constant=["a", "b"], values=["ordinary.defined", "specials.defined"]),
), ids=str)
def test_pattern_reciprocal_times_17(backend, case):
    backend.check(case)
