"""pattern.add_constant_chain

Generated from specs/patterns/add_constant_chain.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ADD_CONSTANT_CHAIN_17 = Operator(
    "add_constant_chain",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "c": "T", "d": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="sum = Add(x, c) y = Sub(sum, d)",
)


@pytest.mark.parametrize("case", PATTERN_ADD_CONSTANT_CHAIN_17.scenario(x=(23, 29), c=7, d=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float16", values=["ordinary", "simple"]),
    model("int64", values=["ordinary", "simple"]),
    model("uint8", values=["ordinary", "simple"]),
    model("float64", values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("int32", values=["ordinary", "simple"]),
    model("uint32", values=["ordinary", "simple"]),
    model("uint64", values=["ordinary", "simple"]),
    model("int8", values=["ordinary", "simple"]),
    model("int16", values=["ordinary", "simple"]),
    model("uint16", values=["ordinary", "simple"]),
    model("float32", edit="expose=sum", values=["ordinary"]),
    model("float32", edit="reuse=sum", values=["ordinary"]),
    model("float32", edit="noop=sum", values=["ordinary"]),
    model("float32", edit="swap=sum:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["c"], values=["ordinary"]),
    model("float32", runtime=["d"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), c=[7], values=["ordinary"]),
    model("float32", c=[[[7]]], values=["ordinary"]),
    model("float32", c=7.0008544921875, values=["ordinary"]),
    model("float32", c=[7], values=["ordinary"]),
    model("float32", c=[[[7]], [[7]]], values=["ordinary"]),
    model("float32", c=[[[7]], [[8]]], values=["ordinary"]),
    model("float32", d=[[[3]]], values=["ordinary"]),
    model("float32", d=3.0003662109375, values=["ordinary"]),
    model("int64", edit="swap=sum:0,1", values=["ordinary"]),
    model("int64", edit="swap=y:0,1", values=["ordinary"]),
    model("int64", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_add_constant_chain_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_ADD_CONSTANT_CHAIN_17.scenario("past_float64", x=(23, 29), c=9007199254740993, d=9007199254740992, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int64", values=["ordinary", "simple"]),
), ids=str)
def test_pattern_add_constant_chain_17_past_float64(backend, case):
    backend.check(case)
