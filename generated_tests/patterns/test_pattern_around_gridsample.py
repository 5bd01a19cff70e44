"""pattern.around_GridSample

Generated from specs/image/GridSample.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_GRIDSAMPLE_19 = Operator(
    "around_GridSample",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "grid_in": "uint8", "X_step": "float32", "X_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_19.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 5), range=(23, 219)), grid_in=tensor((2, 3, 7, 2), range=(31, 211)), X_step=0.0405, X_zero=121, grid_step=0.011, grid_zero=121, Y_step=0.0488, Y_zero=121, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "GridSample": ("grids.grid_sample_16", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_19 = Operator(
    "around_GridSample",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "grid_in": "uint8", "X_step": "float32", "X_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample <mode: string = \"bilinear\"> (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_19.scenario("qdq_uint8_mode_bilinear", X_in=tensor((2, 3, 4, 5), range=(23, 219)), grid_in=tensor((2, 3, 7, 2), range=(31, 211)), X_step=0.0405, X_zero=121, grid_step=0.0199, grid_zero=121, Y_step=0.0417, Y_zero=121, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "GridSample": ("grids.grid_sample_16", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_19_qdq_uint8_mode_bilinear(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_19 = Operator(
    "around_GridSample",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "grid_in": "uint8", "X_step": "float32", "X_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample <align_corners: int = 0, mode: string = \"nearest\", padding_mode: string = \"reflection\"> (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_19.scenario("qdq_uint8_mode_nearest", X_in=tensor((1, 2, 1, 1), range=(23, 219)), grid_in=tensor((1, 2, 3, 2), range=(31, 211)), X_step=0.0405, X_zero=121, grid_step=0.011, grid_zero=121, Y_step=0.0364, Y_zero=121, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "GridSample": ("grids.grid_sample_16", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_19_qdq_uint8_mode_nearest(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_19 = Operator(
    "around_GridSample",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "grid_in": "uint8", "X_step": "float32", "X_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample <align_corners: int = 0, mode: string = \"bicubic\"> (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_19.scenario("qdq_uint8_mode_bicubic", X_in=tensor((2, 3, 4, 5), range=(23, 219)), grid_in=tensor((2, 3, 7, 2), range=(31, 211)), X_step=0.0405, X_zero=121, grid_step=0.0199, grid_zero=121, Y_step=0.0624, Y_zero=121, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "GridSample": ("grids.grid_sample_16", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_19_qdq_uint8_mode_bicubic(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_19 = Operator(
    "around_GridSample",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "grid_in": "int8", "X_step": "float32", "grid_step": "float32"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) grid = DequantizeLinear (grid_in, grid_step) Y = GridSample (X, grid)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(-98, 98)), grid_in=tensor((2, 3, 7, 2), range=(-90, 90)), X_step=0.0405, grid_step=0.011, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "GridSample": ("grids.grid_sample_16", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "grid": "float32", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = GridSample (X, grid) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("q_uint8_no_zero_point", X=(2, 3, 4, 5), grid=tensor((2, 3, 7, 2), range=(-1, 1)), Y_step=0.0488, constant=["grid"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "grid_in": "int8", "X_step": "float32", "X_zero": "int8", "grid_step": "float32", "grid_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("qdq_int8", X_in=tensor((2, 3, 4, 5), range=(-97, 83)), grid_in=tensor((2, 3, 7, 2), range=(-90, 76)), X_step=0.0442, X_zero=-7, grid_step=0.012, grid_zero=-7, Y_step=0.0522, Y_zero=-7, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "grid_in": "int8", "X_step": "float32", "X_zero": "int8", "grid_step": "float32", "grid_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample <mode: string = \"linear\"> (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("qdq_int8_mode_linear", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), grid_in=tensor((2, 3, 7, 2), range=(-97, 83)), X_step=0.0405, X_zero=-7, grid_step=0.0199, grid_zero=-7, Y_step=0.046, Y_zero=-7, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_qdq_int8_mode_linear(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "grid_in": "int8", "X_step": "float32", "X_zero": "int8", "grid_step": "float32", "grid_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample <mode: string = \"nearest\"> (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("qdq_int8_mode_nearest", X_in=tensor((2, 2, 5), range=(-105, 91)), grid_in=tensor((2, 9, 1), range=(-97, 83)), X_step=0.0405, X_zero=-7, grid_step=0.011, grid_zero=-7, Y_step=0.0513, Y_zero=-7, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_qdq_int8_mode_nearest(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "grid_in": "int8", "X_step": "float32", "X_zero": "int8", "grid_step": "float32", "grid_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) grid = DequantizeLinear (grid_in, grid_step, grid_zero) Y = GridSample <mode: string = \"cubic\"> (X, grid) Y_1 = QuantizeLinear (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("qdq_int8_mode_cubic", X_in=tensor((2, 2, 5), range=(-105, 91)), grid_in=tensor((2, 9, 1), range=(-97, 83)), X_step=0.0405, X_zero=-7, grid_step=0.011, grid_zero=-7, Y_step=0.0448, Y_zero=-7, constant=["grid_in"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_qdq_int8_mode_cubic(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "grid_in": "uint8", "X_step": "float32", "X_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) grid = DequantizeLinear <axis: int = 0> (grid_in, grid_step, grid_zero) Y = GridSample (X, grid) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 4, 5), range=(23, 219)), grid_in=tensor((2, 3, 7, 2), range=(31, 211)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), grid_step=tensor((2,), range=(0.0066, 0.011)), grid_zero=tensor((2,), range=(121, 121)), Y_step=tensor((3,), range=(0.02928, 0.0488)), Y_zero=tensor((3,), range=(118, 124)), constant=["grid_in", "X_step", "X_zero", "grid_step", "grid_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "grid_in": "int8", "X_step": "float32", "X_zero": "int8", "grid_step": "float32", "grid_zero": "int8"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) grid = DequantizeLinear <axis: int = 0, block_size: int = 2> (grid_in, grid_step, grid_zero) Y = GridSample (X, grid)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-105, 91)), grid_in=tensor((2, 3, 7, 2), range=(-97, 83)), X_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 5), range=(-10, -4)), grid_step=tensor((1, 3, 7, 2), range=(0.0066, 0.011)), grid_zero=tensor((1, 3, 7, 2), range=(-7, -7)), constant=["grid_in", "X_step", "X_zero", "grid_step", "grid_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "grid": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = GridSample (X, grid) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("transposes", X_in=(2, 4, 5, 3), grid=tensor((2, 3, 7, 2), range=(-1, 1)), constant=["grid"], calls={"Transpose": ("reshaping.transpose", "copy"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "grid_in": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) grid = Cast <to: int = 10> (grid_in) Y = GridSample (X, grid) Y_1 = Cast <to: int = 1> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("in_float16", X_in=(2, 3, 4, 5), grid_in=tensor((2, 3, 7, 2), range=(-1, 1)), constant=["grid_in"], calls={"Cast": ("cast.cast_19", "conversion"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "grid_in": "float32"},
    outputs={"Y_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) grid_narrow = Cast <to: int = 10> (grid_in) grid = Cast <to: int = 1> (grid_narrow) Y = GridSample (X, grid) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("through_float16", X_in=(2, 3, 4, 5), grid_in=tensor((2, 3, 7, 2), range=(-1, 1)), constant=["grid_in"], calls={"Cast": ("cast.cast_19", "conversion"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_GRIDSAMPLE_21 = Operator(
    "around_GridSample",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "grid_in": "float32", "X_sizes": "int64", "grid_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) grid = Reshape (grid_in, grid_sizes) Y = GridSample (X, grid)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_GRIDSAMPLE_21.scenario("reshaped_inputs", X_in=(120,), grid_in=tensor((84,), range=(-1, 1)), X_sizes=[2, 3, 4, 5], grid_sizes=[2, 3, 7, 2], constant=["grid_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "GridSample": ("grids.grid_sample", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_gridsample_21_reshaped_inputs(backend, case):
    backend.check(case)
