"""pattern.hard_swish_clip

Generated from specs/patterns/hard_swish_clip.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_HARD_SWISH_CLIP_17 = Operator(
    "hard_swish_clip",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "three": "T", "low": "T", "high": "T", "six": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="shifted = Add(x, three) gate = Clip(shifted, low, high) gated = Mul(gate, x) y = Div(gated, six)",
)


@pytest.mark.parametrize("case", PATTERN_HARD_SWISH_CLIP_17.scenario(x=(23, 29), three=3, low=0, high=6, six=6, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary", "simple"], smoke=True),
    model("float64", values=["ordinary", "simple"]),
    model("float16", values=["ordinary", "simple"]),
    model("bfloat16", values=["ordinary", "simple"]),
    model("int32", values=["ordinary", "simple"]),
    model("int64", values=["ordinary", "simple"]),
    model("uint32", values=["ordinary", "simple"]),
    model("uint64", values=["ordinary", "simple"]),
    model("int8", values=["ordinary", "simple"]),
    model("uint8", values=["ordinary", "simple"]),
    model("int16", values=["ordinary", "simple"]),
    model("uint16", values=["ordinary", "simple"]),
    model("float32", edit="expose=shifted", values=["ordinary"]),
    model("float32", edit="expose=gate", values=["ordinary"]),
    model("float32", edit="expose=gated", values=["ordinary"]),
    model("float32", edit="reuse=shifted", values=["ordinary"]),
    model("float32", edit="noop=shifted", values=["ordinary"]),
    model("float32", edit="reuse=gate", values=["ordinary"]),
    model("float32", edit="noop=gate", values=["ordinary"]),
    model("float32", edit="reuse=gated", values=["ordinary"]),
    model("float32", edit="noop=gated", values=["ordinary"]),
    model("float32", edit="swap=shifted:0,1", values=["ordinary"]),
    model("float32", edit="swap=gated:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary.defined"]),
    model("float32", x=(), edit="swap=gate:0,1", values=["ordinary"]),
    model("float32", x=(), edit="swap=gate:0,2", values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", x=(7,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["three"], values=["ordinary"]),
    model("float32", runtime=["low"], values=["ordinary"]),
    model("float32", runtime=["high"], values=["ordinary"]),
    model("float32", runtime=["six"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("float32", x=(), three=[3], values=["ordinary"]),
    model("float32", three=[[[3]]], values=["ordinary"]),
    model("float32", three=3.0003662109375, values=["ordinary"]),
    model("float32", three=[3], values=["ordinary"]),
    model("float32", three=[[[3]], [[3]]], values=["ordinary"]),
    model("float32", three=[[[3]], [[4]]], values=["ordinary"]),
    model("float32", six=[[[6]]], values=["ordinary"]),
    model("float32", six=6.000732421875, values=["ordinary"]),
), ids=str)
def test_pattern_hard_swish_clip_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_HARD_SWISH_CLIP_17.scenario("other_limits", x=(23, 29), three=3, low=0, high=6, six=6, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", low=-1, values=["ordinary", "simple"]),
    model("float32", high=5, values=["ordinary"]),
), ids=str)
def test_pattern_hard_swish_clip_17_other_limits(backend, case):
    backend.check(case)
