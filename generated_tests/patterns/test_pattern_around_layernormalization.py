"""pattern.around_LayerNormalization

Generated from specs/normalization/LayerNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_LAYERNORMALIZATION_19 = Operator(
    "around_LayerNormalization",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "Scale_in": "uint8", "B": "float32", "X_step": "float32", "X_zero": "uint8", "Scale_step": "float32", "Scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Scale = DequantizeLinear (Scale_in, Scale_step, Scale_zero) Y = LayerNormalization (X, Scale, B) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_19.scenario("qdq_uint8", X_in=tensor((2, 3, 19), range=(23, 219)), Scale_in=tensor((19,), range=(31, 211)), B=(19,), X_step=0.0405, X_zero=121, Scale_step=0.0442, Scale_zero=121, Y_step=0.102, Y_zero=121, constant=["Scale_in", "B"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_19 = Operator(
    "around_LayerNormalization",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "Scale_in": "int8", "B": "float32", "X_step": "float32", "Scale_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Scale = DequantizeLinear (Scale_in, Scale_step) Y = LayerNormalization (X, Scale, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 19), range=(-98, 98)), Scale_in=tensor((19,), range=(-90, 90)), B=(19,), X_step=0.0405, Scale_step=0.0442, constant=["Scale_in", "B"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "Scale": "float32", "B": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = LayerNormalization (X, Scale, B) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("q_uint8_no_zero_point", X=(2, 3, 19), Scale=(19,), B=(19,), Y_step=0.102, constant=["Scale", "B"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "Scale_in": "int8", "B": "float32", "X_step": "float32", "X_zero": "int8", "Scale_step": "float32", "Scale_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Scale = DequantizeLinear (Scale_in, Scale_step, Scale_zero) Y = LayerNormalization (X, Scale, B) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("qdq_int8", X_in=tensor((2, 3, 19), range=(-105, 91)), Scale_in=tensor((19,), range=(-97, 83)), B=(19,), X_step=0.0405, X_zero=-7, Scale_step=0.0442, Scale_zero=-7, Y_step=0.102, Y_zero=-7, constant=["Scale_in", "B"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "Scale_in": "uint8", "B": "float32", "X_step": "float32", "X_zero": "uint8", "Scale_step": "float32", "Scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Scale = DequantizeLinear <axis: int = 0> (Scale_in, Scale_step, Scale_zero) Y = LayerNormalization (X, Scale, B) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 19), range=(23, 219)), Scale_in=tensor((19,), range=(31, 211)), B=(19,), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), Scale_step=tensor((19,), range=(0.02652, 0.0442)), Scale_zero=tensor((19,), range=(118, 124)), Y_step=tensor((3,), range=(0.0612, 0.102)), Y_zero=tensor((3,), range=(118, 124)), constant=["Scale_in", "B", "X_step", "X_zero", "Scale_step", "Scale_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "Scale_in": "int8", "B": "float32", "X_step": "float32", "X_zero": "int8", "Scale_step": "float32", "Scale_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Scale = DequantizeLinear <axis: int = 0, block_size: int = 2> (Scale_in, Scale_step, Scale_zero) Y = LayerNormalization (X, Scale, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 19), range=(-105, 91)), Scale_in=tensor((19,), range=(-97, 83)), B=(19,), X_step=tensor((2, 2, 19), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 19), range=(-10, -4)), Scale_step=tensor((10,), range=(0.02652, 0.0442)), Scale_zero=tensor((10,), range=(-10, -4)), constant=["Scale_in", "B", "X_step", "X_zero", "Scale_step", "Scale_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Scale": "float32", "B": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y = LayerNormalization (X, Scale, B) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("transposes", X_in=(2, 19, 3), Scale=(19,), B=(19,), constant=["Scale", "B"], calls={"Transpose": ("reshaping.transpose", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Scale": "float32", "B": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = LayerNormalization <axis: int = 2> (X, Scale, B) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("transposes_axis", X_in=(2, 4, 5, 3), Scale=(4, 5), B=(4, 5), constant=["Scale", "B"], calls={"Transpose": ("reshaping.transpose", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Scale_in": "float32", "B_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Scale = Cast <to: int = 10> (Scale_in) B = Cast <to: int = 10> (B_in) Y = LayerNormalization (X, Scale, B) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("in_float16", X_in=(2, 3, 19), Scale_in=(19,), B_in=(19,), constant=["Scale_in", "B_in"], calls={"Cast": ("cast.cast_19", "conversion"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Scale_in": "float32", "B_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Scale_narrow = Cast <to: int = 10> (Scale_in) Scale = Cast <to: int = 1> (Scale_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) Y = LayerNormalization (X, Scale, B) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("through_float16", X_in=(2, 3, 19), Scale_in=(19,), B_in=(19,), constant=["Scale_in", "B_in"], calls={"Cast": ("cast.cast_19", "conversion"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_LAYERNORMALIZATION_21 = Operator(
    "around_LayerNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Scale_in": "float32", "B_in": "float32", "X_sizes": "int64", "Scale_sizes": "int64", "B_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Scale = Reshape (Scale_in, Scale_sizes) B = Reshape (B_in, B_sizes) Y = LayerNormalization (X, Scale, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_LAYERNORMALIZATION_21.scenario("reshaped_inputs", X_in=(114,), Scale_in=(19,), B_in=(19,), X_sizes=[2, 3, 19], Scale_sizes=[19], B_sizes=[19], constant=["Scale_in", "B_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_layernormalization_21_reshaped_inputs(backend, case):
    backend.check(case)
