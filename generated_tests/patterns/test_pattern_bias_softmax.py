"""pattern.bias_softmax

Generated from specs/patterns/bias_softmax.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BIAS_SOFTMAX_17 = Operator(
    "bias_softmax",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int"},
    graph="biased = Add(x, bias) y = Softmax<axis = $axis>(biased)",
)


@pytest.mark.parametrize("case", PATTERN_BIAS_SOFTMAX_17.scenario(x=(2, 3, 3, 3), bias=(2, 1, 1, 3), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=biased", values=["ordinary"]),
    model("float32", edit="reuse=biased", values=["ordinary"]),
    model("float32", edit="noop=biased", values=["ordinary"]),
    model("float32", edit="swap=biased:0,1", values=["ordinary"]),
    model("float32", x=(7,), bias=(7,), values=["ordinary"]),
    model("float32", x=(3,), values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", bias=(3,), values=["ordinary"]),
    model("float32", bias=(1,), values=["ordinary"]),
    model("float32", bias=(2, 1, 1, 1, 1), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", constant=["bias"], values=["ordinary"]),
    model("float32", constant=["x", "bias"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 7, 7, 7), bias=(6, 1, 1, 7), symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 5, 5), bias=(4, 1, 1, 5), symbolic="all", values=["ordinary"]),
    model("float32", bias=(), constant=["bias"], values=["ordinary"]),
    model("float32", bias=(1,), constant=["bias"], values=["ordinary"]),
    model("float32", bias=(1, 1, 1, 1, 1), constant=["bias"], values=["ordinary"]),
), ids=str)
def test_pattern_bias_softmax_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BIAS_SOFTMAX_17.scenario("axes", x=(2, 3, 3, 3), bias=(2, 1, 1, 3), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", axis=1, values=["ordinary"]),
    model("float32", axis=-1, bias=(1, 1, 3, 3), values=["ordinary"]),
), ids=str)
def test_pattern_bias_softmax_17_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BIAS_SOFTMAX_17.scenario("masked", x=(2, 3, 3, 3), bias=[0, "-inf", -10000], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_bias_softmax_17_masked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BIAS_SOFTMAX_17.scenario("few_roundings", x=tensor((2, 3, 3, 3), range=(0, 1), multiple_of=0.25), bias=tensor((2, 1, 1, 3), range=(0, 1), multiple_of=0.25), checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_bias_softmax_17_few_roundings(backend, case):
    backend.check(case)
