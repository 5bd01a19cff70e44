"""com.microsoft.pattern.around_FusedMatMul: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/FusedMatMul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "uint8", "B_in": "uint8", "A_step": "float32", "A_zero": "uint8", "B_step": "float32", "B_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) B = DequantizeLinear (B_in, B_step, B_zero) Y = com.microsoft.FusedMatMul (A, B) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("qdq_uint8", A_in=tensor((2, 5, 7), range=(23, 219)), B_in=tensor((7, 19), range=(31, 211)), A_step=0.0405, A_zero=121, B_step=0.0442, B_zero=121, Y_step=0.522, Y_zero=121, constant=["B_in"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "A_step": "float32", "B_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step) B = DequantizeLinear (B_in, B_step) Y = com.microsoft.FusedMatMul (A, B)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("dq_int8_no_zero_point", A_in=tensor((2, 5, 7), range=(-98, 98)), B_in=tensor((7, 19), range=(-90, 90)), A_step=0.0405, B_step=0.0442, constant=["B_in"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "float32", "B": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = com.microsoft.FusedMatMul (A, B) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("q_uint8_no_zero_point", A=(2, 5, 7), B=(7, 19), Y_step=0.522, constant=["B"], typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "A_step": "float32", "A_zero": "int8", "B_step": "float32", "B_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) B = DequantizeLinear (B_in, B_step, B_zero) Y = com.microsoft.FusedMatMul (A, B) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("qdq_int8", A_in=tensor((2, 5, 7), range=(-105, 91)), B_in=tensor((7, 19), range=(-97, 83)), A_step=0.0405, A_zero=-7, B_step=0.0442, B_zero=-7, Y_step=0.522, Y_zero=-7, constant=["B_in"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "uint8", "B_in": "uint8", "A_step": "float32", "A_zero": "uint8", "B_step": "float32", "B_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear <axis: int = 1> (A_in, A_step, A_zero) B = DequantizeLinear <axis: int = 0> (B_in, B_step, B_zero) Y = com.microsoft.FusedMatMul (A, B) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("qdq_uint8_per_axis", A_in=tensor((2, 5, 7), range=(23, 219)), B_in=tensor((7, 19), range=(31, 211)), A_step=tensor((5,), range=(0.0243, 0.0405)), A_zero=tensor((5,), range=(118, 124)), B_step=tensor((7,), range=(0.02652, 0.0442)), B_zero=tensor((7,), range=(118, 124)), Y_step=tensor((5,), range=(0.3132, 0.522)), Y_zero=tensor((5,), range=(118, 124)), constant=["B_in", "A_step", "A_zero", "B_step", "B_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [0, 2, 1]> (A_in) Y = com.microsoft.FusedMatMul (A, B) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("transposes", A_in=(2, 7, 5), B=(7, 19), constant=["B"], typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Cast <to: int = 10> (A_in) B = Cast <to: int = 10> (B_in) Y = com.microsoft.FusedMatMul (A, B) Y_1 = Cast <to: int = 1> (Y)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("in_float16", A_in=(2, 5, 7), B_in=(7, 19), constant=["B_in"], typed={"Y": "float16"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_in_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="A_narrow = Cast <to: int = 10> (A_in) A = Cast <to: int = 1> (A_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) Y = com.microsoft.FusedMatMul (A, B) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("through_float16", A_in=(2, 5, 7), B_in=(7, 19), constant=["B_in"], typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_through_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1 = Operator(
    "around_FusedMatMul",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32", "A_sizes": "int64", "B_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) Y = com.microsoft.FusedMatMul (A, B)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_FUSEDMATMUL_1.scenario("reshaped_inputs", A_in=(70,), B_in=(133,), A_sizes=[2, 5, 7], B_sizes=[7, 19], constant=["B_in"], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("FusedMatMul", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T", "B": "T"}, outputs={"Y": "T"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:fused_matmul"), types=["T"], attributes={"alpha": "float", "transA": "int", "transB": "int", "transBatchA": "int", "transBatchB": "int"}, defaults={"alpha": 1.0, "transA": 0, "transB": 0, "transBatchA": 0, "transBatchB": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_fusedmatmul_1_reshaped_inputs(backend, case):
    backend.check(case)
