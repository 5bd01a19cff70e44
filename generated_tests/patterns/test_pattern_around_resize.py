"""pattern.around_Resize

Generated from specs/image/Resize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_RESIZE_19 = Operator(
    "around_Resize",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "scales": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_19.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 5), range=(23, 219)), scales=[1, 1, 2, 3], X_step=0.0405, X_zero=121, Y_step=0.0405, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_19 = Operator(
    "around_Resize",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "scales": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize <mode: string = \"linear\"> (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_19.scenario("qdq_uint8_mode_linear", X_in=tensor((1, 2, 3, 4), range=(23, 219)), scales=[1, 1, 3, 3], X_step=0.0405, X_zero=121, Y_step=0.0405, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Resize": ("resize.resize", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_19_qdq_uint8_mode_linear(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_19 = Operator(
    "around_Resize",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "scales": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize <mode: string = \"nearest\"> (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_19.scenario("qdq_uint8_mode_nearest", X_in=tensor((1, 2, 3, 8), range=(23, 219)), scales=[1, 1, 4, 0.5], X_step=0.0405, X_zero=121, Y_step=0.0405, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_19_qdq_uint8_mode_nearest(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_19 = Operator(
    "around_Resize",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "scales": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize <mode: string = \"cubic\"> (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_19.scenario("qdq_uint8_mode_cubic", X_in=tensor((1, 1, 4, 4, 6), range=(23, 219)), scales=[1, 1, 1.5, 0.75, 1.5], X_step=0.0405, X_zero=121, Y_step=0.0405, Y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Resize": ("resize.resize", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_19_qdq_uint8_mode_cubic(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_19 = Operator(
    "around_Resize",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "scales": "float32", "X_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = Resize (X, \"\", scales)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(-98, 98)), scales=[1, 1, 2, 3], X_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "scales": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = Resize (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("q_uint8_no_zero_point", X=(2, 3, 4, 5), scales=[1, 1, 2, 3], Y_step=0.0508, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scales": "float32", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("qdq_int8", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), scales=[1, 1, 2, 3], X_step=0.0405, X_zero=-7, Y_step=0.0508, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "sizes": "int64", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize <mode: string = \"linear\"> (X, \"\", \"\", sizes) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("qdq_int8_mode_linear", X_in=tensor((2, 3, 5, 7), range=(-105, 91)), sizes=[2, 3, 9, 4], X_step=0.0405, X_zero=-7, Y_step=0.0463, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Resize": ("resize.resize", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_qdq_int8_mode_linear(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scales": "float32", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize <mode: string = \"nearest\"> (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("qdq_int8_mode_nearest", X_in=tensor((1, 2, 3, 8), range=(-105, 91)), scales=[1, 1, 4, 0.5], X_step=0.0405, X_zero=-7, Y_step=0.0501, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_qdq_int8_mode_nearest(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scales": "float32", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = Resize <mode: string = \"cubic\"> (X, \"\", scales) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("qdq_int8_mode_cubic", X_in=tensor((1, 1, 4, 4, 6), range=(-105, 91)), scales=[1, 1, 1.5, 0.75, 1.5], X_step=0.0405, X_zero=-7, Y_step=0.0545, Y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Resize": ("resize.resize", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_qdq_int8_mode_cubic(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "scales": "float32", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = Resize (X, \"\", scales) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 4, 5), range=(23, 219)), scales=[1, 1, 2, 3], X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.0243, 0.0405)), Y_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "scales": "float32", "X_step": "float32", "X_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = Resize (X, \"\", scales)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), scales=[1, 1, 2, 3], X_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["X_step", "X_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Resize (X, \"\", scales) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("transposes", X_in=(2, 4, 5, 3), scales=[1, 1, 2, 3], calls={"Transpose": ("reshaping.transpose", "copy"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Resize <axes: ints = [2, 3]> (X, \"\", scales) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("transposes_axes", X_in=(2, 4, 5, 3), scales=[2, 3], calls={"Transpose": ("reshaping.transpose", "copy"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_transposes_axes(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = Resize (X, \"\", scales) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("in_float16", X_in=(2, 3, 4, 5), scales=[1, 1, 2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y = Resize (X, \"\", scales) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("through_float16", X_in=(2, 3, 4, 5), scales=[1, 1, 2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "scales": "float32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = Resize (X, \"\", scales)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("reshaped_inputs", X_in=(120,), scales=[1, 1, 2, 3], X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_RESIZE_21 = Operator(
    "around_Resize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "scales_in": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="scales = Identity (scales_in) Y = Resize (X, \"\", scales)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESIZE_21.scenario("computed_operands", X=(2, 3, 4, 5), scales_in=[1, 1, 2, 3], calls={"Identity": ("reshaping.identity", "copy"), "Resize": ("resize.resize", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_resize_21_computed_operands(backend, case):
    backend.check(case)
