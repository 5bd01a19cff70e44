"""pattern.around_CumSum

Generated from specs/reduction/CumSum.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_CUMSUM_19 = Operator(
    "around_CumSum",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x_in": "uint8", "axis": "int64", "x_step": "float32", "x_zero": "uint8", "y_step": "float32", "y_zero": "uint8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step, x_zero) y = CumSum (x, axis) y_1 = QuantizeLinear (y, y_step, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_19.scenario("qdq_uint8", x_in=tensor((2, 3, 4, 5), range=(31, 211)), axis=0, x_step=0.0442, x_zero=121, y_step=0.11, y_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_19 = Operator(
    "around_CumSum",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"x_in": "int8", "axis": "int64", "x_step": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step) y = CumSum (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_19.scenario("dq_int8_no_zero_point", x_in=tensor((2, 3, 4, 5), range=(-98, 98)), axis=0, x_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "axis": "int64", "y_step": "float32"},
    outputs={"y_1": ""},
    types=["T"],
    graph="y = CumSum (x, axis) y_1 = QuantizeLinear (y, y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("q_uint8_no_zero_point", x=(2, 3, 4, 5), axis=0, y_step=0.103, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "axis": "int64", "x_step": "float32", "x_zero": "int8", "y_step": "float32", "y_zero": "int8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = DequantizeLinear (x_in, x_step, x_zero) y = CumSum (x, axis) y_1 = QuantizeLinear (y, y_step, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("qdq_int8", x_in=tensor((2, 3, 4, 5), range=(-97, 83)), axis=0, x_step=0.0442, x_zero=-7, y_step=0.11, y_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "uint8", "axis": "int64", "x_step": "float32", "x_zero": "uint8", "y_step": "float32", "y_zero": "uint8"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1> (x_in, x_step, x_zero) y = CumSum (x, axis) y_1 = QuantizeLinear <axis: int = 1> (y, y_step, y_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("qdq_uint8_per_axis", x_in=tensor((2, 3, 4, 5), range=(23, 219)), axis=0, x_step=tensor((3,), range=(0.0243, 0.0405)), x_zero=tensor((3,), range=(118, 124)), y_step=tensor((3,), range=(0.0618, 0.103)), y_zero=tensor((3,), range=(118, 124)), constant=["x_step", "x_zero", "y_step", "y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "int8", "axis": "int64", "x_step": "float32", "x_zero": "int8"},
    outputs={"y": ""},
    types=["T"],
    graph="x = DequantizeLinear <axis: int = 1, block_size: int = 2> (x_in, x_step, x_zero) y = CumSum (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("dq_int8_blocked", x_in=tensor((2, 3, 4, 5), range=(-105, 91)), axis=0, x_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), x_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["x_step", "x_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Transpose <perm: ints = [0, 3, 1, 2]> (x_in) y = CumSum (x, axis) y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("transposes", x_in=(2, 4, 5, 3), axis=0, calls={"Transpose": ("reshaping.transpose", "copy"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64"},
    outputs={"y_1": ""},
    types=["T"],
    graph="x = Cast <to: int = 10> (x_in) y = CumSum (x, axis) y_1 = Cast <to: int = 1> (y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("in_float16", x_in=(2, 3, 4, 5), axis=0, calls={"Cast": ("cast.cast_19", "conversion"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64"},
    outputs={"y_2": ""},
    types=["T"],
    graph="x_narrow = Cast <to: int = 10> (x_in) x = Cast <to: int = 1> (x_narrow) y = CumSum (x, axis) y_1 = Cast <to: int = 10> (y) y_2 = Cast <to: int = 1> (y_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("through_float16", x_in=(2, 3, 4, 5), axis=0, calls={"Cast": ("cast.cast_19", "conversion"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x_in": "float32", "axis": "int64", "x_sizes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="x = Reshape (x_in, x_sizes) y = CumSum (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("reshaped_inputs", x_in=(120,), axis=0, x_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "axis_in": "int32"},
    outputs={"y": ""},
    types=["T"],
    graph="axis = Cast <to: int = 7> (axis_in) y = CumSum (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("computed_operands", x=(2, 3, 4, 5), axis_in=0, calls={"Cast": ("cast.cast_19", "conversion"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "axis_in": "int64", "axis_at": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="data_sizes = Shape (x) axis_near = Gather (data_sizes, axis_at) axis = Sub (axis_near, axis_in) y = CumSum (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("operands_from_shape", x=(2, 3, 4, 5), axis_in=2, axis_at=0, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_CUMSUM_21 = Operator(
    "around_CumSum",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "float32", "axis_in": "int64", "axis_at": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="data_sizes = Shape (x) axis_near = Gather (data_sizes, axis_at) axis = Sub (axis_near, axis_in) y = CumSum (x, axis)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CUMSUM_21.scenario("operands_from_symbolic_shape", x=(2, 3, 4, 5), axis_in=2, axis_at=0, calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "CumSum": ("cumulative.cum_sum", "dot")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 7, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_cumsum_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
