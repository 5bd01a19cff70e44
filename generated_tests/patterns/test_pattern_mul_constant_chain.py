"""pattern.mul_constant_chain

Generated from specs/patterns/mul_constant_chain.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_MUL_CONSTANT_CHAIN_17 = Operator(
    "mul_constant_chain",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "c": "T", "d": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="scaled = Mul(x, c) product = Mul(scaled, c) y = Div(product, d)",
)


@pytest.mark.parametrize("case", PATTERN_MUL_CONSTANT_CHAIN_17.scenario(x=(23, 29), c=3, d=2, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float16", values=["ordinary", "simple"]),
    model("int32", values=["ordinary", "simple"]),
    model("float64", values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("int64", values=["ordinary", "simple"]),
    model("uint32", values=["ordinary", "simple"]),
    model("uint64", values=["ordinary", "simple"]),
    model("int8", values=["ordinary", "simple"]),
    model("uint8", values=["ordinary", "simple"]),
    model("int16", values=["ordinary", "simple"]),
    model("uint16", values=["ordinary", "simple"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="expose=product", values=["ordinary"]),
    model("float32", edit="reuse=scaled", values=["ordinary"]),
    model("float32", edit="noop=scaled", values=["ordinary"]),
    model("float32", edit="reuse=product", values=["ordinary"]),
    model("float32", edit="noop=product", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=product:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["c"], values=["ordinary"]),
    model("float32", runtime=["d"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), c=[3], values=["ordinary"]),
    model("float32", c=[[[3]]], values=["ordinary"]),
    model("float32", c=3.0003662109375, values=["ordinary"]),
    model("float32", c=[3], values=["ordinary"]),
    model("float32", c=[[[3]], [[3]]], values=["ordinary"]),
    model("float32", c=[[[3]], [[4]]], values=["ordinary"]),
    model("float32", d=[[[2]]], values=["ordinary"]),
    model("float32", d=2.000244140625, values=["ordinary"]),
    model("int32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("int32", edit="swap=product:0,1", values=["ordinary"]),
    model("int32", edit="swap=y:0,1", values=["ordinary.defined"]),
    model("int32", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_mul_constant_chain_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MUL_CONSTANT_CHAIN_17.scenario("few_roundings", x=tensor((23, 29), range=(1, 16), multiple_of=1.0), c=3, d=2, checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_mul_constant_chain_17_few_roundings(backend, case):
    backend.check(case)
