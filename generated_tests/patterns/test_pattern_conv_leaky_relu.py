"""pattern.conv_leaky_relu

Generated from specs/patterns/conv_leaky_relu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONV_LEAKY_RELU_17 = Operator(
    "conv_leaky_relu",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"alpha": "float"},
    graph="convolved = Conv(x, w) y = LeakyRelu<alpha = $alpha>(convolved)",
)


@pytest.mark.parametrize("case", PATTERN_CONV_LEAKY_RELU_17.scenario(x=(1, 2, 4, 5), w=(3, 2, 2, 2), alpha=0.2, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=convolved", values=["ordinary"]),
    model("float32", edit="reuse=convolved", values=["ordinary"]),
    model("float32", edit="noop=convolved", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 6, 8, 9), w=(7, 6, 6, 6), runtime=["w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 6, 7), w=(5, 4, 4, 4), runtime=["w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_conv_leaky_relu_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_LEAKY_RELU_17.scenario("slopes", x=(1, 2, 4, 5), w=(3, 2, 2, 2), alpha=0.2, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic")}).cases(
    model("float32", without=["alpha"], values=["ordinary"]),
    model("float32", alpha=-0.5, values=["ordinary"]),
    model("float32", alpha=3.0, values=["ordinary"]),
), ids=str)
def test_pattern_conv_leaky_relu_17_slopes(backend, case):
    backend.check(case)
