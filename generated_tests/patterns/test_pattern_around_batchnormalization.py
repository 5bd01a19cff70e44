"""pattern.around_BatchNormalization

Generated from specs/normalization/BatchNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_BATCHNORMALIZATION_19 = Operator(
    "around_BatchNormalization",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "scale_in": "uint8", "B": "float32", "input_mean": "float32", "input_var": "float32", "X_step": "float32", "X_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_19.scenario("qdq_uint8", X_in=tensor((2, 3, 2, 5), range=(23, 219)), scale_in=tensor((3,), range=(31, 211)), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), X_step=0.0405, X_zero=121, scale_step=0.0442, scale_zero=121, Y_step=0.0762, Y_zero=121, constant=["scale_in", "B", "input_mean", "input_var"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_19 = Operator(
    "around_BatchNormalization",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "B": "float32", "input_mean": "float32", "input_var": "float32", "X_step": "float32", "scale_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) scale = DequantizeLinear (scale_in, scale_step) Y = BatchNormalization (X, scale, B, input_mean, input_var)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 2, 5), range=(-98, 98)), scale_in=tensor((3,), range=(-90, 90)), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), X_step=0.0405, scale_step=0.0442, constant=["scale_in", "B", "input_mean", "input_var"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "scale": "float32", "B": "float32", "input_mean": "float32", "input_var": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("q_uint8_no_zero_point", X=(2, 3, 2, 5), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), Y_step=0.0762, constant=["scale", "B", "input_mean", "input_var"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "B": "float32", "input_mean": "float32", "input_var": "float32", "X_step": "float32", "X_zero": "int8", "scale_step": "float32", "scale_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("qdq_int8", X_in=tensor((2, 3, 2, 5), range=(-105, 91)), scale_in=tensor((3,), range=(-97, 83)), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), X_step=0.0405, X_zero=-7, scale_step=0.0442, scale_zero=-7, Y_step=0.0762, Y_zero=-7, constant=["scale_in", "B", "input_mean", "input_var"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "scale_in": "uint8", "B": "float32", "input_mean": "float32", "input_var": "float32", "X_step": "float32", "X_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) scale = DequantizeLinear <axis: int = 0> (scale_in, scale_step, scale_zero) Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 2, 5), range=(23, 219)), scale_in=tensor((3,), range=(31, 211)), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), scale_step=tensor((3,), range=(0.02652, 0.0442)), scale_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.04572, 0.0762)), Y_zero=tensor((3,), range=(118, 124)), constant=["scale_in", "B", "input_mean", "input_var", "X_step", "X_zero", "scale_step", "scale_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "B": "float32", "input_mean": "float32", "input_var": "float32", "X_step": "float32", "X_zero": "int8", "scale_step": "float32", "scale_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) scale = DequantizeLinear <axis: int = 0, block_size: int = 2> (scale_in, scale_step, scale_zero) Y = BatchNormalization (X, scale, B, input_mean, input_var)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 2, 5), range=(-105, 91)), scale_in=tensor((3,), range=(-97, 83)), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), X_step=tensor((2, 2, 2, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 2, 5), range=(-10, -4)), scale_step=tensor((2,), range=(0.02652, 0.0442)), scale_zero=tensor((2,), range=(-10, -4)), constant=["scale_in", "B", "input_mean", "input_var", "X_step", "X_zero", "scale_step", "scale_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale": "float32", "B": "float32", "input_mean": "float32", "input_var": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("transposes", X_in=(2, 2, 5, 3), scale=(3,), B=(3,), input_mean=(3,), input_var=tensor((3,), range=(0.25, 4)), constant=["scale", "B", "input_mean", "input_var"], calls={"Transpose": ("reshaping.transpose", "copy"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "B_in": "float32", "input_mean_in": "float32", "input_var_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) scale = Cast <to: int = 10> (scale_in) B = Cast <to: int = 10> (B_in) input_mean = Cast <to: int = 10> (input_mean_in) input_var = Cast <to: int = 10> (input_var_in) Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("in_float16", X_in=(2, 3, 2, 5), scale_in=(3,), B_in=(3,), input_mean_in=(3,), input_var_in=tensor((3,), range=(0.25, 4)), constant=["scale_in", "B_in", "input_mean_in", "input_var_in"], calls={"Cast": ("cast.cast_19", "conversion"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "B_in": "float32", "input_mean_in": "float32", "input_var_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) scale_narrow = Cast <to: int = 10> (scale_in) scale = Cast <to: int = 1> (scale_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) input_mean_narrow = Cast <to: int = 10> (input_mean_in) input_mean = Cast <to: int = 1> (input_mean_narrow) input_var_narrow = Cast <to: int = 10> (input_var_in) input_var = Cast <to: int = 1> (input_var_narrow) Y = BatchNormalization (X, scale, B, input_mean, input_var) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("through_float16", X_in=(2, 3, 2, 5), scale_in=(3,), B_in=(3,), input_mean_in=(3,), input_var_in=tensor((3,), range=(0.25, 4)), constant=["scale_in", "B_in", "input_mean_in", "input_var_in"], calls={"Cast": ("cast.cast_19", "conversion"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_BATCHNORMALIZATION_21 = Operator(
    "around_BatchNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "B_in": "float32", "input_mean_in": "float32", "input_var_in": "float32", "X_sizes": "int64", "scale_sizes": "int64", "B_sizes": "int64", "input_mean_sizes": "int64", "input_var_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) scale = Reshape (scale_in, scale_sizes) B = Reshape (B_in, B_sizes) input_mean = Reshape (input_mean_in, input_mean_sizes) input_var = Reshape (input_var_in, input_var_sizes) Y = BatchNormalization (X, scale, B, input_mean, input_var)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BATCHNORMALIZATION_21.scenario("reshaped_inputs", X_in=(60,), scale_in=(3,), B_in=(3,), input_mean_in=(3,), input_var_in=tensor((3,), range=(0.25, 4)), X_sizes=[2, 3, 2, 5], scale_sizes=[3], B_sizes=[3], input_mean_sizes=[3], input_var_sizes=[3], constant=["scale_in", "B_in", "input_mean_in", "input_var_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "BatchNormalization": ("batchnorm.batch_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_batchnormalization_21_reshaped_inputs(backend, case):
    backend.check(case)
