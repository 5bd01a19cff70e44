"""pattern.neg_into_add

Generated from specs/patterns/neg_into_add.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_NEG_INTO_ADD_17 = Operator(
    "neg_into_add",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="negated = Neg(b) y = Add(a, negated) z = Sub(a, negated)",
)


@pytest.mark.parametrize("case", PATTERN_NEG_INTO_ADD_17.scenario(a=(23, 29), b=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials", "simple"], smoke=True),
    model("float16", values=["ordinary", "specials", "simple"]),
    model("int32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials", "simple"]),
    model("int64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int8", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float32", edit="expose=negated", values=["ordinary", "specials"]),
    model("float32", edit="reuse=negated", values=["ordinary", "specials"]),
    model("float32", edit="noop=negated", values=["ordinary", "specials"]),
    model("float32", edit="swap=y:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=z:0,1", values=["ordinary", "specials"]),
    model("float32", a=(), b=(), values=["ordinary", "specials"]),
    model("float32", a=(7,), b=(7,), values=["ordinary", "specials"]),
    model("float32", a=(29,), values=["ordinary", "specials"]),
    model("float32", a=(), values=["ordinary", "specials"]),
    model("float32", b=(29,), values=["ordinary", "specials"]),
    model("float32", b=(2, 1, 1), values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["a", "b"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", a=(25, 31), b=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", a=(21, 27), b=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("int32", edit="swap=y:0,1", values=["ordinary", "specials.defined"]),
    model("int32", edit="swap=z:0,1", values=["ordinary", "specials.defined"]),
    model("int32", constant=["a", "b"], values=["ordinary", "specials.defined"]),
), ids=str)
def test_pattern_neg_into_add_17(backend, case):
    backend.check(case)
