"""pattern.layer_norm_decomposed

Generated from specs/patterns/layer_norm_decomposed.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_LAYER_NORM_DECOMPOSED_17 = Operator(
    "layer_norm_decomposed",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "two": "T", "epsilon": "T", "scale": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axes": "ints", "keepdims": "int", "variance_axes": "ints"},
    graph="mean = ReduceMean<axes = $axes, keepdims = $keepdims>(x) centred = Sub(x, mean) squared = Pow(centred, two) variance = ReduceMean<axes = $variance_axes, keepdims = $keepdims>(squared) guarded = Add(variance, epsilon) deviation = Sqrt(guarded) normal = Div(centred, deviation) scaled = Mul(normal, scale) y = Add(scaled, bias)",
)


@pytest.mark.parametrize("case", PATTERN_LAYER_NORM_DECOMPOSED_17.scenario(x=(4, 4, 4), two=2, epsilon=0.25, scale=(4,), bias=(4,), axes=[-1], variance_axes=[-1], constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float32", edit="expose=mean", values=["ordinary"]),
    model("float32", edit="expose=centred", values=["ordinary"]),
    model("float32", edit="expose=squared", values=["ordinary"]),
    model("float32", edit="expose=variance", values=["ordinary"]),
    model("float32", edit="expose=guarded", values=["ordinary"]),
    model("float32", edit="expose=deviation", values=["ordinary"]),
    model("float32", edit="expose=normal", values=["ordinary"]),
    model("float32", edit="expose=scaled", values=["ordinary"]),
    model("float32", edit="reuse=mean", values=["ordinary"]),
    model("float32", edit="noop=mean", values=["ordinary"]),
    model("float32", edit="reuse=variance", values=["ordinary"]),
    model("float32", edit="noop=variance", values=["ordinary"]),
    model("float32", edit="reuse=normal", values=["ordinary"]),
    model("float32", edit="noop=normal", values=["ordinary"]),
    model("float32", edit="swap=centred:0,1", values=["ordinary"]),
    model("float32", edit="swap=squared:0,1", values=["ordinary"]),
    model("float32", edit="swap=guarded:0,1", values=["ordinary"]),
    model("float32", edit="swap=normal:0,1", values=["ordinary"]),
    model("float32", edit="swap=scaled:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:0,1", values=["ordinary"]),
    model("float32", x=(7,), scale=(7,), bias=(7,), values=["ordinary"]),
    model("float32", x=(4,), values=["ordinary"]),
    model("float32", scale=(2, 1, 1, 1), values=["ordinary"]),
    model("float32", bias=(2, 1, 1, 1), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["two"], values=["ordinary"]),
    model("float32", runtime=["epsilon"], values=["ordinary"]),
    model("float32", runtime=["scale"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["scale", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(6, 6, 6), scale=(6,), bias=(6,), runtime=["scale", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 2, 2), scale=(2,), bias=(2,), runtime=["scale", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", scale=(), values=["ordinary"]),
    model("float32", scale=(1,), values=["ordinary"]),
    model("float32", scale=(1, 1, 1, 1), values=["ordinary"]),
    model("float32", bias=(), values=["ordinary"]),
    model("float32", bias=(1,), values=["ordinary"]),
    model("float32", bias=(1, 1, 1, 1), values=["ordinary"]),
    model("float32", two=[[[[2]]]], values=["ordinary"]),
    model("float32", two=2.000244140625, values=["ordinary"]),
    model("float32", two=[2], values=["ordinary"]),
    model("float32", two=[[[[2]]], [[[2]]]], values=["ordinary"]),
    model("float32", two=[[[[2]]], [[[3]]]], values=["ordinary"]),
    model("float32", epsilon=[[[[0.25]]]], values=["ordinary"]),
    model("float32", epsilon=0.250030517578125, values=["ordinary"]),
), ids=str)
def test_pattern_layer_norm_decomposed_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LAYER_NORM_DECOMPOSED_17.scenario("other_axes", x=(4, 4, 4), two=2, epsilon=0.25, scale=(4,), bias=(4,), axes=[-1], variance_axes=[-1], constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", axes=[1], variance_axes=[1], values=["ordinary"]),
    model("float32", axes=[-2], variance_axes=[-2], values=["ordinary"]),
    model("float32", axes=[0, 2], variance_axes=[0, 2], values=["ordinary"]),
    model("float32", variance_axes=[1], values=["ordinary"]),
    model("float32", axes=[1, 2], variance_axes=[1, 2], values=["ordinary"]),
), ids=str)
def test_pattern_layer_norm_decomposed_17_other_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LAYER_NORM_DECOMPOSED_17.scenario("two_axes", x=(4, 4, 4), two=2, epsilon=0.25, scale=(4, 4), bias=(4, 4), axes=[-2, -1], variance_axes=[-2, -1], constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_layer_norm_decomposed_17_two_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LAYER_NORM_DECOMPOSED_17.scenario("dropped_axis", x=(4, 4, 4), two=2, epsilon=0.25, scale=(4,), bias=(4,), axes=[-1], variance_axes=[-1], keepdims=0, constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_layer_norm_decomposed_17_dropped_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LAYER_NORM_DECOMPOSED_17.scenario("fourth_power", x=(4, 4, 4), two=4, epsilon=0.25, scale=(4,), bias=(4,), axes=[-1], variance_axes=[-1], constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_layer_norm_decomposed_17_fourth_power(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_LAYER_NORM_DECOMPOSED_17.scenario("few_roundings", x=tensor((4, 4, 4), range=(0, 4), multiple_of=1.0), two=2, epsilon=0.25, scale=tensor((4,), range=(0.5, 1), multiple_of=0.5), bias=tensor((4,), range=(4, 6), multiple_of=1.0), axes=[-1], variance_axes=[-1], constant=["scale", "bias"], checker="few_roundings.within_five_roundings", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("bfloat16", values=["ordinary"]),
), ids=str)
def test_pattern_layer_norm_decomposed_17_few_roundings(backend, case):
    backend.check(case)
