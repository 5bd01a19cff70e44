"""pattern.around_Pow

Generated from specs/transcendental/Pow.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_POW_19 = Operator(
    "around_Pow",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "uint8", "Y_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8", "Z_step": "float32", "Z_zero": "uint8"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = DequantizeLinear (Y_in, Y_step, Y_zero) Z = Pow (X, Y) Z_1 = QuantizeLinear (Z, Z_step, Z_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_19.scenario("qdq_uint8", X_in=tensor((2, 3, 4, 5), range=(121, 219)), Y_in=tensor((2, 3, 4, 5), range=(121, 211)), X_step=0.0405, X_zero=121, Y_step=0.0552, Y_zero=121, Z_step=5.84, Z_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_19 = Operator(
    "around_Pow",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"X_in": "int8", "Y_in": "int8", "X_step": "float32", "Y_step": "float32"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step) Y = DequantizeLinear (Y_in, Y_step) Z = Pow (X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_19.scenario("dq_int8_no_zero_point", X_in=tensor((2, 3, 4, 5), range=(0, 98)), Y_in=tensor((2, 3, 4, 5), range=(0, 90)), X_step=0.0405, Y_step=0.0552, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "float32", "Y": "float32", "Z_step": "float32"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="Z = Pow (X, Y) Z_1 = QuantizeLinear (Z, Z_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("q_uint8_no_zero_point", X=tensor((2, 3, 4, 5), range=(0, 4)), Y=tensor((2, 3, 4, 5), range=(0, 5)), Z_step=5.84, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "Y_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8", "Z_step": "float32", "Z_zero": "int8"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear (X_in, X_step, X_zero) Y = DequantizeLinear (Y_in, Y_step, Y_zero) Z = Pow (X, Y) Z_1 = QuantizeLinear (Z, Z_step, Z_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("qdq_int8", X_in=tensor((2, 3, 4, 5), range=(-6, 76)), Y_in=tensor((2, 3, 4, 5), range=(-6, 70)), X_step=0.0479, X_zero=-7, Y_step=0.0644, Y_zero=-7, Z_step=6.67, Z_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "uint8", "Y_in": "uint8", "X_step": "float32", "X_zero": "uint8", "Y_step": "float32", "Y_zero": "uint8", "Z_step": "float32", "Z_zero": "uint8"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1> (X_in, X_step, X_zero) Y = DequantizeLinear <axis: int = 1> (Y_in, Y_step, Y_zero) Z = Pow (X, Y) Z_1 = QuantizeLinear <axis: int = 1> (Z, Z_step, Z_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("qdq_uint8_per_axis", X_in=tensor((2, 3, 4, 5), range=(122, 204)), Y_in=tensor((2, 3, 4, 5), range=(122, 198)), X_step=tensor((3,), range=(0.02874, 0.0479)), X_zero=tensor((3,), range=(121, 121)), Y_step=tensor((3,), range=(0.03864, 0.0644)), Y_zero=tensor((3,), range=(121, 121)), Z_step=tensor((3,), range=(4.002, 6.67)), Z_zero=tensor((3,), range=(118, 124)), constant=["X_step", "X_zero", "Y_step", "Y_zero", "Z_step", "Z_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int8", "Y_in": "int8", "X_step": "float32", "X_zero": "int8", "Y_step": "float32", "Y_zero": "int8"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = DequantizeLinear <axis: int = 1, block_size: int = 2> (X_in, X_step, X_zero) Y = DequantizeLinear <axis: int = 1, block_size: int = 2> (Y_in, Y_step, Y_zero) Z = Pow (X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("dq_int8_blocked", X_in=tensor((2, 3, 4, 5), range=(-6, 76)), Y_in=tensor((2, 3, 4, 5), range=(-6, 70)), X_step=tensor((2, 2, 4, 5), range=(0.02874, 0.0479)), X_zero=tensor((2, 2, 4, 5), range=(-7, -7)), Y_step=tensor((2, 2, 4, 5), range=(0.03864, 0.0644)), Y_zero=tensor((2, 2, 4, 5), range=(-7, -7)), constant=["X_step", "X_zero", "Y_step", "Y_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Y_in": "float32"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Transpose <perm: ints = [0, 3, 1, 2]> (Y_in) Z = Pow (X, Y) Z_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Z)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("transposes", X_in=tensor((2, 4, 5, 3), range=(0, 4)), Y_in=tensor((2, 4, 5, 3), range=(0, 5)), calls={"Transpose": ("reshaping.transpose", "copy"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Y_in": "float32"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = Cast <to: int = 10> (X_in) Y = Cast <to: int = 10> (Y_in) Z = Pow (X, Y) Z_1 = Cast <to: int = 1> (Z)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("in_float16", X_in=tensor((2, 3, 4, 5), range=(0, 4)), Y_in=tensor((2, 3, 4, 5), range=(0, 5)), calls={"Cast": ("cast.cast_19", "conversion"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Y_in": "float32"},
    outputs={"Z_2": ""},
    types=["T"],
    graph="X_narrow = Cast <to: int = 10> (X_in) X = Cast <to: int = 1> (X_narrow) Y_narrow = Cast <to: int = 10> (Y_in) Y = Cast <to: int = 1> (Y_narrow) Z = Pow (X, Y) Z_1 = Cast <to: int = 10> (Z) Z_2 = Cast <to: int = 1> (Z_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("through_float16", X_in=tensor((2, 3, 4, 5), range=(0, 4)), Y_in=tensor((2, 3, 4, 5), range=(0, 5)), calls={"Cast": ("cast.cast_19", "conversion"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_POW_21 = Operator(
    "around_Pow",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "float32", "Y_in": "float32", "X_sizes": "int64", "Y_sizes": "int64"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = Reshape (Y_in, Y_sizes) Z = Pow (X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_POW_21.scenario("reshaped_inputs", X_in=tensor((120,), range=(0, 4)), Y_in=tensor((120,), range=(0, 5)), X_sizes=[2, 3, 4, 5], Y_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Pow": ("transcendental.power", "transcendental")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_pow_21_reshaped_inputs(backend, case):
    backend.check(case)
