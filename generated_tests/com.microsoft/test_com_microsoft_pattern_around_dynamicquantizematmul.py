"""com.microsoft.pattern.around_DynamicQuantizeMatMul: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/DynamicQuantizeMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_DYNAMICQUANTIZEMATMUL_1 = Operator(
    "around_DynamicQuantizeMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B": "int8", "b_scale_in": "int8", "b_zero_point": "int8", "bias": "float32", "A_step": "float32", "b_scale_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step) b_scale = DequantizeLinear (b_scale_in, b_scale_step) Y = com.microsoft.DynamicQuantizeMatMul (A, B, b_scale, b_zero_point, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_DYNAMICQUANTIZEMATMUL_1.scenario("dq_int8_no_zero_point", A_in=tensor((2, 5, 4), range=(-98, 98)), B=tensor((4, 19), range=(-60, 60)), b_scale_in=tensor((), range=(5, 90)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), A_step=0.0405, b_scale_step=0.00221, constant=["B", "b_scale_in", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("DynamicQuantizeMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "float32", "B": "T2", "b_scale": "float32", "b_zero_point": "T2", "bias": "float32"}, outputs={"Y": "float32"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:dynamic_quantize_matmul"), types=["T2"], optional=["b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_dynamicquantizematmul_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_DYNAMICQUANTIZEMATMUL_1 = Operator(
    "around_DynamicQuantizeMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B": "int8", "b_scale": "float32", "b_zero_point": "int8", "bias": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [0, 2, 1]> (A_in) Y = com.microsoft.DynamicQuantizeMatMul (A, B, b_scale, b_zero_point, bias) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_DYNAMICQUANTIZEMATMUL_1.scenario("transposes", A_in=(2, 4, 5), B=tensor((4, 19), range=(-60, 60)), b_scale=tensor((), range=(0.01, 0.2)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "b_scale", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("DynamicQuantizeMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "float32", "B": "T2", "b_scale": "float32", "b_zero_point": "T2", "bias": "float32"}, outputs={"Y": "float32"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:dynamic_quantize_matmul"), types=["T2"], optional=["b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_dynamicquantizematmul_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_DYNAMICQUANTIZEMATMUL_1 = Operator(
    "around_DynamicQuantizeMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "int8", "b_scale_in": "float32", "b_zero_point_in": "int8", "bias_in": "float32", "A_sizes": "int64", "B_sizes": "int64", "b_scale_sizes": "int64", "b_zero_point_sizes": "int64", "bias_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) b_scale = Reshape (b_scale_in, b_scale_sizes) b_zero_point = Reshape (b_zero_point_in, b_zero_point_sizes) bias = Reshape (bias_in, bias_sizes) Y = com.microsoft.DynamicQuantizeMatMul (A, B, b_scale, b_zero_point, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_DYNAMICQUANTIZEMATMUL_1.scenario("reshaped_inputs", A_in=(40,), B_in=tensor((76,), range=(-60, 60)), b_scale_in=tensor((1,), range=(0.01, 0.2)), b_zero_point_in=tensor((1,), range=(-9, 20)), bias_in=(19,), A_sizes=[2, 5, 4], B_sizes=[4, 19], b_scale_sizes=[], b_zero_point_sizes=[], bias_sizes=[19], constant=["B_in", "b_scale_in", "b_zero_point_in", "bias_in"], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("DynamicQuantizeMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "float32", "B": "T2", "b_scale": "float32", "b_zero_point": "T2", "bias": "float32"}, outputs={"Y": "float32"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:dynamic_quantize_matmul"), types=["T2"], optional=["b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_dynamicquantizematmul_1_reshaped_inputs(backend, case):
    backend.check(case)
