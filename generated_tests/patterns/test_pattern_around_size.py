"""pattern.around_Size

Generated from specs/creation/Size.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SIZE_19 = Operator(
    "around_Size",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32"},
    outputs={"size": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) size = Size (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SIZE_19.scenario("dq_int8_no_zero_point", data_in=tensor((2, 3, 4, 5), range=(-98, 98)), data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Size": ("creation.size", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_size_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SIZE_21 = Operator(
    "around_Size",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "data_step": "float32", "data_zero": "int8"},
    outputs={"size": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) size = Size (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SIZE_21.scenario("dq_int8_blocked", data_in=tensor((2, 3, 4, 5), range=(-105, 91)), data_step=tensor((2, 2, 4, 5), range=(0.0243, 0.0405)), data_zero=tensor((2, 2, 4, 5), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Size": ("creation.size", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_size_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SIZE_21 = Operator(
    "around_Size",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"size": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 3, 1, 2]> (data_in) size = Size (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SIZE_21.scenario("transposes", data_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "Size": ("creation.size", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_size_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SIZE_21 = Operator(
    "around_Size",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"size": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) size = Size (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SIZE_21.scenario("in_float16", data_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Size": ("creation.size", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_size_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SIZE_21 = Operator(
    "around_Size",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32"},
    outputs={"size": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) size = Size (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SIZE_21.scenario("through_float16", data_in=(2, 3, 4, 5), calls={"Cast": ("cast.cast_19", "conversion"), "Size": ("creation.size", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_size_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SIZE_21 = Operator(
    "around_Size",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "data_sizes": "int64"},
    outputs={"size": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) size = Size (data)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SIZE_21.scenario("reshaped_inputs", data_in=(120,), data_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "Size": ("creation.size", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_size_21_reshaped_inputs(backend, case):
    backend.check(case)
