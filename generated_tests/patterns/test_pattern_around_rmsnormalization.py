"""pattern.around_RMSNormalization

Generated from specs/normalization/RMSNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "uint8", "scale_in": "uint8", "X_step": "float32", "X_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) Y = RMSNormalization (X, scale) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("qdq_uint8", X_in=tensor((2, 3, 19), range=(23, 219)), scale_in=tensor((19,), range=(31, 211)), X_step=0.0405, X_zero=121, scale_step=0.0442, scale_zero=121, Y_step=0.0702, Y_zero=121, constant=["scale_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "X_step": "float32", "scale_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) scale = DequantizeLinear (scale_in, scale_step) Y = RMSNormalization (X, scale)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 19), range=(-98, 98)), scale_in=tensor((19,), range=(-90, 90)), X_step=0.0405, scale_step=0.0442, constant=["scale_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X": "float32", "scale": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = RMSNormalization (X, scale) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("q_uint8_no_zero_point", X=(2, 3, 19), scale=(19,), Y_step=0.0702, constant=["scale"], calls={"QuantizeLinear": ("quantization.quantize_23", "selection"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "X_step": "float32", "X_zero": "int8", "scale_step": "float32", "scale_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) Y = RMSNormalization (X, scale) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("qdq_int8", X_in=tensor((2, 3, 19), range=(-105, 91)), scale_in=tensor((19,), range=(-97, 83)), X_step=0.0405, X_zero=-7, scale_step=0.0442, scale_zero=-7, Y_step=0.0702, Y_zero=-7, constant=["scale_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "uint8", "scale_in": "uint8", "X_step": "float32", "X_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) scale = DequantizeLinear <axis: int = 0> (scale_in, scale_step, scale_zero) Y = RMSNormalization (X, scale) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 19), range=(23, 219)), scale_in=tensor((19,), range=(31, 211)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), scale_step=tensor((19,), range=(0.02652, 0.0442)), scale_zero=tensor((19,), range=(118, 124)), Y_step=tensor((3,), range=(0.04212, 0.0702)), Y_zero=tensor((3,), range=(118, 124)), constant=["scale_in", "X_step", "X_zero", "scale_step", "scale_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_23", "selection"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "X_step": "float32", "X_zero": "int8", "scale_step": "float32", "scale_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) scale = DequantizeLinear <axis: int = 0, block_size: int = 2> (scale_in, scale_step, scale_zero) Y = RMSNormalization (X, scale)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("dq_int8_blocked", X_in=tensor((2, 3, 19), range=(-105, 91)), scale_in=tensor((19,), range=(-97, 83)), X_step=tensor((2, 2, 19), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 19), range=(-10, -4)), scale_step=tensor((10,), range=(0.02652, 0.0442)), scale_zero=tensor((10,), range=(-10, -4)), constant=["scale_in", "X_step", "X_zero", "scale_step", "scale_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "scale": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y = RMSNormalization (X, scale) Y_1 = Transpose <perm: ints = [0, 2, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("transposes", X_in=(2, 19, 3), scale=(19,), constant=["scale"], calls={"Transpose": ("reshaping.transpose", "copy"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "scale": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = RMSNormalization <axis: int = 2> (X, scale) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("transposes_axis", X_in=(2, 4, 5, 3), scale=(4, 5), constant=["scale"], calls={"Transpose": ("reshaping.transpose", "copy"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) scale = Cast <to: int = 10> (scale_in) Y = RMSNormalization (X, scale) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("in_float16", X_in=(2, 3, 19), scale_in=(19,), constant=["scale_in"], calls={"Cast": ("cast.cast_19", "conversion"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) scale_narrow = Cast <to: int = 10> (scale_in) scale = Cast <to: int = 1> (scale_narrow) Y = RMSNormalization (X, scale) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("through_float16", X_in=(2, 3, 19), scale_in=(19,), constant=["scale_in"], calls={"Cast": ("cast.cast_19", "conversion"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RMSNORMALIZATION_23 = Operator(
    "around_RMSNormalization",
    23,
    family="patterns",
    opsets=(23, 23),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "X_sizes": "int64", "scale_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) scale = Reshape (scale_in, scale_sizes) Y = RMSNormalization (X, scale)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RMSNORMALIZATION_23.scenario("reshaped_inputs", X_in=(114,), scale_in=(19,), X_sizes=[2, 3, 19], scale_sizes=[19], constant=["scale_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "RMSNormalization": ("normalization.rms_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rmsnormalization_23_reshaped_inputs(backend, case):
    backend.check(case)
