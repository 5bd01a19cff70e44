"""pattern.around_ArgMin

Generated from specs/reduction/ArgMin.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_ARGMIN_19 = Operator(
    "around_ArgMin",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) reduced = ArgMin (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_19.scenario("dq_int8_no_zero_point", data_in=tensor((2, 3, 4, 5), range=(-99, 99)), data_step=1.01, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_ARGMIN_21 = Operator(
    "around_ArgMin",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32", "data_zero": "int8"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) reduced = ArgMin (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_21.scenario("dq_int8_blocked", data_in=tensor((2, 3, 4, 5), range=(-106, 92)), data_step=tensor((2, 2, 4, 5), range=(0.606, 1.01)), data_zero=tensor((2, 2, 4, 5), range=(-7, -7)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_ARGMIN_21 = Operator(
    "around_ArgMin",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"reduced_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 3, 1, 2]> (data_in) reduced = ArgMin (data) reduced_1 = Transpose <perm: ints = [0, 2, 3, 1]> (reduced)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_21.scenario("transposes", data_in=tensor((2, 4, 5, 3), range=(-100, 100)), calls={"Transpose": ("reshaping.transpose", "copy"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_ARGMIN_21 = Operator(
    "around_ArgMin",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 3, 1, 2]> (data_in) reduced = ArgMin <axis: int = 0, keepdims: int = 0> (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_21.scenario("transposes_axis", data_in=tensor((3, 1, 5, 4), range=(-100, 100)), calls={"Transpose": ("reshaping.transpose", "copy"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_21_transposes_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_ARGMIN_21 = Operator(
    "around_ArgMin",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) reduced = ArgMin (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_21.scenario("in_float16", data_in=tensor((2, 3, 4, 5), range=(-100, 100)), calls={"Cast": ("cast.cast_19", "conversion"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ARGMIN_21 = Operator(
    "around_ArgMin",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) reduced = ArgMin (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_21.scenario("through_float16", data_in=tensor((2, 3, 4, 5), range=(-100, 100)), calls={"Cast": ("cast.cast_19", "conversion"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_ARGMIN_21 = Operator(
    "around_ArgMin",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "data_sizes": "int64"},
    outputs={"reduced": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) reduced = ArgMin (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_ARGMIN_21.scenario("reshaped_inputs", data_in=tensor((120,), range=(-100, 100)), data_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "ArgMin": ("arg_reduction.arg_min", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_argmin_21_reshaped_inputs(backend, case):
    backend.check(case)
