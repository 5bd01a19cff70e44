"""pattern.qdq_twice

Generated from specs/patterns/qdq_twice.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_TWICE_21 = Operator(
    "qdq_twice",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "scale": "T", "zero": "Q", "next_scale": "T", "next_zero": "Q"},
    outputs={"y": ""},
    types=["T", "Q"],
    graph="quantized = QuantizeLinear(x, scale, zero) restored = DequantizeLinear(quantized, scale, zero) requantized = QuantizeLinear(restored, next_scale, next_zero) y = DequantizeLinear(requantized, next_scale, next_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_TWICE_21.scenario(x=tensor((5, 13), range=(-12, 12)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"], smoke=True),
    model("float32", "uint8", values=["ordinary"]),
    model("float16", "int8", values=["ordinary.defined"], advisory=["ordinary"]),
    model("bfloat16", "int8", advisory=["ordinary"]),
    model("float32", "int16", values=["ordinary"]),
    model("float32", "uint16", values=["ordinary"]),
    model("float32", "int8", edit="expose=quantized", values=["ordinary"]),
    model("float32", "int8", edit="expose=restored", values=["ordinary"]),
    model("float32", "int8", edit="expose=requantized", values=["ordinary"]),
    model("float32", "int8", edit="reuse=quantized", advisory=["ordinary"]),
    model("float32", "int8", edit="noop=quantized", values=["ordinary"]),
    model("float32", "int8", edit="reuse=restored", values=["ordinary"]),
    model("float32", "int8", edit="noop=restored", values=["ordinary"]),
    model("float32", "int8", edit="reuse=requantized", advisory=["ordinary"]),
    model("float32", "int8", edit="noop=requantized", values=["ordinary"]),
    model("float32", "int8", constant=["x"], values=["ordinary"]),
    model("float32", "int8", runtime=["scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["zero"], values=["ordinary"]),
    model("float32", "int8", runtime=["next_scale"], values=["ordinary"]),
    model("float32", "int8", runtime=["next_zero"], values=["ordinary"]),
    model("float32", "int8", symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(7, 15), symbolic="all", values=["ordinary"]),
    model("float32", "int8", x=(3, 11), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_twice_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TWICE_21.scenario("other_grid", x=tensor((5, 13), range=(-12, 12)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", next_scale=0.03, values=["ordinary"]),
    model("float32", "int8", next_scale=0.21, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_twice_21_other_grid(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TWICE_21.scenario("other_range", x=tensor((5, 13), range=(-12, 12)), scale=0.07, zero=100, next_scale=0.07, next_zero=20, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_twice_21_other_range(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TWICE_21.scenario("half_scales", x=tensor((5, 13), range=(-4, 4)), zero=100, next_scale=0.07, next_zero=100, scale=0.125, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float16", "int8", next_scale=0.125, values=["ordinary"]),
    model("float16", "int8", next_scale=0.375, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_twice_21_half_scales(backend, case):
    backend.check(case)
