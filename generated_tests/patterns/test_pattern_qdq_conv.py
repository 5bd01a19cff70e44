"""pattern.qdq_conv

Generated from specs/patterns/qdq_conv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_CONV_21 = Operator(
    "qdq_conv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "x_scale": "float32", "x_zero": "T", "w": "int8", "w_scale": "float32", "w_zero": "int8", "b": "int32", "b_scale": "float32", "y_scale": "float32", "y_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int"},
    graph="image = DequantizeLinear(x, x_scale, x_zero) weights = DequantizeLinear<axis = $axis>(w, w_scale, w_zero) bias = DequantizeLinear<axis = 0>(b, b_scale) convolved = Conv<pads = [1, 0, 0, 1]>(image, weights, bias) y = QuantizeLinear(convolved, y_scale, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_21.scenario(x=tensor((1, 3, 4, 3), range=(-128, 255)), x_scale=0.03, x_zero=100, w=[[[[21, -48], [6, 63]], [[-33, 12], [57, -3]], [[0, -60], [39, 18]]], [[[-9, 45], [-63, 27]], [[51, -15], [3, -42]], [[30, 9], [-24, -54]]], [[[60, -6], [15, -36]], [[-21, -57], [42, 24]], [[-12, 33], [48, -27]]]], w_scale=0.05, w_zero=0, b=[-4203, 1578, 3351], b_scale=0.0015, y_scale=0.3915, y_zero=121, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("uint8", edit="expose=image", values=["ordinary"]),
    model("uint8", edit="expose=weights", values=["ordinary"]),
    model("uint8", edit="expose=bias", values=["ordinary"]),
    model("uint8", edit="expose=convolved", values=["ordinary"]),
    model("uint8", edit="reuse=image", values=["ordinary"]),
    model("uint8", edit="noop=image", values=["ordinary"]),
    model("uint8", edit="reuse=bias", values=["ordinary"]),
    model("uint8", edit="noop=bias", values=["ordinary"]),
    model("uint8", constant=["x"], values=["ordinary"]),
    model("uint8", runtime=["x_scale"], values=["ordinary"]),
    model("uint8", runtime=["x_zero"], values=["ordinary"]),
    model("uint8", runtime=["w"], values=["ordinary"]),
    model("uint8", runtime=["w_scale"], values=["ordinary"]),
    model("uint8", runtime=["w_zero"], values=["ordinary"]),
    model("uint8", runtime=["b"], values=["ordinary"]),
    model("uint8", runtime=["b_scale"], values=["ordinary"]),
    model("uint8", runtime=["y_scale"], values=["ordinary"]),
    model("uint8", runtime=["y_zero"], values=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", x=(1, 3, 6, 3), symbolic="all", values=["ordinary"]),
    model("uint8", x=(1, 3, 2, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_21.scenario("signed", x=tensor((1, 3, 4, 3), range=(-128, 255)), x_scale=0.03, x_zero=100, w=[[[[21, -48], [6, 63]], [[-33, 12], [57, -3]], [[0, -60], [39, 18]]], [[[-9, 45], [-63, 27]], [[51, -15], [3, -42]], [[30, 9], [-24, -54]]], [[[60, -6], [15, -36]], [[-21, -57], [42, 24]], [[-12, 33], [48, -27]]]], w_scale=0.05, w_zero=0, b=[-4203, 1578, 3351], b_scale=0.0015, y_scale=0.3915, y_zero=121, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_21_signed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_21.scenario("per_channel", x=tensor((1, 3, 4, 3), range=(-128, 255)), x_scale=0.03, x_zero=100, w=[[[[21, -48], [6, 63]], [[-33, 12], [57, -3]], [[0, -60], [39, 18]]], [[[-9, 45], [-63, 27]], [[51, -15], [3, -42]], [[30, 9], [-24, -54]]], [[[60, -6], [15, -36]], [[-21, -57], [42, 24]], [[-12, 33], [48, -27]]]], b=[-4203, 1578, 3351], y_scale=0.3915, y_zero=121, w_scale=[0.05, 0.1, 0.15], w_zero=[0, 0, 0], b_scale=[0.0015, 0.003, 0.0045], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", axis=0, values=["ordinary"]),
    model("uint8", axis=1, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_21_per_channel(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_21.scenario("other_bias_scale", x=tensor((1, 3, 4, 3), range=(-128, 255)), x_scale=0.03, x_zero=100, w=[[[[21, -48], [6, 63]], [[-33, 12], [57, -3]], [[0, -60], [39, 18]]], [[[-9, 45], [-63, 27]], [[51, -15], [3, -42]], [[30, 9], [-24, -54]]], [[[60, -6], [15, -36]], [[-21, -57], [42, 24]], [[-12, 33], [48, -27]]]], w_scale=0.05, w_zero=0, b=[-4203, 1578, 3351], y_scale=0.3915, y_zero=121, b_scale=0.003, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_21_other_bias_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_21.scenario("half_scales", x=tensor((1, 3, 4, 3), range=(97, 103)), x_zero=100, w=[[[[3]], [[-6]], [[3]]], [[[-3]], [[0]], [[6]]], [[[6]], [[3]], [[-3]]]], w_zero=0, b=[-6, 3, 12], y_zero=121, x_scale=0.25, w_scale=0.5, b_scale=0.125, y_scale=1.125, typed={"x_scale": "float16", "w_scale": "float16", "b_scale": "float16", "y_scale": "float16"}, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_21_half_scales(backend, case):
    backend.check(case)
