"""pattern.around_RNN

Generated from specs/recurrent/RNN.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_RNN_19 = Operator(
    "around_RNN",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "W_in": "uint8", "R": "float32", "B": "float32", "initial_h": "float32", "X_step": "float32", "X_zero": "uint8", "W_step": "float32", "W_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8", "Y_h_step": "float32", "Y_h_zero": "uint8"},
    outputs={"Y_1": "", "Y_h_2": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) W = DequantizeLinear (W_in, W_step, W_zero) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_1 = QuantizeLinear (Y, Y_step, Y_zero) Y_h_2 = QuantizeLinear (Y_h, Y_h_step, Y_h_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_19.scenario("qdq_uint8", X_in=tensor((3, 2, 5), range=(22, 220)), W_in=tensor((1, 4, 5), range=(31, 211)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), X_step=0.0101, X_zero=121, W_step=0.00829, W_zero=121, Y_step=0.0102, Y_zero=121, Y_h_step=0.0087, Y_h_zero=121, constant=["W_in", "R", "B", "initial_h"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_19 = Operator(
    "around_RNN",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "W_in": "int8", "R": "float32", "B": "float32", "initial_h": "float32", "X_step": "float32", "W_step": "float32"},
    outputs={"Y": "", "Y_h": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) W = DequantizeLinear (W_in, W_step) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_19.scenario("dq_int8_no_zero_point", X_in=tensor((3, 2, 5), range=(-99, 99)), W_in=tensor((1, 4, 5), range=(-90, 90)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), X_step=0.0101, W_step=0.00829, constant=["W_in", "R", "B", "initial_h"], calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "W": "float32", "R": "float32", "B": "float32", "initial_h": "float32", "Y_step": "float32", "Y_h_step": "float32"},
    outputs={"Y_1": "", "Y_h_2": ""},
    types=["T"],
    graph="Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_1 = QuantizeLinear (Y, Y_step) Y_h_2 = QuantizeLinear (Y_h, Y_h_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("q_uint8_no_zero_point", X=tensor((3, 2, 5), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), Y_step=0.0102, Y_h_step=0.0087, constant=["W", "R", "B", "initial_h"], calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "W_in": "int8", "R": "float32", "B": "float32", "initial_h": "float32", "X_step": "float32", "X_zero": "int8", "W_step": "float32", "W_zero": "int8", "Y_step": "float32", "Y_zero": "int8", "Y_h_step": "float32", "Y_h_zero": "int8"},
    outputs={"Y_1": "", "Y_h_2": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) W = DequantizeLinear (W_in, W_step, W_zero) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_1 = QuantizeLinear (Y, Y_step, Y_zero) Y_h_2 = QuantizeLinear (Y_h, Y_h_step, Y_h_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("qdq_int8", X_in=tensor((3, 2, 5), range=(-106, 92)), W_in=tensor((1, 4, 5), range=(-97, 83)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), X_step=0.0101, X_zero=-7, W_step=0.00829, W_zero=-7, Y_step=0.0102, Y_zero=-7, Y_h_step=0.0087, Y_h_zero=-7, constant=["W_in", "R", "B", "initial_h"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "W_in": "uint8", "R": "float32", "B": "float32", "initial_h": "float32", "X_step": "float32", "X_zero": "uint8", "W_step": "float32", "W_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8", "Y_h_step": "float32", "Y_h_zero": "uint8"},
    outputs={"Y_1": "", "Y_h_2": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) W = DequantizeLinear <axis: int = 0> (W_in, W_step, W_zero) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_1 = QuantizeLinear <axis: int = 1> (Y, Y_step, Y_zero) Y_h_2 = QuantizeLinear <axis: int = 1> (Y_h, Y_h_step, Y_h_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("qdq_uint8_per_axis", X_in=tensor((3, 2, 5), range=(22, 220)), W_in=tensor((1, 4, 5), range=(31, 211)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), X_step=tensor((2,), range=(0.00606, 0.0101)), X_zero=tensor((2,), range=(121, 121)), W_step=tensor((1,), range=(0.004974, 0.00829)), W_zero=tensor((1,), range=(121, 121)), Y_step=tensor((1,), range=(0.00612, 0.0102)), Y_zero=tensor((1,), range=(118, 124)), Y_h_step=tensor((2,), range=(0.00522, 0.0087)), Y_h_zero=tensor((2,), range=(118, 124)), constant=["W_in", "R", "B", "initial_h", "X_step", "X_zero", "W_step", "W_zero", "Y_step", "Y_zero", "Y_h_step", "Y_h_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "W_in": "int8", "R": "float32", "B": "float32", "initial_h": "float32", "X_step": "float32", "X_zero": "int8", "W_step": "float32", "W_zero": "int8"},
    outputs={"Y": "", "Y_h": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) W = DequantizeLinear <axis: int = 0, block_size: int = 2> (W_in, W_step, W_zero) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("dq_int8_blocked", X_in=tensor((3, 2, 5), range=(-106, 92)), W_in=tensor((1, 4, 5), range=(-97, 83)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), X_step=tensor((3, 1, 5), range=(0.00606, 0.0101)), X_zero=tensor((3, 1, 5), range=(-7, -7)), W_step=tensor((1, 4, 5), range=(0.004974, 0.00829)), W_zero=tensor((1, 4, 5), range=(-7, -7)), constant=["W_in", "R", "B", "initial_h", "X_step", "X_zero", "W_step", "W_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W": "float32", "R": "float32", "B": "float32", "initial_h": "float32"},
    outputs={"Y": "", "Y_h_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 2, 1]> (X_in) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_h_1 = Transpose <perm: ints = [0, 2, 1]> (Y_h)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("transposes", X_in=tensor((3, 5, 2), range=(-1, 1)), W=tensor((1, 4, 5), range=(-0.75, 0.75)), R=tensor((1, 4, 4), range=(-0.5, 0.5)), B=tensor((1, 8), range=(-0.5, 0.5)), initial_h=tensor((1, 2, 4), range=(-1, 1)), constant=["W", "R", "B", "initial_h"], calls={"Transpose": ("reshaping.transpose", "copy"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W_in": "float32", "R_in": "float32", "B_in": "float32", "initial_h_in": "float32"},
    outputs={"Y_1": "", "Y_h_2": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) W = Cast <to: int = 10> (W_in) R = Cast <to: int = 10> (R_in) B = Cast <to: int = 10> (B_in) initial_h = Cast <to: int = 10> (initial_h_in) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_1 = Cast <to: int = 1> (Y) Y_h_2 = Cast <to: int = 1> (Y_h)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("in_float16", X_in=tensor((3, 2, 5), range=(-1, 1)), W_in=tensor((1, 4, 5), range=(-0.75, 0.75)), R_in=tensor((1, 4, 4), range=(-0.5, 0.5)), B_in=tensor((1, 8), range=(-0.5, 0.5)), initial_h_in=tensor((1, 2, 4), range=(-1, 1)), constant=["W_in", "R_in", "B_in", "initial_h_in"], calls={"Cast": ("cast.cast_19", "conversion"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W_in": "float32", "R_in": "float32", "B_in": "float32", "initial_h_in": "float32"},
    outputs={"Y_2": "", "Y_h_4": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) W_narrow = Cast <to: int = 10> (W_in) W = Cast <to: int = 1> (W_narrow) R_narrow = Cast <to: int = 10> (R_in) R = Cast <to: int = 1> (R_narrow) B_narrow = Cast <to: int = 10> (B_in) B = Cast <to: int = 1> (B_narrow) initial_h_narrow = Cast <to: int = 10> (initial_h_in) initial_h = Cast <to: int = 1> (initial_h_narrow) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h) Y_1 = Cast <to: int = 10> (Y) Y_2 = Cast <to: int = 1> (Y_1) Y_h_3 = Cast <to: int = 10> (Y_h) Y_h_4 = Cast <to: int = 1> (Y_h_3)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("through_float16", X_in=tensor((3, 2, 5), range=(-1, 1)), W_in=tensor((1, 4, 5), range=(-0.75, 0.75)), R_in=tensor((1, 4, 4), range=(-0.5, 0.5)), B_in=tensor((1, 8), range=(-0.5, 0.5)), initial_h_in=tensor((1, 2, 4), range=(-1, 1)), constant=["W_in", "R_in", "B_in", "initial_h_in"], calls={"Cast": ("cast.cast_19", "conversion"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RNN_21 = Operator(
    "around_RNN",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "W_in": "float32", "R_in": "float32", "B_in": "float32", "initial_h_in": "float32", "X_sizes": "int64", "W_sizes": "int64", "R_sizes": "int64", "B_sizes": "int64", "initial_h_sizes": "int64"},
    outputs={"Y": "", "Y_h": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) W = Reshape (W_in, W_sizes) R = Reshape (R_in, R_sizes) B = Reshape (B_in, B_sizes) initial_h = Reshape (initial_h_in, initial_h_sizes) Y, Y_h = RNN <hidden_size: int = 4> (X, W, R, B, \"\", initial_h)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RNN_21.scenario("reshaped_inputs", X_in=tensor((30,), range=(-1, 1)), W_in=tensor((20,), range=(-0.75, 0.75)), R_in=tensor((16,), range=(-0.5, 0.5)), B_in=tensor((8,), range=(-0.5, 0.5)), initial_h_in=tensor((8,), range=(-1, 1)), X_sizes=[3, 2, 5], W_sizes=[1, 4, 5], R_sizes=[1, 4, 4], B_sizes=[1, 8], initial_h_sizes=[1, 2, 4], constant=["W_in", "R_in", "B_in", "initial_h_in"], calls={"Reshape": ("reshaping.reshape", "copy"), "RNN": ("recurrent.rnn", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_rnn_21_reshaped_inputs(backend, case):
    backend.check(case)
