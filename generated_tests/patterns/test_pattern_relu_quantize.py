"""pattern.relu_quantize

Generated from specs/patterns/relu_quantize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RELU_QUANTIZE_21 = Operator(
    "relu_quantize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "scale": "T", "zero": "Q"},
    outputs={"y": ""},
    types=["T", "Q"],
    graph="rectified = Relu(x) y = QuantizeLinear(rectified, scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_RELU_QUANTIZE_21.scenario(x=(3, 3, 7), scale=0.03, zero="min", calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", "int8", values=["ordinary"], smoke=True),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float16", "int8", values=["ordinary"]),
    model("bfloat16", "int8", values=["ordinary"]),
    model("float32", "int8", edit="expose=rectified", values=["ordinary"]),
    model("float32", "int8", edit="reuse=rectified", values=["ordinary"]),
    model("float32", "int8", edit="noop=rectified", values=["ordinary"]),
    model("float32", "int8", x=(), values=["ordinary"]),
    model("float32", "int8", x=(7,), values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary"]),
    model("float32", "int8", runtime=["scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["zero"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(5, 5, 9), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 2, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_relu_quantize_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RELU_QUANTIZE_21.scenario("higher_zero", x=(3, 3, 7), scale=0.03, zero=0, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "float8e4m3fn", values=["ordinary"]),
    model("float32", "int4", values=["ordinary"]),
), ids=str)
def test_pattern_relu_quantize_21_higher_zero(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RELU_QUANTIZE_21.scenario("negative_scale", x=(3, 3, 7), zero="min", scale=-0.03, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_relu_quantize_21_negative_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RELU_QUANTIZE_21.scenario("per_axis", x=(3, 3, 7), scale=[0.03, 0.05, 0.07], zero=[0, 100, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_relu_quantize_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_RELU_QUANTIZE_21.scenario("half_scale", x=(3, 3, 7), zero="min", scale=0.03125, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Relu": ("activation.relu", "selection")}).cases(
    model("float16", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_relu_quantize_21_half_scale(backend, case):
    backend.check(case)
