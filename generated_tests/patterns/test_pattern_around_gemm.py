"""pattern.around_Gemm

Generated from specs/linalg/Gemm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_GEMM_19 = Operator(
    "around_Gemm",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"A_in": "uint8", "B_in": "uint8", "C": "float32", "A_step": "float32", "A_zero": "uint8", "B_step": "float32", "B_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) B = DequantizeLinear (B_in, B_step, B_zero) Y = Gemm (A, B, C) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_19.scenario("qdq_uint8", A_in=tensor((5, 7), range=(23, 219)), B_in=tensor((7, 19), range=(31, 211)), C=(19,), A_step=0.0405, A_zero=121, B_step=0.0442, B_zero=121, Y_step=0.496, Y_zero=121, constant=["B_in", "C"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_19 = Operator(
    "around_Gemm",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "C": "float32", "A_step": "float32", "B_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step) B = DequantizeLinear (B_in, B_step) Y = Gemm (A, B, C)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_19.scenario("dq_int8_no_zero_point", A_in=tensor((5, 7), range=(-98, 98)), B_in=tensor((7, 19), range=(-90, 90)), C=(19,), A_step=0.0405, B_step=0.0442, constant=["B_in", "C"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A": "float32", "B": "float32", "C": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = Gemm (A, B, C) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("q_uint8_no_zero_point", A=(5, 7), B=(7, 19), C=(19,), Y_step=0.496, constant=["B", "C"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "C": "float32", "A_step": "float32", "A_zero": "int8", "B_step": "float32", "B_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) B = DequantizeLinear (B_in, B_step, B_zero) Y = Gemm (A, B, C) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("qdq_int8", A_in=tensor((5, 7), range=(-105, 91)), B_in=tensor((7, 19), range=(-97, 83)), C=(19,), A_step=0.0405, A_zero=-7, B_step=0.0442, B_zero=-7, Y_step=0.496, Y_zero=-7, constant=["B_in", "C"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "uint8", "B_in": "uint8", "C": "float32", "A_step": "float32", "A_zero": "uint8", "B_step": "float32", "B_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear <axis: int = 1> (A_in, A_step, A_zero) B = DequantizeLinear <axis: int = 0> (B_in, B_step, B_zero) Y = Gemm (A, B, C) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("qdq_uint8_per_axis", A_in=tensor((5, 7), range=(23, 219)), B_in=tensor((7, 19), range=(31, 211)), C=(19,), A_step=tensor((7,), range=(0.0243, 0.0405)), A_zero=tensor((7,), range=(118, 124)), B_step=tensor((7,), range=(0.02652, 0.0442)), B_zero=tensor((7,), range=(118, 124)), Y_step=tensor((19,), range=(0.2976, 0.496)), Y_zero=tensor((19,), range=(118, 124)), constant=["B_in", "C", "A_step", "A_zero", "B_step", "B_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "C": "float32", "A_step": "float32", "A_zero": "int8", "B_step": "float32", "B_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear <axis: int = 1, block_size: int = 2> (A_in, A_step, A_zero) B = DequantizeLinear <axis: int = 0, block_size: int = 2> (B_in, B_step, B_zero) Y = Gemm (A, B, C)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("dq_int8_blocked", A_in=tensor((5, 7), range=(-105, 91)), B_in=tensor((7, 19), range=(-97, 83)), C=(19,), A_step=tensor((5, 4), range=(0.0243, 0.0405)), A_zero=tensor((5, 4), range=(-10, -4)), B_step=tensor((4, 19), range=(0.02652, 0.0442)), B_zero=tensor((4, 19), range=(-10, -4)), constant=["B_in", "C", "A_step", "A_zero", "B_step", "B_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "float32", "B": "float32", "C": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [1, 0]> (A_in) Y = Gemm (A, B, C) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("transposes", A_in=(7, 5), B=(7, 19), C=(19,), constant=["B", "C"], calls={"Transpose": ("reshaping.transpose", "copy"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32", "C_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Cast <to: int = 10> (A_in) B = Cast <to: int = 10> (B_in) C = Cast <to: int = 10> (C_in) Y = Gemm (A, B, C) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("in_float16", A_in=(5, 7), B_in=(7, 19), C_in=(19,), constant=["B_in", "C_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32", "C_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="A_narrow = Cast <to: int = 10> (A_in) A = Cast <to: int = 1> (A_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) C_narrow = Cast <to: int = 10> (C_in) C = Cast <to: int = 1> (C_narrow) Y = Gemm (A, B, C) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("through_float16", A_in=(5, 7), B_in=(7, 19), C_in=(19,), constant=["B_in", "C_in"], calls={"Cast": ("cast.cast_19", "conversion"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GEMM_21 = Operator(
    "around_Gemm",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32", "C_in": "float32", "A_sizes": "int64", "B_sizes": "int64", "C_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) C = Reshape (C_in, C_sizes) Y = Gemm (A, B, C)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GEMM_21.scenario("reshaped_inputs", A_in=(35,), B_in=(133,), C_in=(19,), A_sizes=[5, 7], B_sizes=[7, 19], C_sizes=[19], constant=["B_in", "C_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "Gemm": ("linalg.gemm_of_matrices", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gemm_21_reshaped_inputs(backend, case):
    backend.check(case)
