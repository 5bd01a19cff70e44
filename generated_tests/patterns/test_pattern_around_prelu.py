"""pattern.around_PRelu

Generated from specs/activation/PRelu.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_PRELU_19 = Operator(
    "around_PRelu",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "slope_in": "uint8", "X_step": "float32", "X_zero": "uint8", "slope_step": "float32", "slope_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) slope = DequantizeLinear (slope_in, slope_step, slope_zero) Y = PRelu (X, slope) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_19.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 5), range=(31, 211)), slope_in=tensor((2, 3, 4, 5), range=(38, 204)), X_step=0.0442, X_zero=121, slope_step=0.0479, slope_zero=121, Y_step=0.193, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_19 = Operator(
    "around_PRelu",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "slope_in": "int8", "X_step": "float32", "slope_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) slope = DequantizeLinear (slope_in, slope_step) Y = PRelu (X, slope)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(-98, 98)), slope_in=tensor((2, 3, 4, 5), range=(-90, 90)), X_step=0.0405, slope_step=0.0442, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "slope": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = PRelu (X, slope) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("q_uint8_no_zero_point", X=(2, 3, 4, 5), slope=(2, 3, 4, 5), Y_step=0.18, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "slope_in": "int8", "X_step": "float32", "X_zero": "int8", "slope_step": "float32", "slope_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) slope = DequantizeLinear (slope_in, slope_step, slope_zero) Y = PRelu (X, slope) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("qdq_int8", X_in=tensor((2, 3, 4, 5), range=(-97, 83)), slope_in=tensor((2, 3, 4, 5), range=(-90, 76)), X_step=0.0442, X_zero=-7, slope_step=0.0479, slope_zero=-7, Y_step=0.193, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "slope_in": "uint8", "X_step": "float32", "X_zero": "uint8", "slope_step": "float32", "slope_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) slope = DequantizeLinear <axis: int = 1> (slope_in, slope_step, slope_zero) Y = PRelu (X, slope) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 4, 5), range=(23, 219)), slope_in=tensor((2, 3, 4, 5), range=(31, 211)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), slope_step=tensor((3,), range=(0.02652, 0.0442)), slope_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.108, 0.18)), Y_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "slope_step", "slope_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "slope_in": "int8", "X_step": "float32", "X_zero": "int8", "slope_step": "float32", "slope_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) slope = DequantizeLinear <axis: int = 1, block_size: int = 2> (slope_in, slope_step, slope_zero) Y = PRelu (X, slope)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), slope_in=tensor((2, 3, 4, 5), range=(-97, 83)), X_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 5), range=(-10, -4)), slope_step=tensor((2, 2, 4, 5), range=(0.02652, 0.0442)), slope_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["X_step", "X_zero", "slope_step", "slope_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "slope_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) slope = Transpose <perm: ints = [0, 3, 1, 2]> (slope_in) Y = PRelu (X, slope) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("transposes", X_in=(2, 4, 5, 3), slope_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "slope_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) slope = Cast <to: int = 10> (slope_in) Y = PRelu (X, slope) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("in_float16", X_in=(2, 3, 4, 5), slope_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "slope_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) slope_narrow = Cast <to: int = 10> (slope_in) slope = Cast <to: int = 1> (slope_narrow) Y = PRelu (X, slope) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("through_float16", X_in=(2, 3, 4, 5), slope_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_PRELU_21 = Operator(
    "around_PRelu",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "slope_in": "float32", "X_sizes": "int64", "slope_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) slope = Reshape (slope_in, slope_sizes) Y = PRelu (X, slope)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_PRELU_21.scenario("reshaped_inputs", X_in=(120,), slope_in=(120,), X_sizes=[2, 3, 4, 5], slope_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "PRelu": ("activation.prelu", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_prelu_21_reshaped_inputs(backend, case):
    backend.check(case)
