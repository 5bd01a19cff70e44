"""pattern.around_CumProd

Generated from specs/reduction/CumProd.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "uint8", "axis": "int64", "x_step": "float32", "x_zero": "uint8", "y_step": "float32", "y_zero": "uint8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step, x_zero) y = CumProd (x, axis) y_1 = QuantizeLinear (y, y_step, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("qdq_uint8", x_in=tensor((5, 37), range=(23, 219)), axis=0, x_step=0.0405, x_zero=121, y_step=3.92, y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "int8", "axis": "int64", "x_step": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step) y = CumProd (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("dq_int8_no_zero_point", x_in=tensor((5, 37), range=(-98, 98)), axis=0, x_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x": "float32", "axis": "int64", "y_step": "float32"},
    outputs={"y_1": ""},
    types=["T"],
    graph="y = CumProd (x, axis) y_1 = QuantizeLinear (y, y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("q_uint8_no_zero_point", x=(5, 37), axis=0, y_step=3.92, calls={"QuantizeLinear": ("quantization.quantize_24", "selection"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "int8", "axis": "int64", "x_step": "float32", "x_zero": "int8", "y_step": "float32", "y_zero": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step, x_zero) y = CumProd (x, axis) y_1 = QuantizeLinear (y, y_step, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("qdq_int8", x_in=tensor((5, 37), range=(-105, 91)), axis=0, x_step=0.0405, x_zero=-7, y_step=3.92, y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "uint8", "axis": "int64", "x_step": "float32", "x_zero": "uint8", "y_step": "float32", "y_zero": "uint8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1> (x_in, x_step, x_zero) y = CumProd (x, axis) y_1 = QuantizeLinear <axis: int = 1> (y, y_step, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("qdq_uint8_per_axis", x_in=tensor((5, 37), range=(23, 219)), axis=0, x_step=tensor((37,), range=(0.0243, 0.0405)), x_zero=tensor((37,), range=(118, 124)), y_step=tensor((37,), range=(2.352, 3.92)), y_zero=tensor((37,), range=(118, 124)), constant=["x_step", "x_zero", "y_step", "y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_24", "selection"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "int8", "axis": "int64", "x_step": "float32", "x_zero": "int8"},
    outputs={"y": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1, block_size: int = 2> (x_in, x_step, x_zero) y = CumProd (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("dq_int8_blocked", x_in=tensor((5, 37), range=(-105, 91)), axis=0, x_step=tensor((5, 19), range=(0.0243, 0.0405)), x_zero=tensor((5, 19), range=(-10, -4)), constant=["x_step", "x_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [1, 0]> (x_in) y = CumProd (x, axis) y_1 = Transpose <perm: ints = [1, 0]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("transposes", x_in=(37, 5), axis=0, calls={"Transpose": ("reshaping.transpose", "copy"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Cast <to: int = 10> (x_in) y = CumProd (x, axis) y_1 = Cast <to: int = 1> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("in_float16", x_in=(5, 37), axis=0, calls={"Cast": ("cast.cast_24", "conversion"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64"},
    outputs={"y_2": ""},
    types=["T"],
    graph="x_narrow = Cast <to: int = 10> (x_in) x = Cast <to: int = 1> (x_narrow) y = CumProd (x, axis) y_1 = Cast <to: int = 10> (y) y_2 = Cast <to: int = 1> (y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("through_float16", x_in=(5, 37), axis=0, calls={"Cast": ("cast.cast_24", "conversion"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64", "x_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) y = CumProd (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("reshaped_inputs", x_in=(185,), axis=0, x_sizes=[5, 37], calls={"Reshape": ("reshaping.reshape", "copy"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x": "float32", "axis_in": "int32"},
    outputs={"y": ""},
    types=["T"],
    graph="axis = Cast <to: int = 7> (axis_in) y = CumProd (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("computed_operands", x=(5, 37), axis_in=0, calls={"Cast": ("cast.cast_24", "conversion"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x": "float32", "axis_in": "int64", "axis_at": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="data_sizes = Shape (x) axis_near = Gather (data_sizes, axis_at) axis = Sub (axis_near, axis_in) y = CumProd (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("operands_from_shape", x=(5, 37), axis_in=5, axis_at=0, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMPROD_26 = Operator(
    "around_CumProd",
    26,
    family="patterns",
    opsets=(26, 26),
    accuracy="composed",
    inputs={"x": "float32", "axis_in": "int64", "axis_at": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="data_sizes = Shape (x) axis_near = Gather (data_sizes, axis_at) axis = Sub (axis_near, axis_in) y = CumProd (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMPROD_26.scenario("operands_from_symbolic_shape", x=(5, 37), axis_in=5, axis_at=0, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "CumProd": ("cumulative.cum_prod", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(5, 39), symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 35), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumprod_26_operands_from_symbolic_shape(backend, case):
    backend.check(case)
