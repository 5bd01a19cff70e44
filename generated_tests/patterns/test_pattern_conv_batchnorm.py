"""pattern.conv_batchnorm

Generated from specs/patterns/conv_batchnorm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_CONV_BATCHNORM_17 = Operator(
    "conv_batchnorm",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "bias": "T", "scale": "T", "shift": "T", "mean": "T", "variance": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"group": "int", "epsilon": "float"},
    graph="convolved = Conv<group = $group, pads = [1, 0, 0, 1]>(x, w, bias) y = BatchNormalization<epsilon = $epsilon>(convolved, scale, shift, mean, variance)",
)


@pytest.mark.parametrize("case", PATTERN_CONV_BATCHNORM_17.scenario(x=(2, 4, 5, 4), w=(6, 4, 2, 2), bias=(6,), scale=(6,), shift=(6,), mean=(6,), variance=tensor((6,), range=(0.1, 4)), constant=["w", "bias", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("float32", edit="expose=convolved", values=["ordinary"]),
    model("float32", edit="reuse=convolved", values=["ordinary"]),
    model("float32", edit="noop=convolved", values=["ordinary"]),
    model("float32", edit="swap=y:1,2", values=["ordinary"]),
    model("float32", edit="swap=y:1,3", values=["ordinary"]),
    model("float32", edit="swap=y:2,3", values=["ordinary"]),
    model("float32", constant=["x"], values=["ordinary"]),
    model("float32", runtime=["w"], values=["ordinary"]),
    model("float32", runtime=["bias"], values=["ordinary"]),
    model("float32", runtime=["scale"], values=["ordinary"]),
    model("float32", runtime=["shift"], values=["ordinary"]),
    model("float32", runtime=["mean"], values=["ordinary"]),
    model("float32", runtime=["variance"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", runtime=["w", "bias", "scale", "shift", "mean", "variance"], symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 6, 7, 6), w=(8, 6, 4, 4), bias=(8,), scale=(8,), shift=(8,), mean=(8,), variance=(8,), runtime=["w", "bias", "scale", "shift", "mean", "variance"], symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4, 3), w=(5, 3, 2, 2), bias=(5,), scale=(5,), shift=(5,), mean=(5,), variance=(5,), runtime=["w", "bias", "scale", "shift", "mean", "variance"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_conv_batchnorm_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_CONV_BATCHNORM_17.scenario("grouped", x=(2, 4, 5, 4), w=(6, 2, 2, 2), bias=(6,), scale=(6,), shift=(6,), mean=(6,), variance=tensor((6,), range=(0.1, 4)), group=2, epsilon=0.5, constant=["w", "bias", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_conv_batchnorm_17_grouped(backend, case):
    backend.check(case)
