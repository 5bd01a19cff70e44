"""pattern.qdq_add

Generated from specs/patterns/qdq_add.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QDQ_ADD_21 = Operator(
    "qdq_add",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"a": "T", "a_scale": "float32", "a_zero": "T", "b": "U", "b_scale": "float32", "b_zero": "U", "y_scale": "float32", "y_zero": "T"},
    outputs={"y": ""},
    types=["T", "U"],
    graph="left = DequantizeLinear(a, a_scale, a_zero) right = DequantizeLinear(b, b_scale, b_zero) total = Add(left, right) y = QuantizeLinear(total, y_scale, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario(a=tensor((3, 3, 7), range=(-128, 255)), a_scale=0.03, a_zero=100, b=tensor((3, 3, 7), range=(-128, 255)), b_scale=0.05, b_zero=9, y_scale=0.07, y_zero=61, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "uint8", values=["ordinary"], smoke=True),
    model("int8", "uint8", values=["ordinary"]),
    model("int16", "uint8", values=["ordinary"]),
    model("uint16", "uint8", values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("uint8", "int16", values=["ordinary"]),
    model("uint8", "uint16", values=["ordinary"]),
    model("uint8", "uint8", edit="expose=left", values=["ordinary"]),
    model("uint8", "uint8", edit="expose=right", values=["ordinary"]),
    model("uint8", "uint8", edit="expose=total", values=["ordinary"]),
    model("uint8", "uint8", edit="reuse=left", values=["ordinary"]),
    model("uint8", "uint8", edit="noop=left", values=["ordinary"]),
    model("uint8", "uint8", edit="reuse=right", values=["ordinary"]),
    model("uint8", "uint8", edit="noop=right", values=["ordinary"]),
    model("uint8", "uint8", edit="reuse=total", values=["ordinary"]),
    model("uint8", "uint8", edit="noop=total", values=["ordinary"]),
    model("uint8", "uint8", edit="swap=total:0,1", values=["ordinary"]),
    model("uint8", "uint8", constant=["a"], values=["ordinary"]),
    model("uint8", "uint8", runtime=["a_scale"], values=["ordinary"]),
    model("uint8", "uint8", runtime=["a_zero"], values=["ordinary"]),
    model("uint8", "uint8", constant=["b"], values=["ordinary"]),
    model("uint8", "uint8", runtime=["b_scale"], values=["ordinary"]),
    model("uint8", "uint8", runtime=["b_zero"], values=["ordinary"]),
    model("uint8", "uint8", runtime=["y_scale"], values=["ordinary"]),
    model("uint8", "uint8", runtime=["y_zero"], values=["ordinary"]),
    model("uint8", "uint8", constant=["a", "b"], values=["ordinary"]),
    model("uint8", "uint8", symbolic="all", values=["ordinary"]),
    model("uint8", "uint8", a=(5, 5, 9), b=(5, 5, 9), symbolic="all", values=["ordinary"]),
    model("uint8", "uint8", a=(2, 2, 5), b=(2, 2, 5), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario("signs", a=tensor((3, 3, 7), range=(-128, 255)), a_scale=0.03, a_zero=100, b=tensor((3, 3, 7), range=(-128, 255)), b_scale=0.05, b_zero=9, y_scale=0.07, y_zero=61, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("int8", "int8", values=["ordinary"]),
    model("uint8", "int8", values=["ordinary"]),
    model("int8", "uint8", values=["ordinary"]),
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21_signs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario("broadcast", a=tensor((3, 3, 7), range=(-128, 255)), a_scale=0.03, a_zero=100, b=tensor((3, 3, 7), range=(-128, 255)), b_scale=0.05, b_zero=9, y_scale=0.07, y_zero=61, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "uint8", b=(7,), values=["ordinary"]),
    model("uint8", "uint8", a=(), b=(3, 7), values=["ordinary"]),
    model("uint8", "uint8", a=(3, 1), b=(2, 1, 7), values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21_broadcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario("negative_scale", a=tensor((3, 3, 7), range=(-128, 255)), a_scale=0.03, a_zero=100, b=tensor((3, 3, 7), range=(-128, 255)), b_zero=9, y_scale=0.07, y_zero=61, b_scale=-0.05, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21_negative_scale(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario("per_axis", a=tensor((3, 3, 7), range=(-128, 255)), a_scale=0.03, a_zero=100, b=tensor((3, 3, 7), range=(-128, 255)), y_scale=0.07, y_zero=61, b_scale=[0.05, 0.02, 0.04], b_zero=[9, 0, 100], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21_per_axis(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario("half_scales", a=tensor((3, 3, 7), range=(88, 112)), a_zero=100, b=tensor((3, 3, 7), range=(0, 18)), b_zero=9, y_zero=61, a_scale=0.25, b_scale=0.5, y_scale=0.75, typed={"a_scale": "float16", "b_scale": "float16", "y_scale": "float16"}, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21_half_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_QDQ_ADD_21.scenario("ties", a=[1, 2, 3, 4], b=[0, 1, 2, 3], a_scale=1, a_zero=0, b_scale=1, b_zero=0, y_scale=2, y_zero=1, runtime=["a", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("uint8", "uint8", values=["ordinary"]),
), ids=str)
def test_pattern_qdq_add_21_ties(backend, case):
    backend.check(case)
