"""pattern.conv_mul

Generated from specs/patterns/conv_mul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONV_MUL_17 = Operator(
    "conv_mul",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "bias": "T", "factor": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"group": "int"},
    graph="convolved = Conv<group = $group>(x, w, bias) y = Mul(convolved, factor)",
)


@pytest.mark.parametrize("case", PATTERN_CONV_MUL_17.scenario(x=(1, 3, 4, 4), w=(3, 3, 2, 2), bias=(3,), factor=(3, 1, 1), constant=["w", "bias", "factor"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=convolved", values=["ordinary"]),
    model("float32", edit="reuse=convolved", values=["ordinary"]),
    model("float32", edit="noop=convolved", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", factor=(), values=["ordinary"]),
    model("float32", factor=(1,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", runtime=["factor"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w", "bias", "factor"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 7, 8, 8), w=(7, 7, 6, 6), bias=(7,), factor=(7, 1, 1), runtime=["w", "bias", "factor"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 5, 6, 6), w=(5, 5, 4, 4), bias=(5,), factor=(5, 1, 1), runtime=["w", "bias", "factor"], symbolic="all", values=["ordinary"]),
    model("float32", factor=(1, 1, 1, 1, 1), values=["ordinary"]),
), ids=str)
def test_pattern_conv_mul_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_MUL_17.scenario("other_axes", x=(1, 3, 4, 4), w=(3, 3, 2, 2), bias=(3,), factor=(3, 1, 1), constant=["w", "bias", "factor"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", factor=(1, 3, 1, 1), values=["ordinary"]),
    model("float32", factor=(3,), values=["ordinary"]),
    model("float32", factor=(3, 1), values=["ordinary"]),
    model("float32", factor=(3, 1, 1, 1), values=["ordinary"]),
    model("float32", factor=(1, 3, 1, 3), values=["ordinary"]),
    model("float32", factor=(1, 3, 1, 1, 1), values=["ordinary"]),
), ids=str)
def test_pattern_conv_mul_17_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_MUL_17.scenario("depthwise", x=(1, 3, 4, 4), w=(3, 1, 2, 2), bias=(3,), factor=(3, 1, 1), group=3, constant=["w", "bias", "factor"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_conv_mul_17_depthwise(backend, case):
    backend.check(case)
