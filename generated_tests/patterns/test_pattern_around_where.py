"""pattern.around_Where

Generated from specs/logical/Where.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_WHERE_19 = Operator(
    "around_Where",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "uint8", "Y_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = DequantizeLinear (Y_in, Y_step, Y_zero) output = Where (condition, X, Y) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_19.scenario("qdq_uint8", condition=(2, 3, 4, 5), X_in=tensor((2, 3, 4, 5), range=(23, 219)), Y_in=tensor((2, 3, 4, 5), range=(31, 211)), X_step=0.0405, X_zero=121, Y_step=0.0442, Y_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_19 = Operator(
    "around_Where",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "int8", "Y_in": "int8", "X_step": "float32", "Y_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = DequantizeLinear (Y_in, Y_step) output = Where (condition, X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_19.scenario("dq_int8_no_zero_point", condition=(2, 3, 4, 5), X_in=tensor((2, 3, 4, 5), range=(-98, 98)), Y_in=tensor((2, 3, 4, 5), range=(-90, 90)), X_step=0.0405, Y_step=0.0442, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition": "bool", "X": "float32", "Y": "float32", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Where (condition, X, Y) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("q_uint8_no_zero_point", condition=(2, 3, 4, 5), X=(2, 3, 4, 5), Y=(2, 3, 4, 5), output_step=0.0512, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "int8", "Y_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = DequantizeLinear (Y_in, Y_step, Y_zero) output = Where (condition, X, Y) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("qdq_int8", condition=(2, 3, 4, 5), X_in=tensor((2, 3, 4, 5), range=(-105, 91)), Y_in=tensor((2, 3, 4, 5), range=(-97, 83)), X_step=0.0405, X_zero=-7, Y_step=0.0442, Y_zero=-7, output_step=0.0512, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "uint8", "Y_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = DequantizeLinear <axis: int = 1> (Y_in, Y_step, Y_zero) output = Where (condition, X, Y) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("qdq_uint8_per_axis", condition=(2, 3, 4, 5), X_in=tensor((2, 3, 4, 5), range=(23, 219)), Y_in=tensor((2, 3, 4, 5), range=(31, 211)), X_step=tensor((3,), range=(0.0243, 0.0405)), X_zero=tensor((3,), range=(118, 124)), Y_step=tensor((3,), range=(0.02652, 0.0442)), Y_zero=tensor((3,), range=(118, 124)), output_step=tensor((3,), range=(0.0243, 0.0405)), output_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "int8", "Y_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = DequantizeLinear <axis: int = 1, block_size: int = 2> (Y_in, Y_step, Y_zero) output = Where (condition, X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("dq_int8_blocked", condition=(2, 3, 4, 5), X_in=tensor((2, 3, 4, 5), range=(-105, 91)), Y_in=tensor((2, 3, 4, 5), range=(-97, 83)), X_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), X_zero=tensor((2, 2, 4, 5), range=(-10, -4)), Y_step=tensor((2, 2, 4, 5), range=(0.02652, 0.0442)), Y_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition_in": "bool", "X_in": "float32", "Y_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="condition = Transpose <perm: ints = [0, 3, 1, 2]> (condition_in) X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Transpose <perm: ints = [0, 3, 1, 2]> (Y_in) output = Where (condition, X, Y) output_1 = Transpose <perm: ints = [0, 2, 3, 1]> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("transposes", condition_in=(2, 4, 5, 3), X_in=(2, 4, 5, 3), Y_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "float32", "Y_in": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = Cast <to: int = 10> (Y_in) output = Where (condition, X, Y) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("in_float16", condition=(2, 3, 4, 5), X_in=(2, 3, 4, 5), Y_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition": "bool", "X_in": "float32", "Y_in": "float32"},
    outputs={"output_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y_narrow = Cast <to: int = 10> (Y_in) Y = Cast <to: int = 1> (Y_narrow) output = Where (condition, X, Y) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("through_float16", condition=(2, 3, 4, 5), X_in=(2, 3, 4, 5), Y_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_WHERE_21 = Operator(
    "around_Where",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"condition_in": "bool", "X_in": "float32", "Y_in": "float32", "condition_sizes": "int64", "X_sizes": "int64", "Y_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="condition = Reshape (condition_in, condition_sizes) X = Reshape (X_in, X_sizes) Y = Reshape (Y_in, Y_sizes) output = Where (condition, X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_WHERE_21.scenario("reshaped_inputs", condition_in=(120,), X_in=(120,), Y_in=(120,), condition_sizes=[2, 3, 4, 5], X_sizes=[2, 3, 4, 5], Y_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_where_21_reshaped_inputs(backend, case):
    backend.check(case)
