"""pattern.around_DynamicQuantizeLinear

Generated from specs/quantization/DynamicQuantizeLinear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_DYNAMICQUANTIZELINEAR_19 = Operator(
    "around_DynamicQuantizeLinear",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x_in": "uint8", "x_step": "float32", "x_zero": "uint8", "y_scale_step": "float32", "y_scale_zero": "uint8"},
    outputs={"y": "", "y_scale_1": "", "y_zero_point": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step, x_zero) y, y_scale, y_zero_point = DynamicQuantizeLinear (x) y_scale_1 = QuantizeLinear (y_scale, y_scale_step, y_scale_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_19.scenario("qdq_uint8", x_in=tensor((3, 4, 9), range=(62, 219)), x_step=0.0507, x_zero=121, y_scale_step=0.000398, y_scale_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_19 = Operator(
    "around_DynamicQuantizeLinear",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x_in": "int8", "x_step": "float32"},
    outputs={"y": "", "y_scale": "", "y_zero_point": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step) y, y_scale, y_zero_point = DynamicQuantizeLinear (x)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_19.scenario("dq_int8_no_zero_point", x_in=tensor((3, 4, 9), range=(-59, 98)), x_step=0.0507, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21 = Operator(
    "around_DynamicQuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "y_scale_step": "float32"},
    outputs={"y": "", "y_scale_1": "", "y_zero_point": ""},
    types=["T"],
    graph="y, y_scale, y_zero_point = DynamicQuantizeLinear (x) y_scale_1 = QuantizeLinear (y_scale, y_scale_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21.scenario("q_uint8_no_zero_point", x=tensor((3, 4, 9), range=(-3, 5)), y_scale_step=0.000398, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21 = Operator(
    "around_DynamicQuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_step": "float32", "x_zero": "int8", "y_scale_step": "float32", "y_scale_zero": "int8"},
    outputs={"y": "", "y_scale_1": "", "y_zero_point": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step, x_zero) y, y_scale, y_zero_point = DynamicQuantizeLinear (x) y_scale_1 = QuantizeLinear (y_scale, y_scale_step, y_scale_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21.scenario("qdq_int8", x_in=tensor((3, 4, 9), range=(-66, 91)), x_step=0.0507, x_zero=-7, y_scale_step=0.000398, y_scale_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21 = Operator(
    "around_DynamicQuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "uint8", "x_step": "float32", "x_zero": "uint8", "y_scale_step": "float32", "y_scale_zero": "uint8"},
    outputs={"y": "", "y_scale_1": "", "y_zero_point": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1> (x_in, x_step, x_zero) y, y_scale, y_zero_point = DynamicQuantizeLinear (x) y_scale_1 = QuantizeLinear (y_scale, y_scale_step, y_scale_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21.scenario("qdq_uint8_per_axis", x_in=tensor((3, 4, 9), range=(62, 219)), x_step=tensor((4,), range=(0.03042, 0.0507)), x_zero=tensor((4,), range=(121, 121)), y_scale_step=0.000398, y_scale_zero=121, constant=["x_step", "x_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21 = Operator(
    "around_DynamicQuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "x_step": "float32", "x_zero": "int8"},
    outputs={"y": "", "y_scale": "", "y_zero_point": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1, block_size: int = 2> (x_in, x_step, x_zero) y, y_scale, y_zero_point = DynamicQuantizeLinear (x)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21.scenario("dq_int8_blocked", x_in=tensor((3, 4, 9), range=(-66, 91)), x_step=tensor((3, 2, 9), range=(0.03042, 0.0507)), x_zero=tensor((3, 2, 9), range=(-7, -7)), constant=["x_step", "x_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21 = Operator(
    "around_DynamicQuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32"},
    outputs={"y_1": "", "y_scale": "", "y_zero_point": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 2, 1]> (x_in) y, y_scale, y_zero_point = DynamicQuantizeLinear (x) y_1 = Transpose <perm: ints = [0, 2, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21.scenario("transposes", x_in=tensor((3, 9, 4), range=(-3, 5)), calls={"Transpose": ("reshaping.transpose", "copy"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21 = Operator(
    "around_DynamicQuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "x_sizes": "int64"},
    outputs={"y": "", "y_scale": "", "y_zero_point": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) y, y_scale, y_zero_point = DynamicQuantizeLinear (x)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DYNAMICQUANTIZELINEAR_21.scenario("reshaped_inputs", x_in=tensor((108,), range=(-3, 5)), x_sizes=[3, 4, 9], calls={"Reshape": ("reshaping.reshape", "copy"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_dynamicquantizelinear_21_reshaped_inputs(backend, case):
    backend.check(case)
