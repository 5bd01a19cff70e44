"""pattern.around_Expand

Generated from specs/layout/Expand.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_EXPAND_19 = Operator(
    "around_Expand",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "shape": "int64", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = Expand (input, shape) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_19.scenario("qdq_uint8", input_in=tensor((3, 1, 19), range=(23, 219)), shape=[2, 3, 4, 19], input_step=0.0405, input_zero=121, output_step=0.0405, output_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_19 = Operator(
    "around_Expand",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "shape": "int64", "input_step": "float32"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_19.scenario("dq_int8_no_zero_point", input_in=tensor((3, 1, 19), range=(-98, 98)), shape=[2, 3, 4, 19], input_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "shape": "int64", "output_step": "float32"},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = Expand (input, shape) output_1 = QuantizeLinear (output, output_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("q_uint8_no_zero_point", input=(3, 1, 19), shape=[2, 3, 4, 19], output_step=0.0506, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "shape": "int64", "input_step": "float32", "input_zero": "int8", "output_step": "float32", "output_zero": "int8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) output = Expand (input, shape) output_1 = QuantizeLinear (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("qdq_int8", input_in=tensor((3, 1, 19), range=(-105, 91)), shape=[2, 3, 4, 19], input_step=0.0405, input_zero=-7, output_step=0.0506, output_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "shape": "int64", "input_step": "float32", "input_zero": "uint8", "output_step": "float32", "output_zero": "uint8"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) output = Expand (input, shape) output_1 = QuantizeLinear <axis: int = 1> (output, output_step, output_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("qdq_uint8_per_axis", input_in=tensor((3, 1, 19), range=(23, 219)), shape=[2, 3, 4, 19], input_step=tensor((1,), range=(0.0243, 0.0405)), input_zero=tensor((1,), range=(118, 124)), output_step=tensor((3,), range=(0.0243, 0.0405)), output_zero=tensor((3,), range=(118, 124)), constant=["input_step", "input_zero", "output_step", "output_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "shape": "int64", "input_step": "float32", "input_zero": "int8"},
    outputs={"output": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("dq_int8_blocked", input_in=tensor((3, 1, 19), range=(-105, 91)), shape=[2, 3, 4, 19], input_step=tensor((3, 1, 19), range=(0.0243, 0.0405)), input_zero=tensor((3, 1, 19), range=(-10, -4)), constant=["input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "shape": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("transposes", input_in=(3, 19, 1), shape=[2, 3, 4, 19], calls={"Transpose": ("reshaping.transpose", "copy"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "shape": "int64"},
    outputs={"output_1": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output = Expand (input, shape) output_1 = Cast <to: int = 1> (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("in_float16", input_in=(3, 1, 19), shape=[2, 3, 4, 19], calls={"Cast": ("cast.cast_19", "conversion"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "shape": "int64"},
    outputs={"output_2": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output = Expand (input, shape) output_1 = Cast <to: int = 10> (output) output_2 = Cast <to: int = 1> (output_1)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("through_float16", input_in=(3, 1, 19), shape=[2, 3, 4, 19], calls={"Cast": ("cast.cast_19", "conversion"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "shape": "int64", "input_sizes": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("reshaped_inputs", input_in=(57,), shape=[2, 3, 4, 19], input_sizes=[3, 1, 19], calls={"Reshape": ("reshaping.reshape", "copy"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "shape_in": "int32"},
    outputs={"output": ""},
    types=["T"],
    graph="shape = Cast <to: int = 7> (shape_in) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("computed_operands", input=(3, 1, 19), shape_in=[2, 3, 4, 19], calls={"Cast": ("cast.cast_19", "conversion"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "shape_in": "int64", "shape_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (input) shape_near = Gather (data_sizes, shape_at) shape = Sub (shape_near, shape_in) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("operands_from_shape", input=(3, 1, 19), shape_in=[1, 0, -1, 0], shape_at=[0, 0, 0, 2], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_EXPAND_21 = Operator(
    "around_Expand",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "shape_in": "int64", "shape_at": "int64"},
    outputs={"output": ""},
    types=["T"],
    graph="data_sizes = Shape (input) shape_near = Gather (data_sizes, shape_at) shape = Sub (shape_near, shape_in) output = Expand (input, shape)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_EXPAND_21.scenario("operands_from_symbolic_shape", input=(3, 1, 19), shape_in=[1, 0, -1, 0], shape_at=[0, 0, 0, 2], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Expand": ("reshaping.expand", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(5, 1, 21), symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 1, 17), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_expand_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
