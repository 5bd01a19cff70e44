"""pattern.around_Split

Generated from specs/layout/Split.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SPLIT_19 = Operator(
    "around_Split",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "uint8", "split": "int64", "input_step": "float32", "input_zero": "uint8", "outputs_0_step": "float32", "outputs_0_zero": "uint8", "outputs_1_step": "float32", "outputs_1_zero": "uint8", "outputs_2_step": "float32", "outputs_2_zero": "uint8"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step, outputs_0_zero) outputs_1_2 = QuantizeLinear (outputs_1, outputs_1_step, outputs_1_zero) outputs_2_3 = QuantizeLinear (outputs_2, outputs_2_step, outputs_2_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_19.scenario("qdq_uint8", input_in=tensor((6, 3, 21), range=(23, 219)), split=[3, 17, 1], input_step=0.0405, input_zero=121, outputs_0_step=0.0405, outputs_0_zero=121, outputs_1_step=0.0405, outputs_1_zero=121, outputs_2_step=0.0405, outputs_2_zero=121, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "QuantizeLinear": ("quantization.quantize", "selection"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_19_qdq_uint8(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_19 = Operator(
    "around_Split",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "split": "int64", "input_step": "float32"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_19.scenario("dq_int8_no_zero_point", input_in=tensor((6, 3, 21), range=(-98, 98)), split=[3, 17, 1], input_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split": "int64", "outputs_0_step": "float32", "outputs_1_step": "float32", "outputs_2_step": "float32"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step) outputs_1_2 = QuantizeLinear (outputs_1, outputs_1_step) outputs_2_3 = QuantizeLinear (outputs_2, outputs_2_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("q_uint8_no_zero_point", input=(6, 3, 21), split=[3, 17, 1], outputs_0_step=0.0508, outputs_1_step=0.0515, outputs_2_step=0.0485, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "split": "int64", "input_step": "float32", "input_zero": "int8", "outputs_0_step": "float32", "outputs_0_zero": "int8", "outputs_1_step": "float32", "outputs_1_zero": "int8", "outputs_2_step": "float32", "outputs_2_zero": "int8"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step, input_zero) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = QuantizeLinear (outputs_0, outputs_0_step, outputs_0_zero) outputs_1_2 = QuantizeLinear (outputs_1, outputs_1_step, outputs_1_zero) outputs_2_3 = QuantizeLinear (outputs_2, outputs_2_step, outputs_2_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("qdq_int8", input_in=tensor((6, 3, 21), range=(-105, 91)), split=[3, 17, 1], input_step=0.0405, input_zero=-7, outputs_0_step=0.0508, outputs_0_zero=-7, outputs_1_step=0.0515, outputs_1_zero=-7, outputs_2_step=0.0485, outputs_2_zero=-7, calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_qdq_int8(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "uint8", "split": "int64", "input_step": "float32", "input_zero": "uint8", "outputs_0_step": "float32", "outputs_0_zero": "uint8", "outputs_1_step": "float32", "outputs_1_zero": "uint8", "outputs_2_step": "float32", "outputs_2_zero": "uint8"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1> (input_in, input_step, input_zero) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = QuantizeLinear <axis: int = 1> (outputs_0, outputs_0_step, outputs_0_zero) outputs_1_2 = QuantizeLinear <axis: int = 1> (outputs_1, outputs_1_step, outputs_1_zero) outputs_2_3 = QuantizeLinear <axis: int = 1> (outputs_2, outputs_2_step, outputs_2_zero)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("qdq_uint8_per_axis", input_in=tensor((6, 3, 21), range=(23, 219)), split=[3, 17, 1], input_step=tensor((3,), range=(0.0243, 0.0405)), input_zero=tensor((3,), range=(118, 124)), outputs_0_step=tensor((3,), range=(0.0243, 0.0405)), outputs_0_zero=tensor((3,), range=(118, 124)), outputs_1_step=tensor((3,), range=(0.0243, 0.0405)), outputs_1_zero=tensor((3,), range=(118, 124)), outputs_2_step=tensor((3,), range=(0.0243, 0.0405)), outputs_2_zero=tensor((3,), range=(118, 124)), constant=["input_step", "input_zero", "outputs_0_step", "outputs_0_zero", "outputs_1_step", "outputs_1_zero", "outputs_2_step", "outputs_2_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "QuantizeLinear": ("quantization.quantize_21", "selection"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_qdq_uint8_per_axis(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "split": "int64", "input_step": "float32", "input_zero": "int8"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("dq_int8_blocked", input_in=tensor((6, 3, 21), range=(-105, 91)), split=[3, 17, 1], input_step=tensor((6, 2, 21), range=(0.0243, 0.0405)), input_zero=tensor((6, 2, 21), range=(-10, -4)), constant=["input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [0, 2, 1]> (input_in) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = Transpose <perm: ints = [0, 2, 1]> (outputs_0) outputs_1_2 = Transpose <perm: ints = [0, 2, 1]> (outputs_1) outputs_2_3 = Transpose <perm: ints = [0, 2, 1]> (outputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("transposes", input_in=(6, 21, 3), split=[3, 17, 1], calls={"Transpose": ("reshaping.transpose", "copy"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64"},
    outputs={"outputs_0_1": "", "outputs_1_2": "", "outputs_2_3": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = Cast <to: int = 1> (outputs_0) outputs_1_2 = Cast <to: int = 1> (outputs_1) outputs_2_3 = Cast <to: int = 1> (outputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("in_float16", input_in=(6, 3, 21), split=[3, 17, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64"},
    outputs={"outputs_0_2": "", "outputs_1_4": "", "outputs_2_6": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split) outputs_0_1 = Cast <to: int = 10> (outputs_0) outputs_0_2 = Cast <to: int = 1> (outputs_0_1) outputs_1_3 = Cast <to: int = 10> (outputs_1) outputs_1_4 = Cast <to: int = 1> (outputs_1_3) outputs_2_5 = Cast <to: int = 10> (outputs_2) outputs_2_6 = Cast <to: int = 1> (outputs_2_5)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("through_float16", input_in=(6, 3, 21), split=[3, 17, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64", "input_sizes": "int64"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("reshaped_inputs", input_in=(378,), split=[3, 17, 1], input_sizes=[6, 3, 21], calls={"Reshape": ("reshaping.reshape", "copy"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split_in": "int32"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="split = Cast <to: int = 7> (split_in) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("computed_operands", input=(6, 3, 21), split_in=[3, 17, 1], calls={"Cast": ("cast.cast_19", "conversion"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split_in": "int64", "split_at": "int64"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="data_sizes = Shape (input) split_near = Gather (data_sizes, split_at) split = Sub (split_near, split_in) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("operands_from_shape", input=(6, 3, 21), split_in=[0, 4, 2], split_at=[1, 2, 1], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLIT_21 = Operator(
    "around_Split",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split_in": "int64", "split_at": "int64"},
    outputs={"outputs_0": "", "outputs_1": "", "outputs_2": ""},
    types=["T"],
    graph="data_sizes = Shape (input) split_near = Gather (data_sizes, split_at) split = Sub (split_near, split_in) outputs_0, outputs_1, outputs_2 = Split <axis: int = 2> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLIT_21.scenario("operands_from_symbolic_shape", input=(6, 3, 21), split_in=[0, 4, 2], split_at=[1, 2, 1], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Split": ("layout.split_18", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(8, 3, 23), symbolic="all", values=["ordinary"]),
    model("float32", input=(4, 3, 19), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_split_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)
