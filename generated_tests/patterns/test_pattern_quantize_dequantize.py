"""pattern.quantize_dequantize

Generated from specs/patterns/quantize_dequantize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QUANTIZE_DEQUANTIZE_21 = Operator(
    "quantize_dequantize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "scale": "T", "zero": "Q", "next_scale": "T", "next_zero": "Q"},
    outputs={"y": ""},
    types=["T", "Q"],
    graph="quantized = QuantizeLinear(x, scale, zero) y = DequantizeLinear(quantized, next_scale, next_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QUANTIZE_DEQUANTIZE_21.scenario(x=tensor((3, 3, 7), range=(-12, 12)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"], smoke=True),
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float16", "int8", values=["ordinary"]),
    model("bfloat16", "int8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "int8", edit="expose=quantized", values=["ordinary"]),
    model("float32", "int8", edit="reuse=quantized", advisory=["ordinary"]),
    model("float32", "int8", edit="noop=quantized", values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary"]),
    model("float32", "int8", runtime=["scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["zero"], values=["ordinary"]),
    model("float32", "int8", runtime=["next_scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["next_zero"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(5, 5, 9), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(2, 2, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_quantize_dequantize_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QUANTIZE_DEQUANTIZE_21.scenario("unlike", x=tensor((3, 3, 7), range=(-12, 12)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", next_scale=0.11, values=["ordinary"]),
    model("float32", "int8", next_zero=90, values=["ordinary"]),
), ids=str)
def test_pattern_quantize_dequantize_21_unlike(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QUANTIZE_DEQUANTIZE_21.scenario("per_axis", x=tensor((3, 3, 7), range=(-12, 12)), scale=[0.07, 0.3, 1], next_scale=[0.07, 0.3, 1], zero=[100, 0, 7], next_zero=[100, 0, 7], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_quantize_dequantize_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QUANTIZE_DEQUANTIZE_21.scenario("half_scales", x=tensor((3, 3, 7), range=(-12, 12)), zero=100, next_zero=100, scale=0.25, next_scale=0.25, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float16", "int8", values=["ordinary"]),
    model("bfloat16", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_quantize_dequantize_21_half_scales(backend, case):
    backend.check(case)
