"""pattern.relu_clip

Generated from specs/patterns/relu_clip.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RELU_CLIP_17 = Operator(
    "relu_clip",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "low": "T", "high": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="rectified = Relu(x) y = Clip(rectified, low, high)",
)


@pytest.mark.parametrize("case", PATTERN_RELU_CLIP_17.scenario(x=(23, 29), low=-2, high=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary", "specials", "simple"], smoke=True),
    model("float64", values=["ordinary", "specials", "simple"]),
    model("float16", values=["ordinary", "specials", "simple"]),
    model("bfloat16", values=["ordinary", "specials", "simple"]),
    model("int32", values=["ordinary", "specials", "simple"]),
    model("int64", values=["ordinary", "specials", "simple"]),
    model("int8", values=["ordinary", "specials", "simple"]),
    model("int16", values=["ordinary", "specials", "simple"]),
    model("float32", edit="expose=rectified", values=["ordinary", "specials"]),
    model("float32", edit="reuse=rectified", values=["ordinary", "specials"]),
    model("float32", edit="noop=rectified", values=["ordinary", "specials"]),
    model("float32", x=(), edit="swap=y:0,1", values=["ordinary", "specials"]),
    model("float32", x=(), edit="swap=y:0,2", values=["ordinary", "specials"]),
    model("float32", x=(), values=["ordinary", "specials"]),
    model("float32", x=(7,), values=["ordinary", "specials"]),
    model("float32", constant=["x"], values=["ordinary", "specials"]),
    model("float32", runtime=["low"], values=["ordinary", "specials"]),
    model("float32", runtime=["high"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", x=(25, 31), symbolic="all", values=["ordinary"]),
    model("float32", x=(21, 27), symbolic="all", values=["ordinary"]),
    model("int32", constant=["x"], values=["ordinary", "specials"]),
), ids=str)
def test_pattern_relu_clip_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RELU_CLIP_17.scenario("limits", x=(23, 29), low=-2, high=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", low=1, values=["ordinary", "specials", "simple"]),
    model("float32", low=-3, high=-1, values=["ordinary", "specials"]),
    model("float32", low=3, high=1, values=["ordinary", "specials"]),
), ids=str)
def test_pattern_relu_clip_17_limits(backend, case):
    backend.check(case)
