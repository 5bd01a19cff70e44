"""pattern.qdq_averagepool

Generated from specs/patterns/qdq_averagepool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_AVERAGEPOOL_19 = Operator(
    "qdq_averagepool",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x": "uint8", "scale": "float32", "y_scale": "float32", "zero": "uint8"},
    outputs={"y": ""},
    attributes={"kernel_shape": "ints", "dilations": "ints"},
    graph="image = DequantizeLinear(x, scale, zero) pooled = AveragePool<kernel_shape = $kernel_shape, dilations = $dilations>(image) y = QuantizeLinear(pooled, y_scale, zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_AVERAGEPOOL_19.scenario(x=tensor((1, 2, 2, 6), range=(0, 255)), scale=0.5, y_scale=0.5, zero=100, kernel_shape=[1, 3], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_19", "dot"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model(values=["ordinary"], smoke=True),
    model(dilations=[1, 2], values=["ordinary"]),
), ids=str)
def test_pattern_qdq_averagepool_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_AVERAGEPOOL_19.scenario("whole_image_finely", x=[[[[100, 99, 101]]]], scale=0.5, zero=100, kernel_shape=[1, 3], y_scale=0.000244140625, runtime=["x"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_19", "dot"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model(values=["ordinary"]),
), ids=str)
def test_pattern_qdq_averagepool_19_whole_image_finely(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_AVERAGEPOOL_19.scenario("four_dimensions", x=tensor((1, 2, 2, 2, 2, 4), range=(0, 255)), scale=0.5, y_scale=0.5, zero=100, kernel_shape=[1, 1, 1, 3], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_19", "dot"), "DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model(values=["ordinary"]),
), ids=str)
def test_pattern_qdq_averagepool_19_four_dimensions(backend, case):
    backend.check(case)
