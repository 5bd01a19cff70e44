"""pattern.times_zero

Generated from specs/patterns/times_zero.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_TIMES_ZERO_17 = Operator(
    "times_zero",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "zero": "T", "b": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="product = Mul(x, zero) y = Add(product, b)",
)


@pytest.mark.parametrize("case", PATTERN_TIMES_ZERO_17.scenario(x=(5, 19), zero=0, b=(19,), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary", "specials", "simple"], smoke=True),
    model("float16", values=["ordinary", "specials", "simple"]),
    model("int32", values=["ordinary", "specials", "simple"]),
    model("float64", values=["ordinary", "specials.defined", "simple"], advisory=["specials"]),
    model("bfloat16", values=["ordinary", "specials", "simple"]),
    model("int64", values=["ordinary", "specials", "simple"]),
    model("uint32", values=["ordinary", "specials", "simple"]),
    model("uint64", values=["ordinary", "specials", "simple"]),
    model("int8", values=["ordinary", "specials", "simple"]),
    model("uint8", values=["ordinary", "specials", "simple"]),
    model("int16", values=["ordinary", "specials", "simple"]),
    model("uint16", values=["ordinary", "specials", "simple"]),
    model("float32", edit="expose=product", values=["ordinary", "specials"]),
    model("float32", edit="reuse=product", values=["ordinary", "specials"]),
    model("float32", edit="noop=product", values=["ordinary", "specials"]),
    model("float32", edit="swap=product:0,1", values=["ordinary", "specials"]),
    model("float32", edit="swap=y:0,1", values=["ordinary", "specials"]),
    model("float32", x=(), b=(), values=["ordinary", "specials"]),
    model("float32", x=(7,), b=(7,), values=["ordinary", "specials"]),
    model("float32", x=(19,), values=["ordinary", "specials"]),
    model("float32", x=(), values=["ordinary", "specials"]),
    model("float32", b=(2, 1, 1), values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", runtime=["zero"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["x", "b"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(7, 21), b=(21,), symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 17), b=(17,), symbolic="all", values=["ordinary"]),
    model("float32", b=(), constant=["b"], values=["ordinary"]),
    model("float32", b=(1,), constant=["b"], values=["ordinary"]),
    model("float32", b=(1, 1, 1), constant=["b"], values=["ordinary"]),
    model("float32", x=(), b=(), zero=[0], values=["ordinary"]),
    model("float32", zero=[[[0]]], values=["ordinary"]),
    model("float32", zero=0.0001220703125, values=["ordinary"]),
    model("float32", zero=[0], values=["ordinary"]),
    model("float32", zero=[[[0]], [[0]]], values=["ordinary"]),
    model("float32", zero=[[[0]], [[1]]], values=["ordinary"]),
    model("int32", edit="swap=product:0,1", values=["ordinary", "specials"]),
    model("int32", edit="swap=y:0,1", values=["ordinary", "specials"]),
    model("int32", constant=["x", "b"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_times_zero_17(backend, case):
    backend.check(case)
