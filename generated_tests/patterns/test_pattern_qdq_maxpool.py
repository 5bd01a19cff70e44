"""pattern.qdq_maxpool

Generated from specs/patterns/qdq_maxpool.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_MAXPOOL_21 = Operator(
    "qdq_maxpool",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "scale": "float32", "zero": "T", "next_scale": "float32", "next_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"pads": "ints"},
    graph="image = DequantizeLinear(x, scale, zero) pooled = MaxPool<kernel_shape = [2, 2], strides = [2, 1], pads = $pads>(image) y = QuantizeLinear(pooled, next_scale, next_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario(x=tensor((1, 2, 6, 5), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("uint8", edit="expose=image", values=["ordinary"]),
    model("uint8", edit="expose=pooled", values=["ordinary"]),
    model("uint8", edit="reuse=image", values=["ordinary"]),
    model("uint8", edit="noop=image", values=["ordinary"]),
    model("uint8", edit="reuse=pooled", values=["ordinary"]),
    model("uint8", edit="noop=pooled", values=["ordinary"]),
    model("uint8", constant=["x"], values=["ordinary"]),
    model("uint8", runtime=["scale"], values=["ordinary"]),
    model("uint8", runtime=["zero"], values=["ordinary"]),
    model("uint8", runtime=["next_scale"], values=["ordinary"]),
    model("uint8", runtime=["next_zero"], values=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", x=(1, 4, 8, 7), symbolic="all", values=["ordinary"]),
    model("uint8", x=(1, 2, 4, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_maxpool_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario("signed", x=tensor((1, 2, 6, 5), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_maxpool_21_signed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario("unlike", x=tensor((1, 2, 6, 5), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", next_scale=0.21, values=["ordinary"]),
    model("uint8", next_zero=90, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_maxpool_21_unlike(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario("negative_scale", x=tensor((1, 2, 6, 5), range=(-128, 255)), zero=100, next_zero=100, scale=-0.07, next_scale=-0.07, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_maxpool_21_negative_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario("padded", x=tensor((1, 2, 6, 5), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, pads=[1, 1, 1, 0], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_maxpool_21_padded(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario("half_scales", x=tensor((1, 2, 6, 5), range=(70, 130)), zero=100, next_scale=0.07, next_zero=100, scale=0.125, typed={"scale": "float16", "next_scale": "float16"}, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", next_scale=0.125, values=["ordinary"]),
    model("uint8", next_scale=0.375, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_maxpool_21_half_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MAXPOOL_21.scenario("narrow_types", x=tensor((1, 2, 6, 5), range=(0, 15)), scale=0.07, next_scale=0.07, zero=3, next_zero=3, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MaxPool": ("pooling.max_pool_12", "selection"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint4", values=["ordinary", "every_value"]),
), ids=str)
def test_pattern_qdq_maxpool_21_narrow_types(backend, case):
    backend.check(case)
