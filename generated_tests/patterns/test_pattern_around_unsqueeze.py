"""pattern.around_Unsqueeze

Generated from specs/layout/Unsqueeze.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_UNSQUEEZE_19 = Operator(
    "around_Unsqueeze",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "uint8", "axes": "int64", "data_step": "float32", "data_zero": "uint8", "expanded_step": "float32", "expanded_zero": "uint8"},
    outputs={"expanded_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) expanded = Unsqueeze (data, axes) expanded_1 = QuantizeLinear (expanded, expanded_step, expanded_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_19.scenario("qdq_uint8", data_in=tensor((3, 2, 19), range=(23, 219)), axes=[0, 4], data_step=0.0405, data_zero=121, expanded_step=0.0405, expanded_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_19 = Operator(
    "around_Unsqueeze",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32"},
    outputs={"expanded": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_19.scenario("dq_int8_no_zero_point", data_in=tensor((3, 2, 19), range=(-98, 98)), axes=[0, 4], data_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes": "int64", "expanded_step": "float32"},
    outputs={"expanded_1": ""},
    types=["T"],
    graph="expanded = Unsqueeze (data, axes) expanded_1 = QuantizeLinear (expanded, expanded_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("q_uint8_no_zero_point", data=(3, 2, 19), axes=[0, 4], expanded_step=0.0512, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32", "data_zero": "int8", "expanded_step": "float32", "expanded_zero": "int8"},
    outputs={"expanded_1": ""},
    types=["T"],
    graph="data = DequantizeLinear (data_in, data_step, data_zero) expanded = Unsqueeze (data, axes) expanded_1 = QuantizeLinear (expanded, expanded_step, expanded_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("qdq_int8", data_in=tensor((3, 2, 19), range=(-105, 91)), axes=[0, 4], data_step=0.0405, data_zero=-7, expanded_step=0.0512, expanded_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "uint8", "axes": "int64", "data_step": "float32", "data_zero": "uint8", "expanded_step": "float32", "expanded_zero": "uint8"},
    outputs={"expanded_1": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1> (data_in, data_step, data_zero) expanded = Unsqueeze (data, axes) expanded_1 = QuantizeLinear <axis: int = 1> (expanded, expanded_step, expanded_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("qdq_uint8_per_axis", data_in=tensor((3, 2, 19), range=(23, 219)), axes=[0, 4], data_step=tensor((2,), range=(0.0243, 0.0405)), data_zero=tensor((2,), range=(118, 124)), expanded_step=tensor((3,), range=(0.0243, 0.0405)), expanded_zero=tensor((3,), range=(118, 124)), constant=["data_step", "data_zero", "expanded_step", "expanded_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "int8", "axes": "int64", "data_step": "float32", "data_zero": "int8"},
    outputs={"expanded": ""},
    types=["T"],
    graph="data = DequantizeLinear <axis: int = 1, block_size: int = 2> (data_in, data_step, data_zero) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("dq_int8_blocked", data_in=tensor((3, 2, 19), range=(-105, 91)), axes=[0, 4], data_step=tensor((3, 1, 19), range=(0.0243, 0.0405)), data_zero=tensor((3, 1, 19), range=(-10, -4)), constant=["data_step", "data_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"expanded": ""},
    types=["T"],
    graph="data = Transpose <perm: ints = [0, 2, 1]> (data_in) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("transposes", data_in=(3, 19, 2), axes=[0, 4], calls={"Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"expanded_1": ""},
    types=["T"],
    graph="data = Cast <to: int = 10> (data_in) expanded = Unsqueeze (data, axes) expanded_1 = Cast <to: int = 1> (expanded)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("in_float16", data_in=(3, 2, 19), axes=[0, 4], calls={"Cast": ("cast.cast_19", "conversion"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64"},
    outputs={"expanded_2": ""},
    types=["T"],
    graph="data_narrow = Cast <to: int = 10> (data_in) data = Cast <to: int = 1> (data_narrow) expanded = Unsqueeze (data, axes) expanded_1 = Cast <to: int = 10> (expanded) expanded_2 = Cast <to: int = 1> (expanded_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("through_float16", data_in=(3, 2, 19), axes=[0, 4], calls={"Cast": ("cast.cast_19", "conversion"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data_in": "float32", "axes": "int64", "data_sizes": "int64"},
    outputs={"expanded": ""},
    types=["T"],
    graph="data = Reshape (data_in, data_sizes) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("reshaped_inputs", data_in=(114,), axes=[0, 4], data_sizes=[3, 2, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int32"},
    outputs={"expanded": ""},
    types=["T"],
    graph="axes = Cast <to: int = 7> (axes_in) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("computed_operands", data=(3, 2, 19), axes_in=[0, 4], calls={"Cast": ("cast.cast_19", "conversion"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int64", "axes_at": "int64"},
    outputs={"expanded": ""},
    types=["T"],
    graph="data_sizes = Shape (data) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("operands_from_shape", data=(3, 2, 19), axes_in=[2, -1], axes_at=[1, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_UNSQUEEZE_21 = Operator(
    "around_Unsqueeze",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"data": "float32", "axes_in": "int64", "axes_at": "int64"},
    outputs={"expanded": ""},
    types=["T"],
    graph="data_sizes = Shape (data) axes_near = Gather (data_sizes, axes_at) axes = Sub (axes_near, axes_in) expanded = Unsqueeze (data, axes)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_UNSQUEEZE_21.scenario("operands_from_symbolic_shape", data=(3, 2, 19), axes_in=[2, -1], axes_at=[1, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 4, 21), symbolic="all", values=["ordinary"]),
    model("float32", data=(3, 2, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_unsqueeze_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
