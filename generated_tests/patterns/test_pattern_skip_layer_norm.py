"""pattern.skip_layer_norm

Generated from specs/patterns/skip_layer_norm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SKIP_LAYER_NORM_17 = Operator(
    "skip_layer_norm",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "skip": "T", "scale": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int", "epsilon": "float"},
    graph="joined = Add(x, skip) y = LayerNormalization<axis = $axis, epsilon = $epsilon>(joined, scale, bias)",
)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario(x=(2, 4, 4), skip=(2, 4, 4), scale=(4,), bias=(4,), constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary", "offset"], smoke=True),
    model("float64", values=["ordinary", "offset.defined"], advisory=["offset"]),
    model("float16", values=["ordinary", "offset"]),
    model("bfloat16", values=["ordinary", "offset"]),
    model("float32", edit="expose=joined", values=["ordinary"]),
    model("float32", edit="reuse=joined", values=["ordinary"]),
    model("float32", edit="noop=joined", values=["ordinary"]),
    model("float32", edit="swap=joined:0,1", values=["ordinary"]),
    model("float32", edit="swap=y:1,2", values=["ordinary"]),
    model("float32", x=(4,), values=["ordinary"]),
    model("float32", x=(), values=["ordinary"]),
    model("float32", skip=(4,), values=["ordinary"]),
    model("float32", skip=(2, 1, 1, 1), values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", constant=["skip"], values=["ordinary"]),
    model("float32", runtime=["scale"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", constant=["x", "skip"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["scale", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 6, 6), skip=(4, 6, 6), scale=(6,), bias=(6,), runtime=["scale", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 3), skip=(2, 3, 3), scale=(3,), bias=(3,), runtime=["scale", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", skip=(), constant=["skip"], values=["ordinary"]),
    model("float32", skip=(1,), constant=["skip"], values=["ordinary"]),
    model("float32", skip=(1, 1, 1, 1), constant=["skip"], values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("epsilon", x=(2, 4, 4), skip=(2, 4, 4), scale=(4,), bias=(4,), epsilon=2.0, constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary", "offset"]),
), ids=str)
def test_pattern_skip_layer_norm_17_epsilon(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("small", x=tensor((2, 4, 4), range=(-0.004, 0.004)), skip=tensor((2, 4, 4), range=(-0.004, 0.004)), scale=(4,), bias=(4,), constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17_small(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("two_axes", x=(2, 4, 4), skip=(2, 4, 4), scale=(4, 4), bias=(4, 4), axis=1, constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17_two_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("two_axes_one_scale", x=(2, 4, 1), skip=(2, 4, 1), scale=(1,), bias=(1,), axis=1, constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17_two_axes_one_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("shared_skip", x=(2, 4, 4), skip=(1, 4, 4), scale=(4,), bias=(4,), constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17_shared_skip(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("one_scale", x=(2, 4, 4), skip=(2, 4, 4), scale=(1,), bias=(4,), constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17_one_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SKIP_LAYER_NORM_17.scenario("one_bias", x=(2, 4, 4), skip=(2, 4, 4), scale=(4,), bias=(1,), constant=["scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_skip_layer_norm_17_one_bias(backend, case):
    backend.check(case)
