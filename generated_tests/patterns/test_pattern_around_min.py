"""pattern.around_Min

Generated from specs/arithmetic/Min.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_MIN_19 = Operator(
    "around_Min",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_0_in": "uint8", "data_1_in": "uint8", "data_0_step": "float32", "data_0_zero": "uint8", "data_1_step": "float32", "data_1_zero": "uint8", "min_step": "float32", "min_zero": "uint8"},
    outputs={"min_1": ""},
    types=["T"],
    graph="data_0 = DequantizeLinear (data_0_in, data_0_step, data_0_zero) data_1 = DequantizeLinear (data_1_in, data_1_step, data_1_zero) min = Min (data_0, data_1) min_1 = QuantizeLinear (min, min_step, min_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_19.scenario("qdq_uint8", data_0_in=tensor((2, 3, 4, 5), range=(23, 219)), data_1_in=tensor((2, 3, 4, 5), range=(31, 211)), data_0_step=0.0405, data_0_zero=121, data_1_step=0.0442, data_1_zero=121, min_step=0.0405, min_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_19 = Operator(
    "around_Min",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_0_in": "int8", "data_1_in": "int8", "data_0_step": "float32", "data_1_step": "float32"},
    outputs={"min": ""},
    types=["T"],
    graph="data_0 = DequantizeLinear (data_0_in, data_0_step) data_1 = DequantizeLinear (data_1_in, data_1_step) min = Min (data_0, data_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_19.scenario("dq_int8_no_zero_point", data_0_in=tensor((2, 3, 4, 5), range=(-98, 98)), data_1_in=tensor((2, 3, 4, 5), range=(-90, 90)), data_0_step=0.0405, data_1_step=0.0442, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0": "float32", "data_1": "float32", "min_step": "float32"},
    outputs={"min_1": ""},
    types=["T"],
    graph="min = Min (data_0, data_1) min_1 = QuantizeLinear (min, min_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("q_uint8_no_zero_point", data_0=(2, 3, 4, 5), data_1=(2, 3, 4, 5), min_step=0.0515, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "int8", "data_1_in": "int8", "data_0_step": "float32", "data_0_zero": "int8", "data_1_step": "float32", "data_1_zero": "int8", "min_step": "float32", "min_zero": "int8"},
    outputs={"min_1": ""},
    types=["T"],
    graph="data_0 = DequantizeLinear (data_0_in, data_0_step, data_0_zero) data_1 = DequantizeLinear (data_1_in, data_1_step, data_1_zero) min = Min (data_0, data_1) min_1 = QuantizeLinear (min, min_step, min_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("qdq_int8", data_0_in=tensor((2, 3, 4, 5), range=(-105, 91)), data_1_in=tensor((2, 3, 4, 5), range=(-97, 83)), data_0_step=0.0405, data_0_zero=-7, data_1_step=0.0442, data_1_zero=-7, min_step=0.0515, min_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "uint8", "data_1_in": "uint8", "data_0_step": "float32", "data_0_zero": "uint8", "data_1_step": "float32", "data_1_zero": "uint8", "min_step": "float32", "min_zero": "uint8"},
    outputs={"min_1": ""},
    types=["T"],
    graph="data_0 = DequantizeLinear <axis: int = 1> (data_0_in, data_0_step, data_0_zero) data_1 = DequantizeLinear <axis: int = 1> (data_1_in, data_1_step, data_1_zero) min = Min (data_0, data_1) min_1 = QuantizeLinear <axis: int = 1> (min, min_step, min_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("qdq_uint8_per_axis", data_0_in=tensor((2, 3, 4, 5), range=(23, 219)), data_1_in=tensor((2, 3, 4, 5), range=(31, 211)), data_0_step=tensor((3,), range=(0.0243, 0.0405)), data_0_zero=tensor((3,), range=(118, 124)), data_1_step=tensor((3,), range=(0.02652, 0.0442)), data_1_zero=tensor((3,), range=(118, 124)), min_step=tensor((3,), range=(0.0243, 0.0405)), min_zero=tensor((3,), range=(118, 124)), constant=["data_0_step", "data_0_zero", "data_1_step", "data_1_zero", "min_step", "min_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "int8", "data_1_in": "int8", "data_0_step": "float32", "data_0_zero": "int8", "data_1_step": "float32", "data_1_zero": "int8"},
    outputs={"min": ""},
    types=["T"],
    graph="data_0 = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_0_in, data_0_step, data_0_zero) data_1 = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_1_in, data_1_step, data_1_zero) min = Min (data_0, data_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("dq_int8_blocked", data_0_in=tensor((2, 3, 4, 5), range=(-105, 91)), data_1_in=tensor((2, 3, 4, 5), range=(-97, 83)), data_0_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), data_0_zero=tensor((2, 2, 4, 5), range=(-10, -4)), data_1_step=tensor((2, 2, 4, 5), range=(0.02652, 0.0442)), data_1_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["data_0_step", "data_0_zero", "data_1_step", "data_1_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "float32", "data_1_in": "float32"},
    outputs={"min_1": ""},
    types=["T"],
    graph="data_0 = Transpose <perm: ints = [0, 3, 1, 2]> (data_0_in) data_1 = Transpose <perm: ints = [0, 3, 1, 2]> (data_1_in) min = Min (data_0, data_1) min_1 = Transpose <perm: ints = [0, 2, 3, 1]> (min)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("transposes", data_0_in=(2, 4, 5, 3), data_1_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "float32", "data_1_in": "float32"},
    outputs={"min_1": ""},
    types=["T"],
    graph="data_0 = Cast <to: int = 10> (data_0_in) data_1 = Cast <to: int = 10> (data_1_in) min = Min (data_0, data_1) min_1 = Cast <to: int = 1> (min)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("in_float16", data_0_in=(2, 3, 4, 5), data_1_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "float32", "data_1_in": "float32"},
    outputs={"min_2": ""},
    types=["T"],
    graph="data_0_narrow = Cast <to: int = 10> (data_0_in) data_0 = Cast <to: int = 1> (data_0_narrow) data_1_narrow = Cast <to: int = 10> (data_1_in) data_1 = Cast <to: int = 1> (data_1_narrow) min = Min (data_0, data_1) min_1 = Cast <to: int = 10> (min) min_2 = Cast <to: int = 1> (min_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("through_float16", data_0_in=(2, 3, 4, 5), data_1_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_MIN_21 = Operator(
    "around_Min",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_0_in": "float32", "data_1_in": "float32", "data_0_sizes": "int64", "data_1_sizes": "int64"},
    outputs={"min": ""},
    types=["T"],
    graph="data_0 = Reshape (data_0_in, data_0_sizes) data_1 = Reshape (data_1_in, data_1_sizes) min = Min (data_0, data_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_MIN_21.scenario("reshaped_inputs", data_0_in=(120,), data_1_in=(120,), data_0_sizes=[2, 3, 4, 5], data_1_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Min": ("selection.minimum", "selection")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_min_21_reshaped_inputs(backend, case):
    backend.check(case)
