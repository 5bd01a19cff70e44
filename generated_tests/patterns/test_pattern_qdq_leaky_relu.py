"""pattern.qdq_leaky_relu

Generated from specs/patterns/qdq_leaky_relu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_LEAKY_RELU_21 = Operator(
    "qdq_leaky_relu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "x_scale": "float32", "y_scale": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="restored = DequantizeLinear(x, x_scale) leaked = LeakyRelu<alpha = 0.5>(restored) y = QuantizeLinear<output_dtype = $T>(leaked, y_scale)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_LEAKY_RELU_21.scenario(x=tensor((3, 2), range=(-128, 255)), x_scale=0.5, y_scale=0.75, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_leaky_relu_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_LEAKY_RELU_21.scenario("per_axis", x=tensor((3, 2), range=(-128, 255)), y_scale=0.75, x_scale=[0.5, 0.25], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_leaky_relu_21_per_axis(backend, case):
    backend.check(case)
