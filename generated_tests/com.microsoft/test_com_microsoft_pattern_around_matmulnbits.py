"""com.microsoft.pattern.around_MatMulNBits: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/MatMulNBits.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "uint8", "B": "uint8", "scales_in": "uint8", "zero_points": "uint8", "bias": "float32", "A_step": "float32", "A_zero": "uint8", "scales_step": "float32", "scales_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) scales = DequantizeLinear (scales_in, scales_step, scales_zero) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("qdq_uint8", A_in=tensor((2, 3, 20), range=(97, 219)), B=tensor((5, 2, 8), range=(0, 255)), scales_in=tensor((5, 2), range=(85, 211)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), A_step=0.0405, A_zero=121, scales_step=0.00552, scales_zero=121, Y_step=1.33, Y_zero=121, constant=["B", "scales_in", "zero_points", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_qdq_uint8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B": "uint8", "scales_in": "int8", "zero_points": "uint8", "bias": "float32", "A_step": "float32", "scales_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step) scales = DequantizeLinear (scales_in, scales_step) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("dq_int8_no_zero_point", A_in=tensor((2, 3, 20), range=(-24, 98)), B=tensor((5, 2, 8), range=(0, 255)), scales_in=tensor((5, 2), range=(-36, 90)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), A_step=0.0405, scales_step=0.00552, constant=["B", "scales_in", "zero_points", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_dq_int8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A": "float32", "B": "uint8", "scales": "float32", "zero_points": "uint8", "bias": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = QuantizeLinear (Y, Y_step)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("q_uint8_no_zero_point", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), Y_step=1.33, constant=["B", "scales", "zero_points", "bias"], typed={"Y": "float32"}, calls={"QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_q_uint8_no_zero_point(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "int8", "B": "uint8", "scales_in": "int8", "zero_points": "uint8", "bias": "float32", "A_step": "float32", "A_zero": "int8", "scales_step": "float32", "scales_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) scales = DequantizeLinear (scales_in, scales_step, scales_zero) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("qdq_int8", A_in=tensor((2, 3, 20), range=(-31, 91)), B=tensor((5, 2, 8), range=(0, 255)), scales_in=tensor((5, 2), range=(-43, 83)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), A_step=0.0405, A_zero=-7, scales_step=0.00552, scales_zero=-7, Y_step=1.33, Y_zero=-7, constant=["B", "scales_in", "zero_points", "bias"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_qdq_int8(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "uint8", "B": "uint8", "scales_in": "uint8", "zero_points": "uint8", "bias": "float32", "A_step": "float32", "A_zero": "uint8", "scales_step": "float32", "scales_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear <axis: int = 1> (A_in, A_step, A_zero) scales = DequantizeLinear <axis: int = 0> (scales_in, scales_step, scales_zero) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("qdq_uint8_per_axis", A_in=tensor((2, 3, 20), range=(97, 219)), B=tensor((5, 2, 8), range=(0, 255)), scales_in=tensor((5, 2), range=(85, 211)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), A_step=tensor((3,), range=(0.0243, 0.0405)), A_zero=tensor((3,), range=(121, 121)), scales_step=tensor((5,), range=(0.003312, 0.00552)), scales_zero=tensor((5,), range=(121, 121)), Y_step=tensor((3,), range=(0.798, 1.33)), Y_zero=tensor((3,), range=(118, 124)), constant=["B", "scales_in", "zero_points", "bias", "A_step", "A_zero", "scales_step", "scales_zero", "Y_step", "Y_zero"], typed={"Y": "float32"}, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_qdq_uint8_per_axis(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B": "uint8", "scales": "float32", "zero_points": "uint8", "bias": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [0, 2, 1]> (A_in) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("transposes", A_in=tensor((2, 20, 3), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), constant=["B", "scales", "zero_points", "bias"], typed={"Y": "float32"}, calls={"Transpose": ("reshaping.transpose", "copy")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_transposes(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B": "uint8", "scales_in": "float32", "zero_points": "uint8", "bias_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Cast <to: int = 10> (A_in) scales = Cast <to: int = 10> (scales_in) bias = Cast <to: int = 10> (bias_in) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = Cast <to: int = 1> (Y)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("in_float16", A_in=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales_in=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), bias_in=(5,), constant=["B", "scales_in", "zero_points", "bias_in"], typed={"Y": "float16"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_in_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B": "uint8", "scales_in": "float32", "zero_points": "uint8", "bias_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="A_narrow = Cast <to: int = 10> (A_in) A = Cast <to: int = 1> (A_narrow) scales_narrow = Cast <to: int = 10> (scales_in) scales = Cast <to: int = 1> (scales_narrow) bias_narrow = Cast <to: int = 10> (bias_in) bias = Cast <to: int = 1> (bias_narrow) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("through_float16", A_in=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales_in=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), bias_in=(5,), constant=["B", "scales_in", "zero_points", "bias_in"], typed={"Y": "float32"}, calls={"Cast": ("cast.cast_13", "conversion")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_through_float16(backend, case):
    backend.check(case)


COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1 = Operator(
    "around_MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "uint8", "scales_in": "float32", "zero_points_in": "uint8", "bias_in": "float32", "A_sizes": "int64", "B_sizes": "int64", "scales_sizes": "int64", "zero_points_sizes": "int64", "bias_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) scales = Reshape (scales_in, scales_sizes) zero_points = Reshape (zero_points_in, zero_points_sizes) bias = Reshape (bias_in, bias_sizes) Y = com.microsoft.MatMulNBits <K: int = 20, N: int = 5, block_size: int = 16> (A, B, scales, zero_points, \"\", bias)",
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_PATTERN_AROUND_MATMULNBITS_1.scenario("reshaped_inputs", A_in=tensor((120,), range=(-1, 4)), B_in=tensor((80,), range=(0, 255)), scales_in=tensor((10,), range=(-0.2, 0.5)), zero_points_in=tensor((5,), range=(16, 19)), bias_in=(5,), A_sizes=[2, 3, 20], B_sizes=[5, 2, 8], scales_sizes=[5, 2], zero_points_sizes=[5, 1], bias_sizes=[5], constant=["B_in", "scales_in", "zero_points_in", "bias_in"], typed={"Y": "float32"}, calls={"Reshape": ("reshaping.reshape", "copy")}, custom_operator=Operator("MatMulNBits", 1, family="com.microsoft", opsets=(13, 29), accuracy="dot", inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"}, outputs={"Y": "T1"}, reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"), types=["T1", "T3"], optional=["zero_points", "g_idx", "bias"], attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"}, defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0}, domain="com.microsoft", standard="onnxruntime's operator text", standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits")).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_com_microsoft_pattern_around_matmulnbits_1_reshaped_inputs(backend, case):
    backend.check(case)
