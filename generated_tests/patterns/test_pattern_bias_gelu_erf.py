"""pattern.bias_gelu_erf

Generated from specs/patterns/bias_gelu_erf.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BIAS_GELU_ERF_17 = Operator(
    "bias_gelu_erf",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "bias": "T", "root_two": "T", "one": "T", "half": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="biased = Add(x, bias) scaled = Div(biased, root_two) error = Erf(scaled) gate = Add(error, one) gated = Mul(biased, gate) y = Mul(gated, half)",
)


@pytest.mark.parametrize("case", PATTERN_BIAS_GELU_ERF_17.scenario(x=(2, 5, 5), bias=tensor((5,), range=(-1, 1)), root_two=1.4142135623730951, one=1, half=0.5, constant=["bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Erf": ("transcendental.erf_of_any_type", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=biased", values=["ordinary"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="expose=error", values=["ordinary"]),
    model("float32", edit="expose=gate", values=["ordinary"]),
    model("float32", edit="expose=gated", values=["ordinary"]),
    model("float32", edit="reuse=biased", values=["ordinary"]),
    model("float32", edit="noop=biased", values=["ordinary"]),
    model("float32", edit="reuse=error", values=["ordinary"]),
    model("float32", edit="noop=error", values=["ordinary"]),
    model("float32", edit="reuse=gated", values=["ordinary"]),
    model("float32", edit="noop=gated", values=["ordinary"]),
    model("float32", edit="swap=biased:0,1", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=gate:0,1", values=["ordinary"]),
    model("float32", edit="swap=gated:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", x=(), bias=(), values=["ordinary"]),
    model("float32", x=(7,), bias=(7,), values=["ordinary"]),
    model("float32", x=(5,), values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", bias=(2, 1, 1, 1), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", runtime=["root_two"], values=["ordinary"]),
    model("float32", runtime=["one"], values=["ordinary"]),
    model("float32", runtime=["half"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 7, 7), bias=(7,), runtime=["bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 3), bias=(3,), runtime=["bias"], symbolic="all", values=["ordinary"]),
    model("float32", bias=(), values=["ordinary"]),
    model("float32", bias=(1,), values=["ordinary"]),
    model("float32", bias=(1, 1, 1, 1), values=["ordinary"]),
    model("float32", x=(), bias=(), root_two=[1.4142135623730951], values=["ordinary"]),
    model("float32", root_two=[[[[1.4142135623730951]]]], values=["ordinary"]),
    model("float32", root_two=1.4143861958645958, values=["ordinary"]),
    model("float32", root_two=[1.4142135623730951], values=["ordinary"]),
    model("float32", root_two=[[[[1.4142135623730951]]], [[[1.4142135623730951]]]], values=["ordinary"]),
    model("float32", root_two=[[[[1.4142135623730951]]], [[[2.414213562373095]]]], values=["ordinary"]),
    model("float32", one=[[[[1]]]], values=["ordinary"]),
    model("float32", one=1.0001220703125, values=["ordinary"]),
    model("float32", half=[[[[0.5]]]], values=["ordinary"]),
    model("float32", half=0.50006103515625, values=["ordinary"]),
), ids=str)
def test_pattern_bias_gelu_erf_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BIAS_GELU_ERF_17.scenario("wide_bias", x=(2, 5, 1), bias=tensor((5,), range=(-1, 1)), root_two=1.4142135623730951, one=1, half=0.5, constant=["bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Erf": ("transcendental.erf_of_any_type", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_bias_gelu_erf_17_wide_bias(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BIAS_GELU_ERF_17.scenario("few_roundings", x=tensor((2, 5, 5), range=(2, 4), multiple_of=0.25), bias=tensor((5,), range=(0, 1), multiple_of=0.25), root_two=1.4142135623730951, one=1, half=0.5, constant=["bias"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Erf": ("transcendental.erf_of_any_type", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_bias_gelu_erf_17_few_roundings(backend, case):
    backend.check(case)
