"""pattern.min_max_chain

Generated from specs/patterns/min_max_chain.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_MIN_MAX_CHAIN_17 = Operator(
    "min_max_chain",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "low": "T", "high": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="raised = Max(x, low) y = Min(raised, high) lowered = Min(x, high) z = Max(lowered, low)",
)


@pytest.mark.parametrize("case", PATTERN_MIN_MAX_CHAIN_17.scenario(x=(23, 29), low=1, high=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Max": ("selection.maximum", "selection"), "Min": ("selection.minimum", "selection")}).cases(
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
    model("float32", edit="expose=raised", values=["ordinary"]),
    model("float32", edit="expose=lowered", values=["ordinary"]),
    model("float32", edit="reuse=raised", values=["ordinary"]),
    model("float32", edit="noop=raised", values=["ordinary"]),
    model("float32", edit="reuse=lowered", values=["ordinary"]),
    model("float32", edit="noop=lowered", values=["ordinary"]),
    model("float32", edit="swap=raised:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", edit="swap=lowered:0,1", values=["ordinary"]),
    model("float32", edit="swap=z:0,1", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["low"], values=["ordinary"]),
    model("float32", runtime=["high"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), low=[1], values=["ordinary"]),
    model("float32", low=[[[1]]], values=["ordinary"]),
    model("float32", low=1.0001220703125, values=["ordinary"]),
    model("float32", low=[1], values=["ordinary"]),
    model("float32", low=[[[1]], [[1]]], values=["ordinary"]),
    model("float32", low=[[[1]], [[2]]], values=["ordinary"]),
    model("float32", high=[[[3]]], values=["ordinary"]),
    model("float32", high=3.0003662109375, values=["ordinary"]),
    model("int32", edit="swap=raised:0,1", values=["ordinary"]),
    model("int32", edit="swap=y:0,1", values=["ordinary"]),
    model("int32", edit="swap=lowered:0,1", values=["ordinary"]),
    model("int32", edit="swap=z:0,1", values=["ordinary"]),
    model("int32", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_min_max_chain_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_MIN_MAX_CHAIN_17.scenario("crossed", x=(23, 29), low=2, high=-1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Max": ("selection.maximum", "selection"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary", "simple"]),
), ids=str)
def test_pattern_min_max_chain_17_crossed(backend, case):
    backend.check(case)
