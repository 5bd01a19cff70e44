"""pattern.conv_add_relu

Generated from specs/patterns/conv_add_relu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONV_ADD_RELU_17 = Operator(
    "conv_add_relu",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "bias": "T", "shortcut": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"group": "int"},
    graph="convolved = Conv<group = $group>(x, w, bias) joined = Add(convolved, shortcut) y = Relu(joined)",
)


@pytest.mark.parametrize("case", PATTERN_CONV_ADD_RELU_17.scenario(x=(1, 4, 3, 3), w=(4, 2, 2, 2), bias=(4,), shortcut=(1, 4, 2, 2), group=2, constant=["w", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=convolved", values=["ordinary"]),
    model("float32", edit="expose=joined", values=["ordinary"]),
    model("float32", edit="reuse=convolved", values=["ordinary"]),
    model("float32", edit="noop=convolved", values=["ordinary"]),
    model("float32", edit="reuse=joined", values=["ordinary"]),
    model("float32", edit="noop=joined", values=["ordinary"]),
    model("float32", edit="swap=joined:0,1", values=["ordinary"]),
    model("float32", shortcut=(), values=["ordinary"]),
    model("float32", shortcut=(2,), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", constant=["shortcut"], values=["ordinary"]),
    model("float32", constant=["x", "shortcut"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", shortcut=(), constant=["shortcut"], values=["ordinary"]),
    model("float32", shortcut=(1,), constant=["shortcut"], values=["ordinary"]),
    model("float32", shortcut=(1, 1, 1, 1, 1), constant=["shortcut"], values=["ordinary"]),
), ids=str)
def test_pattern_conv_add_relu_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_ADD_RELU_17.scenario("channel_bias", x=(1, 4, 3, 3), w=(4, 2, 2, 2), bias=(4,), shortcut=(4, 1, 1), group=2, constant=["w", "bias", "shortcut"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["w", "bias", "shortcut"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 7, 7), runtime=["w", "bias", "shortcut"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 5, 5), runtime=["w", "bias", "shortcut"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_conv_add_relu_17_channel_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_ADD_RELU_17.scenario("broadcast", x=(1, 4, 3, 3), w=(4, 2, 2, 2), bias=(4,), shortcut=(1, 4, 2, 2), group=2, constant=["w", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", shortcut=(1, 4, 1, 1), values=["ordinary"]),
    model("float32", shortcut=(2, 4, 2, 2), values=["ordinary"]),
), ids=str)
def test_pattern_conv_add_relu_17_broadcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_ADD_RELU_17.scenario("blocked", x=(1, 16, 2, 3), w=(16, 16, 1, 1), bias=(16,), shortcut=(16, 1, 1), constant=["w", "bias", "shortcut"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_conv_add_relu_17_blocked(backend, case):
    backend.check(case)
