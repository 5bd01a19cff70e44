"""pattern.qdq_transpose

Generated from specs/patterns/qdq_transpose.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_TRANSPOSE_21 = Operator(
    "qdq_transpose",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "T", "scale": "float32", "zero": "T", "next_scale": "float32", "next_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"axis": "int", "next_axis": "int"},
    graph="restored = DequantizeLinear<axis = $axis>(x, scale, zero) turned = Transpose<perm = [1, 2, 0]>(restored) y = QuantizeLinear<axis = $next_axis>(turned, next_scale, next_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_TRANSPOSE_21.scenario(x=tensor((3, 3, 3), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("int8", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("uint16", values=["ordinary"]),
    model("uint8", edit="expose=restored", values=["ordinary"]),
    model("uint8", edit="expose=turned", values=["ordinary"]),
    model("uint8", edit="reuse=restored", values=["ordinary"]),
    model("uint8", edit="noop=restored", values=["ordinary"]),
    model("uint8", edit="reuse=turned", values=["ordinary"]),
    model("uint8", edit="noop=turned", values=["ordinary"]),
    model("uint8", constant=["x"], values=["ordinary"]),
    model("uint8", runtime=["scale"], values=["ordinary"]),
    model("uint8", runtime=["zero"], values=["ordinary"]),
    model("uint8", runtime=["next_scale"], values=["ordinary"]),
    model("uint8", runtime=["next_zero"], values=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", x=(5, 5, 5), symbolic="all", values=["ordinary"]),
    model("uint8", x=(2, 2, 2), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_transpose_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TRANSPOSE_21.scenario("signed", x=tensor((3, 3, 3), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_transpose_21_signed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TRANSPOSE_21.scenario("unlike", x=tensor((3, 3, 3), range=(-128, 255)), scale=0.07, zero=100, next_scale=0.07, next_zero=100, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("uint8", next_scale=0.21, values=["ordinary"]),
    model("uint8", next_zero=90, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_transpose_21_unlike(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TRANSPOSE_21.scenario("per_axis", x=tensor((3, 3, 3), range=(-128, 255)), scale=[0.07, 0.03, 0.05], zero=[100, 9, 61], next_scale=[0.07, 0.03, 0.05], next_zero=[100, 9, 61], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("uint8", axis=0, next_axis=2, values=["ordinary"]),
    model("uint8", axis=-1, next_axis=-2, values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_transpose_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_TRANSPOSE_21.scenario("half_scales", x=tensor((3, 3, 3), range=(70, 130)), zero=100, next_scale=0.07, next_zero=100, scale=0.125, typed={"scale": "float16", "next_scale": "float16"}, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("uint8", next_scale=0.125, values=["ordinary"]),
    model("uint8", next_scale=0.375, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_transpose_21_half_scales(backend, case):
    backend.check(case)
