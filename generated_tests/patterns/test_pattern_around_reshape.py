"""pattern.around_Reshape

Generated from specs/layout/Reshape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_RESHAPE_19 = Operator(
    "around_Reshape",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "shape": "int64", "data_step": "float32", "data_zero": "uint8", "reshaped_step": "float32", "reshaped_zero": "uint8"},
    outputs={"reshaped_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) reshaped = Reshape (data, shape) reshaped_1 = QuantizeLinear (reshaped, reshaped_step, reshaped_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_19.scenario("qdq_uint8", data_in=tensor((2, 3, 34), range=(23, 219)), shape=[0, -1, 6], data_step=0.0405, data_zero=121, reshaped_step=0.0405, reshaped_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_19 = Operator(
    "around_Reshape",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "shape": "int64", "data_step": "float32"},
    outputs={"reshaped": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) reshaped = Reshape (data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_19.scenario("dq_int8_no_zero_point", data_in=tensor((2, 3, 34), range=(-98, 98)), shape=[0, -1, 6], data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "shape": "int64", "reshaped_step": "float32"},
    outputs={"reshaped_1": ""},
    types=["T"],
    graph="reshaped = Reshape (data, shape) reshaped_1 = QuantizeLinear (reshaped, reshaped_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("q_uint8_no_zero_point", data=(2, 3, 34), shape=[0, -1, 6], reshaped_step=0.0514, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "shape": "int64", "data_step": "float32", "data_zero": "int8", "reshaped_step": "float32", "reshaped_zero": "int8"},
    outputs={"reshaped_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) reshaped = Reshape (data, shape) reshaped_1 = QuantizeLinear (reshaped, reshaped_step, reshaped_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("qdq_int8", data_in=tensor((2, 3, 34), range=(-105, 91)), shape=[0, -1, 6], data_step=0.0405, data_zero=-7, reshaped_step=0.0514, reshaped_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "shape": "int64", "data_step": "float32", "data_zero": "uint8", "reshaped_step": "float32", "reshaped_zero": "uint8"},
    outputs={"reshaped_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) reshaped = Reshape (data, shape) reshaped_1 = QuantizeLinear <axis: int = 1> (reshaped, reshaped_step, reshaped_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("qdq_uint8_per_axis", data_in=tensor((2, 3, 34), range=(23, 219)), shape=[0, -1, 6], data_step=tensor((3,), range=(0.0243, 0.0405)), data_zero=tensor((3,), range=(118, 124)), reshaped_step=tensor((17,), range=(0.0243, 0.0405)), reshaped_zero=tensor((17,), range=(118, 124)), constant=["data_step", "data_zero", "reshaped_step", "reshaped_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "shape": "int64", "data_step": "float32", "data_zero": "int8"},
    outputs={"reshaped": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) reshaped = Reshape (data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("dq_int8_blocked", data_in=tensor((2, 3, 34), range=(-105, 91)), shape=[0, -1, 6], data_step=tensor((2, 2, 34), range=(0.0243, 0.0405)), data_zero=tensor((2, 2, 34), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "shape": "int64"},
    outputs={"reshaped_1": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) reshaped = Reshape (data, shape) reshaped_1 = Transpose <perm: ints = [0, 2, 1]> (reshaped)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("transposes", data_in=(2, 34, 3), shape=[0, -1, 6], calls={"Transpose": ("reshaping.transpose", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "shape": "int64"},
    outputs={"reshaped_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) reshaped = Reshape (data, shape) reshaped_1 = Cast <to: int = 1> (reshaped)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("in_float16", data_in=(2, 3, 34), shape=[0, -1, 6], calls={"Cast": ("cast.cast_19", "conversion"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "shape": "int64"},
    outputs={"reshaped_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) reshaped = Reshape (data, shape) reshaped_1 = Cast <to: int = 10> (reshaped) reshaped_2 = Cast <to: int = 1> (reshaped_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("through_float16", data_in=(2, 3, 34), shape=[0, -1, 6], calls={"Cast": ("cast.cast_19", "conversion"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "shape": "int64", "data_sizes": "int64"},
    outputs={"reshaped": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) reshaped = Reshape (data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("reshaped_inputs", data_in=(204,), shape=[0, -1, 6], data_sizes=[2, 3, 34], calls={"Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "shape_in": "int32"},
    outputs={"reshaped": ""},
    types=["T"],
    graph="shape = Cast <to: int = 7> (shape_in) reshaped = Reshape (data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("computed_operands", data=(2, 3, 34), shape_in=[0, -1, 6], calls={"Cast": ("cast.cast_19", "conversion"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "shape_in": "int64", "shape_at": "int64"},
    outputs={"reshaped": ""},
    types=["T"],
    graph="data_sizes = Shape (data) shape_near = Gather (data_sizes, shape_at) shape = Sub (shape_near, shape_in) reshaped = Reshape (data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("operands_from_shape", data=(2, 3, 34), shape_in=[2, 3, -3], shape_at=[0, 0, 1], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_RESHAPE_21 = Operator(
    "around_Reshape",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "shape_in": "int64", "shape_at": "int64"},
    outputs={"reshaped": ""},
    types=["T"],
    graph="data_sizes = Shape (data) shape_near = Gather (data_sizes, shape_at) shape = Sub (shape_near, shape_in) reshaped = Reshape (data, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_RESHAPE_21.scenario("operands_from_symbolic_shape", data=(2, 3, 34), shape_in=[2, 3, -3], shape_at=[0, 0, 1], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 6, 36), symbolic="all", values=["ordinary"]),
    model("float32", data=(2, 3, 32), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_reshape_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
