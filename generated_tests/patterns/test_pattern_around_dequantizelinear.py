"""pattern.around_DequantizeLinear

Generated from specs/quantization/DequantizeLinear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_DEQUANTIZELINEAR_21 = Operator(
    "around_DequantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "int8", "x_scale": "float32", "x_zero_point": "int8", "y_step": "float32"},
    outputs={"y_1": ""},
    types=["T"],
    graph="y = DequantizeLinear (x, x_scale, x_zero_point) y_1 = QuantizeLinear (y, y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZELINEAR_21.scenario("q_uint8_no_zero_point", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, y_step=0.122, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "DequantizeLinear": ("quantization.dequantize", "arithmetic")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizelinear_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZELINEAR_21 = Operator(
    "around_DequantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_scale": "float32", "x_zero_point": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 2, 1]> (x_in) y = DequantizeLinear (x, x_scale, x_zero_point) y_1 = Transpose <perm: ints = [0, 2, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZELINEAR_21.scenario("transposes", x_in=tensor((3, 9, 4), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, calls={"Transpose": ("reshaping.transpose", "copy"), "DequantizeLinear": ("quantization.dequantize", "arithmetic")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizelinear_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZELINEAR_21 = Operator(
    "around_DequantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_scale": "float32", "x_zero_point": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 2, 1]> (x_in) y = DequantizeLinear <axis: int = 0> (x, x_scale, x_zero_point) y_1 = Transpose <perm: ints = [0, 2, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZELINEAR_21.scenario("transposes_axis", x_in=tensor((3, 3, 3), range=(-30000, 30000)), x_scale=[0.5, 0.3, 2], x_zero_point=[10, 0, 100], calls={"Transpose": ("reshaping.transpose", "copy"), "DequantizeLinear": ("quantization.dequantize", "arithmetic")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizelinear_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZELINEAR_21 = Operator(
    "around_DequantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_scale": "float32", "x_zero_point": "int8", "x_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) y = DequantizeLinear (x, x_scale, x_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZELINEAR_21.scenario("reshaped_inputs", x_in=tensor((108,), range=(-30000, 30000)), x_scale=0.0731, x_zero_point=7, x_sizes=[3, 4, 9], calls={"Reshape": ("reshaping.reshape", "copy"), "DequantizeLinear": ("quantization.dequantize", "arithmetic")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizelinear_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_DEQUANTIZELINEAR_21 = Operator(
    "around_DequantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "int8", "x_scale_in": "float32", "x_zero_point_in": "int8"},
    outputs={"y": ""},
    types=["T"],
    graph="x_scale = Identity (x_scale_in) x_zero_point = Identity (x_zero_point_in) y = DequantizeLinear (x, x_scale, x_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEQUANTIZELINEAR_21.scenario("computed_operands", x=tensor((3, 4, 9), range=(-30000, 30000)), x_scale_in=0.0731, x_zero_point_in=7, calls={"Identity": ("reshaping.identity", "copy"), "DequantizeLinear": ("quantization.dequantize", "arithmetic")}).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_pattern_around_dequantizelinear_21_computed_operands(backend, case):
    backend.check(case)
