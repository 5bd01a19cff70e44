"""pattern.clip_chain

Generated from specs/patterns/clip_chain.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CLIP_CHAIN_17 = Operator(
    "clip_chain",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "low": "T", "high": "T", "floor": "T", "ceiling": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="clipped = Clip(x, low, high) again = Clip(clipped, floor, ceiling) y = Relu(again)",
)


@pytest.mark.parametrize("case", PATTERN_CLIP_CHAIN_17.scenario(x=(23, 29), low=-3, high=2, floor=-1, ceiling=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("float64", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("float32", edit="expose=clipped", values=["ordinary"]),
    model("float32", edit="expose=again", values=["ordinary"]),
    model("float32", edit="reuse=clipped", values=["ordinary"]),
    model("float32", edit="noop=clipped", values=["ordinary"]),
    model("float32", edit="reuse=again", values=["ordinary"]),
    model("float32", edit="noop=again", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["low"], values=["ordinary"]),
    model("float32", runtime=["high"], values=["ordinary"]),
    model("float32", runtime=["floor"], values=["ordinary"]),
    model("float32", runtime=["ceiling"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("int32", constant=["x"], values=["ordinary"]),
), ids=str)
def test_pattern_clip_chain_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CLIP_CHAIN_17.scenario("limits", x=(23, 29), low=-3, high=2, floor=-1, ceiling=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", low=-1, high=1, floor=2, values=["ordinary"]),
    model("float32", low=3, high=4, floor=1, ceiling=2, values=["ordinary"]),
    model("float32", high=-1, floor=-4, ceiling=-2, values=["ordinary"]),
    model("float32", low=3, high=1, floor=0, ceiling=4, values=["ordinary"]),
    model("float32", low=-1, high=4, floor=3, ceiling=1, values=["ordinary"]),
), ids=str)
def test_pattern_clip_chain_17_limits(backend, case):
    backend.check(case)
