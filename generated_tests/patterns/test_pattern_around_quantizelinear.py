"""pattern.around_QuantizeLinear

Generated from specs/quantization/QuantizeLinear.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_QUANTIZELINEAR_19 = Operator(
    "around_QuantizeLinear",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x_in": "int8", "y_scale": "float32", "y_zero_point": "int8", "x_step": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step) y = QuantizeLinear (x, y_scale, y_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QUANTIZELINEAR_19.scenario("dq_int8_no_zero_point", x_in=tensor((3, 4, 9), range=(-98, 98)), y_scale=2, y_zero_point=4, x_step=3.04, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_quantizelinear_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_QUANTIZELINEAR_21 = Operator(
    "around_QuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "y_scale": "float32", "y_zero_point": "int8", "x_step": "float32", "x_zero": "int8"},
    outputs={"y": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1, block_size: int = 2> (x_in, x_step, x_zero) y = QuantizeLinear (x, y_scale, y_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QUANTIZELINEAR_21.scenario("dq_int8_blocked", x_in=tensor((3, 4, 9), range=(-105, 91)), y_scale=2, y_zero_point=4, x_step=tensor((3, 2, 9), range=(1.824, 3.04)), x_zero=tensor((3, 2, 9), range=(-7, -7)), constant=["x_step", "x_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_quantizelinear_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_QUANTIZELINEAR_21 = Operator(
    "around_QuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "y_scale": "float32", "y_zero_point": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 2, 1]> (x_in) y = QuantizeLinear (x, y_scale, y_zero_point) y_1 = Transpose <perm: ints = [0, 2, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QUANTIZELINEAR_21.scenario("transposes", x_in=tensor((3, 9, 4), range=(-300, 300)), y_scale=2, y_zero_point=4, calls={"Transpose": ("reshaping.transpose", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_quantizelinear_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_QUANTIZELINEAR_21 = Operator(
    "around_QuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "y_scale": "float32", "y_zero_point": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 2, 1]> (x_in) y = QuantizeLinear <axis: int = 0> (x, y_scale, y_zero_point) y_1 = Transpose <perm: ints = [0, 2, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QUANTIZELINEAR_21.scenario("transposes_axis", x_in=tensor((3, 3, 3), range=(-30, 30)), y_scale=[0.5, 0.3, 2], y_zero_point=[10, 0, 100], calls={"Transpose": ("reshaping.transpose", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_quantizelinear_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_QUANTIZELINEAR_21 = Operator(
    "around_QuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "y_scale": "float32", "y_zero_point": "int8", "x_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) y = QuantizeLinear (x, y_scale, y_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QUANTIZELINEAR_21.scenario("reshaped_inputs", x_in=tensor((108,), range=(-300, 300)), y_scale=2, y_zero_point=4, x_sizes=[3, 4, 9], calls={"Reshape": ("reshaping.reshape", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_quantizelinear_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_QUANTIZELINEAR_21 = Operator(
    "around_QuantizeLinear",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "y_scale_in": "float32", "y_zero_point_in": "int8"},
    outputs={"y": ""},
    types=["T"],
    graph="y_scale = Identity (y_scale_in) y_zero_point = Identity (y_zero_point_in) y = QuantizeLinear (x, y_scale, y_zero_point)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_QUANTIZELINEAR_21.scenario("computed_operands", x=tensor((3, 4, 9), range=(-300, 300)), y_scale_in=2, y_zero_point_in=4, calls={"Identity": ("reshaping.identity", "copy"), "QuantizeLinear": ("quantization.quantize_21", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_quantizelinear_21_computed_operands(backend, case):
    backend.check(case)
