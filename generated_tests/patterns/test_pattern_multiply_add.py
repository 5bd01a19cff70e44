"""pattern.multiply_add

Generated from specs/patterns/multiply_add.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_MULTIPLY_ADD_17 = Operator(
    "multiply_add",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "c": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="product = Mul(a, b) y = Add(product, c)",
)


@pytest.mark.parametrize("case", PATTERN_MULTIPLY_ADD_17.scenario(a=(23, 29), b=(23, 29), c=(23, 29), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"], smoke=True),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("uint32", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("uint64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int8", values=["ordinary.defined", "specials.defined", "simple"], advisory=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("int16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("uint16", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("float32", edit="expose=product", values=["ordinary", "specials.defined"]),
    model("float32", edit="reuse=product", values=["ordinary", "specials.defined"]),
    model("float32", edit="noop=product", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=product:0,1", values=["ordinary", "specials.defined"]),
    model("float32", edit="swap=y:0,1", values=["ordinary", "specials.defined"]),
    model("float32", a=(), b=(), c=(), values=["ordinary", "specials"]),
    model("float32", a=(7,), b=(7,), c=(7,), values=["ordinary", "specials"]),
    model("float32", a=(29,), values=["ordinary", "specials.defined"]),
    model("float32", a=(), values=["ordinary", "specials.defined"]),
    model("float32", b=(29,), values=["ordinary", "specials.defined"]),
    model("float32", b=(2, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", c=(29,), values=["ordinary", "specials.defined"]),
    model("float32", c=(2, 1, 1), values=["ordinary", "specials.defined"]),
    model("float32", constant=["a"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["b"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["c"], values=["ordinary", "specials.defined"]),
    model("float32", constant=["a", "b", "c"], values=["ordinary", "specials.defined"]),
    model("float32", symbolic="all", values=["ordinary", "specials.defined"]),
    model("float32", a=(25, 31), b=(25, 31), c=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", a=(21, 27), b=(21, 27), c=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("float32", c=(), constant=["c"], values=["ordinary"]),
    model("float32", c=(1,), constant=["c"], values=["ordinary"]),
    model("float32", c=(1, 1, 1), constant=["c"], values=["ordinary"]),
), ids=str)
def test_pattern_multiply_add_17(backend, case):
    backend.check(case)
