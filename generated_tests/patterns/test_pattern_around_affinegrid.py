"""pattern.around_AffineGrid

Generated from specs/image/AffineGrid.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "uint8", "size": "int64", "theta_step": "float32", "theta_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8"},
    outputs={"grid_1": ""},
    types=["T"],
    graph="theta = DequantizeLinear (theta_in, theta_step, theta_zero) grid = AffineGrid (theta, size) grid_1 = QuantizeLinear (grid, grid_step, grid_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("qdq_uint8", theta_in=tensor((2, 2, 3), range=(23, 219)), size=[2, 3, 4, 5], theta_step=0.0405, theta_zero=121, grid_step=0.0817, grid_zero=121, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "int8", "size": "int64", "theta_step": "float32"},
    outputs={"grid": ""},
    types=["T"],
    graph="theta = DequantizeLinear (theta_in, theta_step) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("dq_int8_no_zero_point", theta_in=tensor((2, 2, 3), range=(-98, 98)), size=[2, 3, 4, 5], theta_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta": "float32", "size": "int64", "grid_step": "float32"},
    outputs={"grid_1": ""},
    types=["T"],
    graph="grid = AffineGrid (theta, size) grid_1 = QuantizeLinear (grid, grid_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("q_uint8_no_zero_point", theta=(2, 2, 3), size=[2, 3, 4, 5], grid_step=0.0817, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "int8", "size": "int64", "theta_step": "float32", "theta_zero": "int8", "grid_step": "float32", "grid_zero": "int8"},
    outputs={"grid_1": ""},
    types=["T"],
    graph="theta = DequantizeLinear (theta_in, theta_step, theta_zero) grid = AffineGrid (theta, size) grid_1 = QuantizeLinear (grid, grid_step, grid_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("qdq_int8", theta_in=tensor((2, 2, 3), range=(-105, 91)), size=[2, 3, 4, 5], theta_step=0.0405, theta_zero=-7, grid_step=0.0817, grid_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "uint8", "size": "int64", "theta_step": "float32", "theta_zero": "uint8", "grid_step": "float32", "grid_zero": "uint8"},
    outputs={"grid_1": ""},
    types=["T"],
    graph="theta = DequantizeLinear <axis: int = 1> (theta_in, theta_step, theta_zero) grid = AffineGrid (theta, size) grid_1 = QuantizeLinear <axis: int = 1> (grid, grid_step, grid_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("qdq_uint8_per_axis", theta_in=tensor((2, 2, 3), range=(23, 219)), size=[2, 3, 4, 5], theta_step=tensor((2,), range=(0.0243, 0.0405)), theta_zero=tensor((2,), range=(118, 124)), grid_step=tensor((4,), range=(0.04902, 0.0817)), grid_zero=tensor((4,), range=(118, 124)), constant=["theta_step", "theta_zero", "grid_step", "grid_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "int8", "size": "int64", "theta_step": "float32", "theta_zero": "int8"},
    outputs={"grid": ""},
    types=["T"],
    graph="theta = DequantizeLinear <axis: int = 1, block_size: int = 2> (theta_in, theta_step, theta_zero) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("dq_int8_blocked", theta_in=tensor((2, 2, 3), range=(-105, 91)), size=[2, 3, 4, 5], theta_step=tensor((2, 1, 3), range=(0.0243, 0.0405)), theta_zero=tensor((2, 1, 3), range=(-10, -4)), constant=["theta_step", "theta_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "float32", "size": "int64"},
    outputs={"grid": ""},
    types=["T"],
    graph="theta = Transpose <perm: ints = [0, 2, 1]> (theta_in) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("transposes", theta_in=(2, 3, 2), size=[2, 3, 4, 5], calls={"Transpose": ("reshaping.transpose", "copy"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "float32", "size": "int64"},
    outputs={"grid_1": ""},
    types=["T"],
    graph="theta = Cast <to: int = 10> (theta_in) grid = AffineGrid (theta, size) grid_1 = Cast <to: int = 1> (grid)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("in_float16", theta_in=(2, 2, 3), size=[2, 3, 4, 5], calls={"Cast": ("cast.cast_19", "conversion"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "float32", "size": "int64"},
    outputs={"grid_2": ""},
    types=["T"],
    graph="theta_narrow = Cast <to: int = 10> (theta_in) theta = Cast <to: int = 1> (theta_narrow) grid = AffineGrid (theta, size) grid_1 = Cast <to: int = 10> (grid) grid_2 = Cast <to: int = 1> (grid_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("through_float16", theta_in=(2, 2, 3), size=[2, 3, 4, 5], calls={"Cast": ("cast.cast_19", "conversion"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta_in": "float32", "size": "int64", "theta_sizes": "int64"},
    outputs={"grid": ""},
    types=["T"],
    graph="theta = Reshape (theta_in, theta_sizes) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("reshaped_inputs", theta_in=(12,), size=[2, 3, 4, 5], theta_sizes=[2, 2, 3], calls={"Reshape": ("reshaping.reshape", "copy"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta": "float32", "size_in": "int32"},
    outputs={"grid": ""},
    types=["T"],
    graph="size = Cast <to: int = 7> (size_in) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("computed_operands", theta=(2, 2, 3), size_in=[2, 3, 4, 5], calls={"Cast": ("cast.cast_19", "conversion"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta": "float32", "size_in": "int64", "size_at": "int64"},
    outputs={"grid": ""},
    types=["T"],
    graph="data_sizes = Shape (theta) size_near = Gather (data_sizes, size_at) size = Sub (size_near, size_in) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("operands_from_shape", theta=(2, 2, 3), size_in=[0, 0, -1, -2], size_at=[0, 2, 2, 2], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_AFFINEGRID_21 = Operator(
    "around_AffineGrid",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"theta": "float32", "size_in": "int64", "size_at": "int64"},
    outputs={"grid": ""},
    types=["T"],
    graph="data_sizes = Shape (theta) size_near = Gather (data_sizes, size_at) size = Sub (size_near, size_in) grid = AffineGrid (theta, size)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AFFINEGRID_21.scenario("operands_from_symbolic_shape", theta=(2, 2, 3), size_in=[0, 0, -1, -2], size_at=[0, 2, 2, 2], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "AffineGrid": ("grids.affine_grid", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", theta=(6, 2, 3), symbolic="batch", values=["ordinary"]),
    model("float32", theta=(4, 2, 3), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_around_affinegrid_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
