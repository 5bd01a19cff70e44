"""com.microsoft.pattern.around_MatMulIntegerToFloat: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/MatMulIntegerToFloat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_scale_in": "uint8", "b_scale_in": "uint8", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32", "a_scale_step": "float32", "a_scale_zero": "uint8", "b_scale_step": "float32", "b_scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="a_scale = DequantizeLinear (a_scale_in, a_scale_step, a_scale_zero) b_scale = DequantizeLinear (b_scale_in, b_scale_step, b_scale_zero) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("qdq_uint8", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale_in=tensor((), range=(131, 219)), b_scale_in=tensor((), range=(131, 211)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), a_scale_step=0.00203, a_scale_zero=121, b_scale_step=0.00221, b_scale_zero=121, Y_step=3.1, Y_zero=121, constant=["B", "a_scale_in", "b_scale_in", "a_zero_point", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_scale_in": "int8", "b_scale_in": "int8", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32", "a_scale_step": "float32", "b_scale_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="a_scale = DequantizeLinear (a_scale_in, a_scale_step) b_scale = DequantizeLinear (b_scale_in, b_scale_step) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("dq_int8_no_zero_point", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale_in=tensor((), range=(10, 98)), b_scale_in=tensor((), range=(10, 90)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), a_scale_step=0.00203, b_scale_step=0.00221, constant=["B", "a_scale_in", "b_scale_in", "a_zero_point", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_scale": "float32", "b_scale": "float32", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("q_uint8_no_zero_point", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), Y_step=3.1, constant=["B", "a_scale", "b_scale", "a_zero_point", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_scale_in": "int8", "b_scale_in": "int8", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32", "a_scale_step": "float32", "a_scale_zero": "int8", "b_scale_step": "float32", "b_scale_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="a_scale = DequantizeLinear (a_scale_in, a_scale_step, a_scale_zero) b_scale = DequantizeLinear (b_scale_in, b_scale_step, b_scale_zero) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("qdq_int8", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale_in=tensor((), range=(3, 91)), b_scale_in=tensor((), range=(3, 83)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), a_scale_step=0.00203, a_scale_zero=-7, b_scale_step=0.00221, b_scale_zero=-7, Y_step=3.1, Y_zero=-7, constant=["B", "a_scale_in", "b_scale_in", "a_zero_point", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_scale_in": "uint8", "b_scale_in": "uint8", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32", "a_scale_step": "float32", "a_scale_zero": "uint8", "b_scale_step": "float32", "b_scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="a_scale = DequantizeLinear (a_scale_in, a_scale_step, a_scale_zero) b_scale = DequantizeLinear (b_scale_in, b_scale_step, b_scale_zero) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("qdq_uint8_per_axis", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale_in=tensor((), range=(138, 219)), b_scale_in=tensor((), range=(137, 211)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), a_scale_step=0.00203, a_scale_zero=121, b_scale_step=0.00221, b_scale_zero=121, Y_step=tensor((5,), range=(1.86, 3.1)), Y_zero=tensor((5,), range=(118, 124)), constant=["B", "a_scale_in", "b_scale_in", "a_zero_point", "b_zero_point", "bias", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "int8", "B": "int8", "a_scale_in": "int8", "b_scale_in": "int8", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32", "a_scale_step": "float32", "a_scale_zero": "int8", "b_scale_step": "float32", "b_scale_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="a_scale = DequantizeLinear (a_scale_in, a_scale_step, a_scale_zero) b_scale = DequantizeLinear (b_scale_in, b_scale_step, b_scale_zero) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("dq_int8_blocked", A=tensor((2, 5, 7), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale_in=tensor((), range=(10, 91)), b_scale_in=tensor((), range=(9, 83)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), a_scale_step=0.00203, a_scale_zero=-7, b_scale_step=0.00221, b_scale_zero=-7, constant=["B", "a_scale_in", "b_scale_in", "a_zero_point", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_dq_int8_blocked(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B": "int8", "a_scale": "float32", "b_scale": "float32", "a_zero_point": "int8", "b_zero_point": "int8", "bias": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [0, 2, 1]> (A_in) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("transposes", A_in=tensor((2, 7, 5), range=(-100, 100)), B=tensor((7, 19), range=(-60, 60)), a_scale=tensor((), range=(0.02, 0.2)), b_scale=tensor((), range=(0.02, 0.2)), a_zero_point=tensor((), range=(-9, 20)), b_zero_point=tensor((), range=(-9, 20)), bias=(19,), constant=["B", "a_scale", "b_scale", "a_zero_point", "b_zero_point", "bias"], typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1 = Operator(
    "around_MatMulIntegerToFloat",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "a_scale_in": "float32", "b_scale_in": "float32", "a_zero_point_in": "int8", "b_zero_point_in": "int8", "bias_in": "float32", "A_sizes": "int64", "B_sizes": "int64", "a_scale_sizes": "int64", "b_scale_sizes": "int64", "a_zero_point_sizes": "int64", "b_zero_point_sizes": "int64", "bias_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) a_scale = Reshape (a_scale_in, a_scale_sizes) b_scale = Reshape (b_scale_in, b_scale_sizes) a_zero_point = Reshape (a_zero_point_in, a_zero_point_sizes) b_zero_point = Reshape (b_zero_point_in, b_zero_point_sizes) bias = Reshape (bias_in, bias_sizes) Y = com.microsoft.MatMulIntegerToFloat (A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULINTEGERTOFLOAT_1.scenario("reshaped_inputs", A_in=tensor((70,), range=(-100, 100)), B_in=tensor((133,), range=(-60, 60)), a_scale_in=tensor((1,), range=(0.02, 0.2)), b_scale_in=tensor((1,), range=(0.02, 0.2)), a_zero_point_in=tensor((1,), range=(-9, 20)), b_zero_point_in=tensor((1,), range=(-9, 20)), bias_in=(19,), A_sizes=[2, 5, 7], B_sizes=[7, 19], a_scale_sizes=[], b_scale_sizes=[], a_zero_point_sizes=[], b_zero_point_sizes=[], bias_sizes=[19], constant=["B_in", "a_scale_in", "b_scale_in", "a_zero_point_in", "b_zero_point_in", "bias_in"], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("MatMulIntegerToFloat", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "T2", "a_scale": "T3", "b_scale": "T3", "a_zero_point": "T1", "b_zero_point": "T2", "bias": "T3"}, outputs={"Y": "T3"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_integer_to_float"), types=["T1", "T2", "T3"], optional=["a_zero_point", "b_zero_point", "bias"], domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat")).cases(
    model("int8", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulintegertofloat_1_reshaped_inputs(backend, case):
    backend.check(case)
