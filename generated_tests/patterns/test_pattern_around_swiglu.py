"""pattern.around_SwiGLU

Generated from specs/activation/SwiGLU.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "uint8", "B_in": "uint8", "A_step": "float32", "A_zero": "uint8", "B_step": "float32", "B_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) B = DequantizeLinear (B_in, B_step, B_zero) Y = SwiGLU (A, B) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("qdq_uint8", A_in=tensor((2, 3, 4, 5), range=(23, 219)), B_in=tensor((2, 3, 4, 5), range=(31, 211)), A_step=0.0405, A_zero=121, B_step=0.0442, B_zero=121, Y_step=0.153, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "A_step": "float32", "B_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step) B = DequantizeLinear (B_in, B_step) Y = SwiGLU (A, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("dq_int8_no_zero_point", A_in=tensor((2, 3, 4, 5), range=(-98, 98)), B_in=tensor((2, 3, 4, 5), range=(-90, 90)), A_step=0.0405, B_step=0.0442, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A": "float32", "B": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = SwiGLU (A, B) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("q_uint8_no_zero_point", A=(2, 3, 4, 5), B=(2, 3, 4, 5), Y_step=0.153, calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "A_step": "float32", "A_zero": "int8", "B_step": "float32", "B_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear (A_in, A_step, A_zero) B = DequantizeLinear (B_in, B_step, B_zero) Y = SwiGLU (A, B) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("qdq_int8", A_in=tensor((2, 3, 4, 5), range=(-105, 91)), B_in=tensor((2, 3, 4, 5), range=(-97, 83)), A_step=0.0405, A_zero=-7, B_step=0.0442, B_zero=-7, Y_step=0.153, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "uint8", "B_in": "uint8", "A_step": "float32", "A_zero": "uint8", "B_step": "float32", "B_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = DequantizeLinear <axis: int = 1> (A_in, A_step, A_zero) B = DequantizeLinear <axis: int = 1> (B_in, B_step, B_zero) Y = SwiGLU (A, B) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("qdq_uint8_per_axis", A_in=tensor((2, 3, 4, 5), range=(23, 219)), B_in=tensor((2, 3, 4, 5), range=(31, 211)), A_step=tensor((3,), range=(0.0243, 0.0405)), A_zero=tensor((3,), range=(118, 124)), B_step=tensor((3,), range=(0.02652, 0.0442)), B_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.0918, 0.153)), Y_zero=tensor((3,), range=(118, 124)), constant=["A_step", "A_zero", "B_step", "B_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "int8", "B_in": "int8", "A_step": "float32", "A_zero": "int8", "B_step": "float32", "B_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = DequantizeLinear <axis: int = 1, block_size: int = 2> (A_in, A_step, A_zero) B = DequantizeLinear <axis: int = 1, block_size: int = 2> (B_in, B_step, B_zero) Y = SwiGLU (A, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("dq_int8_blocked", A_in=tensor((2, 3, 4, 5), range=(-105, 91)), B_in=tensor((2, 3, 4, 5), range=(-97, 83)), A_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), A_zero=tensor((2, 2, 4, 5), range=(-10, -4)), B_step=tensor((2, 2, 4, 5), range=(0.02652, 0.0442)), B_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["A_step", "A_zero", "B_step", "B_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [0, 3, 1, 2]> (A_in) B = Transpose <perm: ints = [0, 3, 1, 2]> (B_in) Y = SwiGLU (A, B) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("transposes", A_in=(2, 4, 5, 3), B_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="A = Cast <to: int = 10> (A_in) B = Cast <to: int = 10> (B_in) Y = SwiGLU (A, B) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("in_float16", A_in=(2, 3, 4, 5), B_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_24", "conversion"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="A_narrow = Cast <to: int = 10> (A_in) A = Cast <to: int = 1> (A_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) Y = SwiGLU (A, B) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("through_float16", A_in=(2, 3, 4, 5), B_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_24", "conversion"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SWIGLU_28 = Operator(
    "around_SwiGLU",
    28,
    family="patterns",
    opsets=(28, 28),
    accuracy="composed",
    inputs={"A_in": "float32", "B_in": "float32", "A_sizes": "int64", "B_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) Y = SwiGLU (A, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SWIGLU_28.scenario("reshaped_inputs", A_in=(120,), B_in=(120,), A_sizes=[2, 3, 4, 5], B_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "SwiGLU": ("activation.swiglu", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_swiglu_28_reshaped_inputs(backend, case):
    backend.check(case)
