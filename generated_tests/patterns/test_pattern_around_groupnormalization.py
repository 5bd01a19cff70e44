"""pattern.around_GroupNormalization

Generated from specs/normalization/GroupNormalization.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "scale_in": "uint8", "bias": "float32", "X_step": "float32", "X_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("qdq_uint8", X_in=tensor((2, 6, 2, 3), range=(23, 219)), scale_in=tensor((6,), range=(31, 211)), bias=(6,), X_step=0.0405, X_zero=121, scale_step=0.0442, scale_zero=121, Y_step=0.0961, Y_zero=121, constant=["scale_in", "bias"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "bias": "float32", "X_step": "float32", "scale_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) scale = DequantizeLinear (scale_in, scale_step) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("dq_int8_no_zero_point", X_in=tensor((2, 6, 2, 3), range=(-98, 98)), scale_in=tensor((6,), range=(-90, 90)), bias=(6,), X_step=0.0405, scale_step=0.0442, constant=["scale_in", "bias"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "scale": "float32", "bias": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("q_uint8_no_zero_point", X=(2, 6, 2, 3), scale=(6,), bias=(6,), Y_step=0.0961, constant=["scale", "bias"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "bias": "float32", "X_step": "float32", "X_zero": "int8", "scale_step": "float32", "scale_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) scale = DequantizeLinear (scale_in, scale_step, scale_zero) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("qdq_int8", X_in=tensor((2, 6, 2, 3), range=(-105, 91)), scale_in=tensor((6,), range=(-97, 83)), bias=(6,), X_step=0.0405, X_zero=-7, scale_step=0.0442, scale_zero=-7, Y_step=0.0961, Y_zero=-7, constant=["scale_in", "bias"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "scale_in": "uint8", "bias": "float32", "X_step": "float32", "X_zero": "uint8", "scale_step": "float32", "scale_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) scale = DequantizeLinear <axis: int = 0> (scale_in, scale_step, scale_zero) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 6, 2, 3), range=(23, 219)), scale_in=tensor((6,), range=(31, 211)), bias=(6,), X_step=tensor((6,), range=(0.0243, 0.0405)), X_zero=tensor((6,), range=(118, 124)), scale_step=tensor((6,), range=(0.02652, 0.0442)), scale_zero=tensor((6,), range=(118, 124)), Y_step=tensor((6,), range=(0.05766, 0.0961)), Y_zero=tensor((6,), range=(118, 124)), constant=["scale_in", "bias", "X_step", "X_zero", "scale_step", "scale_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scale_in": "int8", "bias": "float32", "X_step": "float32", "X_zero": "int8", "scale_step": "float32", "scale_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) scale = DequantizeLinear <axis: int = 0, block_size: int = 2> (scale_in, scale_step, scale_zero) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("dq_int8_blocked", X_in=tensor((2, 6, 2, 3), range=(-105, 91)), scale_in=tensor((6,), range=(-97, 83)), bias=(6,), X_step=tensor((2, 3, 2, 3), range=(0.0243, 0.0405)), X_zero=tensor((2, 3, 2, 3), range=(-10, -4)), scale_step=tensor((3,), range=(0.02652, 0.0442)), scale_zero=tensor((3,), range=(-10, -4)), constant=["scale_in", "bias", "X_step", "X_zero", "scale_step", "scale_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale": "float32", "bias": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("transposes", X_in=(2, 2, 3, 6), scale=(6,), bias=(6,), constant=["scale", "bias"], calls={"Transpose": ("reshaping.transpose", "copy"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "bias_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) scale = Cast <to: int = 10> (scale_in) bias = Cast <to: int = 10> (bias_in) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("in_float16", X_in=(2, 6, 2, 3), scale_in=(6,), bias_in=(6,), constant=["scale_in", "bias_in"], calls={"Cast": ("cast.cast_19", "conversion"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "bias_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) scale_narrow = Cast <to: int = 10> (scale_in) scale = Cast <to: int = 1> (scale_narrow) bias_narrow = Cast <to: int = 10> (bias_in) bias = Cast <to: int = 1> (bias_narrow) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("through_float16", X_in=(2, 6, 2, 3), scale_in=(6,), bias_in=(6,), constant=["scale_in", "bias_in"], calls={"Cast": ("cast.cast_19", "conversion"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GROUPNORMALIZATION_21 = Operator(
    "around_GroupNormalization",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scale_in": "float32", "bias_in": "float32", "X_sizes": "int64", "scale_sizes": "int64", "bias_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) scale = Reshape (scale_in, scale_sizes) bias = Reshape (bias_in, bias_sizes) Y = GroupNormalization <num_groups: int = 2> (X, scale, bias)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GROUPNORMALIZATION_21.scenario("reshaped_inputs", X_in=(72,), scale_in=(6,), bias_in=(6,), X_sizes=[2, 6, 2, 3], scale_sizes=[6], bias_sizes=[6], constant=["scale_in", "bias_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "GroupNormalization": ("normalization.group_normalization", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_groupnormalization_21_reshaped_inputs(backend, case):
    backend.check(case)
