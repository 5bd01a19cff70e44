"""pattern.conv_clip

Generated from specs/patterns/conv_clip.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONV_CLIP_17 = Operator(
    "conv_clip",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "low": "T", "high": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="convolved = Conv(x, w) y = Clip(convolved, low, high)",
)


@pytest.mark.parametrize("case", PATTERN_CONV_CLIP_17.scenario(x=(1, 2, 4, 5), w=(3, 2, 2, 2), low=0, high=6, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=convolved", values=["ordinary"]),
    model("float32", edit="reuse=convolved", values=["ordinary"]),
    model("float32", edit="noop=convolved", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", runtime=["low"], values=["ordinary"]),
    model("float32", runtime=["high"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 6, 8, 9), w=(7, 6, 6, 6), runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 6, 7), w=(5, 4, 4, 4), runtime=["w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_conv_clip_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_CLIP_17.scenario("limits", x=(1, 2, 4, 5), w=(3, 2, 2, 2), low=0, high=6, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Clip": ("selection.clip", "selection"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", low=-2.5, high=-1, values=["ordinary"]),
    model("float32", low=3, high=1, values=["ordinary"]),
    model("float32", low="-inf", high="inf", values=["ordinary"]),
), ids=str)
def test_pattern_conv_clip_17_limits(backend, case):
    backend.check(case)
