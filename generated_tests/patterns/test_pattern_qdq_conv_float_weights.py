"""pattern.qdq_conv_float_weights

Generated from specs/patterns/qdq_conv_float_weights.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_CONV_FLOAT_WEIGHTS_21 = Operator(
    "qdq_conv_float_weights",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "x_scale": "float32", "x_zero": "T", "w": "float32", "y_scale": "float32", "y_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="image = DequantizeLinear(x, x_scale, x_zero) convolved = Conv(image, w) y = QuantizeLinear(convolved, y_scale, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_FLOAT_WEIGHTS_21.scenario(x=tensor((1, 3, 6, 5), range=(0, 255)), x_scale=0.03, x_zero=100, w=tensor((3, 3, 2, 2), range=(-2, 2), multiple_of=0.0625), y_scale=0.189375, y_zero=121, constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("uint8", edit="expose=image", values=["ordinary"]),
    model("uint8", edit="expose=convolved", values=["ordinary"]),
    model("uint8", edit="reuse=image", values=["ordinary"]),
    model("uint8", edit="noop=image", values=["ordinary"]),
    model("uint8", edit="reuse=convolved", values=["ordinary"]),
    model("uint8", edit="noop=convolved", values=["ordinary"]),
    model("uint8", constant=["x"], values=["ordinary"]),
    model("uint8", runtime=["x_scale"], values=["ordinary"]),
    model("uint8", runtime=["x_zero"], values=["ordinary"]),
    model("uint8", runtime=["w"], values=["ordinary"]),
    model("uint8", runtime=["y_scale"], values=["ordinary"]),
    model("uint8", runtime=["y_zero"], values=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", runtime=["w"], symbolic="all", values=["ordinary"]),
    model("uint8", x=(1, 5, 8, 7), w=(5, 5, 4, 4), runtime=["w"], symbolic="all", values=["ordinary"]),
    model("uint8", x=(1, 3, 5, 4), runtime=["w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_float_weights_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_CONV_FLOAT_WEIGHTS_21.scenario("narrow_types", x=tensor((1, 1, 3, 3), range=(-8, 7)), w=[[[[1]]]], x_scale=0.25, x_zero=0, y_scale=0.75, y_zero=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("int4", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_conv_float_weights_21_narrow_types(backend, case):
    backend.check(case)
