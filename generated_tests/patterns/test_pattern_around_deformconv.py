"""pattern.around_DeformConv

Generated from specs/convolution/DeformConv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_DEFORMCONV_19 = Operator(
    "around_DeformConv",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "W_in": "uint8", "offset": "float32", "B": "float32", "mask": "float32", "X_step": "float32", "X_zero": "uint8", "W_step": "float32", "W_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) W = DequantizeLinear (W_in, W_step, W_zero) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_19.scenario("qdq_uint8", X_in=tensor((2, 2, 4, 5), range=(23, 219)), W_in=tensor((3, 2, 3, 2), range=(31, 211)), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), X_step=0.0405, X_zero=121, W_step=0.0442, W_zero=121, Y_step=0.46, Y_zero=121, constant=["W_in", "offset", "B", "mask"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_19 = Operator(
    "around_DeformConv",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "W_in": "int8", "offset": "float32", "B": "float32", "mask": "float32", "X_step": "float32", "W_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) W = DequantizeLinear (W_in, W_step) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 2, 4, 5), range=(-98, 98)), W_in=tensor((3, 2, 3, 2), range=(-90, 90)), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), X_step=0.0405, W_step=0.0442, constant=["W_in", "offset", "B", "mask"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "W": "float32", "offset": "float32", "B": "float32", "mask": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("q_uint8_no_zero_point", X=(2, 2, 4, 5), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), Y_step=0.46, constant=["W", "offset", "B", "mask"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "W_in": "int8", "offset": "float32", "B": "float32", "mask": "float32", "X_step": "float32", "X_zero": "int8", "W_step": "float32", "W_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) W = DequantizeLinear (W_in, W_step, W_zero) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("qdq_int8", X_in=tensor((2, 2, 4, 5), range=(-105, 91)), W_in=tensor((3, 2, 3, 2), range=(-97, 83)), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), X_step=0.0405, X_zero=-7, W_step=0.0442, W_zero=-7, Y_step=0.46, Y_zero=-7, constant=["W_in", "offset", "B", "mask"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "W_in": "uint8", "offset": "float32", "B": "float32", "mask": "float32", "X_step": "float32", "X_zero": "uint8", "W_step": "float32", "W_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) W = DequantizeLinear <axis: int = 0> (W_in, W_step, W_zero) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 2, 4, 5), range=(23, 219)), W_in=tensor((3, 2, 3, 2), range=(31, 211)), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), X_step=tensor((2,), range=(0.0243, 0.0405)), X_zero=tensor((2,), range=(118, 124)), W_step=tensor((3,), range=(0.02652, 0.0442)), W_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.276, 0.46)), Y_zero=tensor((3,), range=(118, 124)), constant=["W_in", "offset", "B", "mask", "X_step", "X_zero", "W_step", "W_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "W_in": "int8", "offset": "float32", "B": "float32", "mask": "float32", "X_step": "float32", "X_zero": "int8", "W_step": "float32", "W_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) W = DequantizeLinear <axis: int = 0, block_size: int = 2> (W_in, W_step, W_zero) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("dq_int8_blocked", X_in=tensor((2, 2, 4, 5), range=(-105, 91)), W_in=tensor((3, 2, 3, 2), range=(-97, 83)), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), X_step=tensor((2, 1, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 1, 4, 5), range=(-10, -4)), W_step=tensor((2, 2, 3, 2), range=(0.02652, 0.0442)), W_zero=tensor((2, 2, 3, 2), range=(-10, -4)), constant=["W_in", "offset", "B", "mask", "X_step", "X_zero", "W_step", "W_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W": "float32", "offset": "float32", "B": "float32", "mask": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("transposes", X_in=(2, 4, 5, 2), W=(3, 2, 3, 2), offset=tensor((2, 12, 4, 6), range=(-2, 2)), B=(3,), mask=tensor((2, 6, 4, 6), range=(-1, 2)), constant=["W", "offset", "B", "mask"], calls={"Transpose": ("reshaping.transpose", "copy"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W_in": "float32", "offset_in": "float32", "B_in": "float32", "mask_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) W = Cast <to: int = 10> (W_in) offset = Cast <to: int = 10> (offset_in) B = Cast <to: int = 10> (B_in) mask = Cast <to: int = 10> (mask_in) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("in_float16", X_in=(2, 2, 4, 5), W_in=(3, 2, 3, 2), offset_in=tensor((2, 12, 4, 6), range=(-2, 2)), B_in=(3,), mask_in=tensor((2, 6, 4, 6), range=(-1, 2)), constant=["W_in", "offset_in", "B_in", "mask_in"], calls={"Cast": ("cast.cast_19", "conversion"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W_in": "float32", "offset_in": "float32", "B_in": "float32", "mask_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) W_narrow = Cast <to: int = 10> (W_in) W = Cast <to: int = 1> (W_narrow) offset_narrow = Cast <to: int = 10> (offset_in) offset = Cast <to: int = 1> (offset_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) mask_narrow = Cast <to: int = 10> (mask_in) mask = Cast <to: int = 1> (mask_narrow) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("through_float16", X_in=(2, 2, 4, 5), W_in=(3, 2, 3, 2), offset_in=tensor((2, 12, 4, 6), range=(-2, 2)), B_in=(3,), mask_in=tensor((2, 6, 4, 6), range=(-1, 2)), constant=["W_in", "offset_in", "B_in", "mask_in"], calls={"Cast": ("cast.cast_19", "conversion"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_DEFORMCONV_21 = Operator(
    "around_DeformConv",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W_in": "float32", "offset_in": "float32", "B_in": "float32", "mask_in": "float32", "X_sizes": "int64", "W_sizes": "int64", "offset_sizes": "int64", "B_sizes": "int64", "mask_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) W = Reshape (W_in, W_sizes) offset = Reshape (offset_in, offset_sizes) B = Reshape (B_in, B_sizes) mask = Reshape (mask_in, mask_sizes) Y = DeformConv <pads: ints = [1, 1, 1, 1]> (X, W, offset, B, mask)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_DEFORMCONV_21.scenario("reshaped_inputs", X_in=(80,), W_in=(36,), offset_in=tensor((576,), range=(-2, 2)), B_in=(3,), mask_in=tensor((288,), range=(-1, 2)), X_sizes=[2, 2, 4, 5], W_sizes=[3, 2, 3, 2], offset_sizes=[2, 12, 4, 6], B_sizes=[3], mask_sizes=[2, 6, 4, 6], constant=["W_in", "offset_in", "B_in", "mask_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "DeformConv": ("deformable.deform_conv", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_deformconv_21_reshaped_inputs(backend, case):
    backend.check(case)
