"""pattern.qdq_matmul

Generated from specs/patterns/qdq_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_MATMUL_21 = Operator(
    "qdq_matmul",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"a": "T", "a_scale": "float32", "a_zero": "T", "b": "U", "b_scale": "float32", "b_zero": "U", "y_scale": "float32", "y_zero": "T"},
    outputs={"y": ""},
    types=["T", "U"],
    attributes={"axis": "int"},
    graph="left = DequantizeLinear(a, a_scale, a_zero) right = DequantizeLinear<axis = $axis>(b, b_scale, b_zero) product = MatMul(left, right) y = QuantizeLinear(product, y_scale, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_MATMUL_21.scenario(a=tensor((5, 3), range=(-128, 255)), a_scale=0.03, a_zero=100, b=[[0, 21, 63], [57, 3, 6], [12, 39, 0]], b_scale=0.05, b_zero=9, y_scale=0.2025, y_zero=61, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "int8", values=["ordinary"], smoke=True),
    model("int8", "int8", values=["ordinary"]),
    model("int16", "int8", values=["ordinary"]),
    model("uint16", "int8", values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
    model("uint8", "int16", values=["ordinary"]),
    model("uint8", "uint16", values=["ordinary"]),
    model("uint8", "int8", edit="expose=left", values=["ordinary"]),
    model("uint8", "int8", edit="expose=right", values=["ordinary"]),
    model("uint8", "int8", edit="expose=product", values=["ordinary"]),
    model("uint8", "int8", edit="reuse=left", values=["ordinary"]),
    model("uint8", "int8", edit="noop=left", values=["ordinary"]),
    model("uint8", "int8", edit="reuse=right", values=["ordinary"]),
    model("uint8", "int8", edit="noop=right", values=["ordinary"]),
    model("uint8", "int8", edit="reuse=product", values=["ordinary"]),
    model("uint8", "int8", edit="noop=product", values=["ordinary"]),
    model("uint8", "int8", constant=["a"], values=["ordinary"]),
    model("uint8", "int8", runtime=["a_scale"], values=["ordinary"]),
    model("uint8", "int8", runtime=["a_zero"], values=["ordinary"]),
    model("uint8", "int8", runtime=["b"], values=["ordinary"]),
    model("uint8", "int8", runtime=["b_scale"], values=["ordinary"]),
    model("uint8", "int8", runtime=["b_zero"], values=["ordinary"]),
    model("uint8", "int8", runtime=["y_scale"], values=["ordinary"]),
    model("uint8", "int8", runtime=["y_zero"], values=["ordinary"]),
    model("uint8", "int8", symbolic="all", values=["ordinary"]),
    model("uint8", "int8", a=(7, 3), symbolic="all", values=["ordinary"]),
    model("uint8", "int8", a=(4, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_matmul_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MATMUL_21.scenario("signs", a=tensor((5, 3), range=(-128, 255)), a_scale=0.03, a_zero=100, b=[[0, 21, 63], [57, 3, 6], [12, 39, 0]], b_scale=0.05, b_zero=9, y_scale=0.2025, y_zero=61, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("int8", "int8", values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_matmul_21_signs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MATMUL_21.scenario("per_axis", a=tensor((5, 3), range=(-128, 255)), a_scale=0.03, a_zero=100, b=[[0, 21, 63], [57, 3, 6], [12, 39, 0]], y_scale=0.2025, y_zero=61, b_scale=[0.05, 0.1, 0.15], b_zero=[9, 0, 30], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "int8", axis=1, values=["ordinary"]),
    model("uint8", "int8", axis=0, values=["ordinary"]),
), ids=str)
def test_pattern_qdq_matmul_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MATMUL_21.scenario("per_axis_of_a", a=tensor((5, 3), range=(-128, 255)), b=[[0, 21, 63], [57, 3, 6], [12, 39, 0]], b_scale=0.05, b_zero=9, y_scale=0.2025, y_zero=61, a_scale=[0.03, 0.06, 0.09], a_zero=[100, 90, 120], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_matmul_21_per_axis_of_a(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MATMUL_21.scenario("batched", a=tensor((2, 5, 3), range=(-128, 255)), a_scale=0.03, a_zero=100, b=[[[-48, 21, 63], [57, -33, -6], [12, 39, -60]], [[30, -15, 3], [-63, 45, 18], [24, -9, 51]]], b_scale=0.05, b_zero=9, y_scale=0.2025, y_zero=61, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_matmul_21_batched(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_MATMUL_21.scenario("half_scales", a=tensor((5, 3), range=(97, 103)), a_zero=100, b=[[6, 12, 15], [12, 3, 6], [15, 9, 12]], b_zero=9, y_zero=61, a_scale=0.25, b_scale=0.5, y_scale=1.125, typed={"a_scale": "float16", "b_scale": "float16", "y_scale": "float16"}, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "int8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_matmul_21_half_scales(backend, case):
    backend.check(case)
