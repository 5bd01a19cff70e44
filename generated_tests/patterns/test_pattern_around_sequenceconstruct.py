"""pattern.around_SequenceConstruct

Generated from specs/sequence/SequenceConstruct.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SEQUENCECONSTRUCT_19 = Operator(
    "around_SequenceConstruct",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_2_in": "int8", "inputs_0_step": "float32", "inputs_1_step": "float32", "inputs_2_step": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear (inputs_0_in, inputs_0_step) inputs_1 = DequantizeLinear (inputs_1_in, inputs_1_step) inputs_2 = DequantizeLinear (inputs_2_in, inputs_2_step) output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_19.scenario("dq_int8_no_zero_point", inputs_0_in=tensor((3, 5), range=(-98, 98)), inputs_1_in=tensor((3, 5), range=(-90, 90)), inputs_2_in=tensor((3, 5), range=(-83, 83)), inputs_0_step=0.0405, inputs_1_step=0.0442, inputs_2_step=0.0479, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "int8", "inputs_1_in": "int8", "inputs_2_in": "int8", "inputs_0_step": "float32", "inputs_0_zero": "int8", "inputs_1_step": "float32", "inputs_1_zero": "int8", "inputs_2_step": "float32", "inputs_2_zero": "int8"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="inputs_0 = DequantizeLinear <axis: int = 1, block_size: int = 2> (inputs_0_in, inputs_0_step, inputs_0_zero) inputs_1 = DequantizeLinear <axis: int = 1, block_size: int = 2> (inputs_1_in, inputs_1_step, inputs_1_zero) inputs_2 = DequantizeLinear <axis: int = 1, block_size: int = 2> (inputs_2_in, inputs_2_step, inputs_2_zero) output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("dq_int8_blocked", inputs_0_in=tensor((3, 5), range=(-105, 91)), inputs_1_in=tensor((3, 5), range=(-97, 83)), inputs_2_in=tensor((3, 5), range=(-90, 76)), inputs_0_step=tensor((3, 3), range=(0.0243, 0.0405)), inputs_0_zero=tensor((3, 3), range=(-10, -4)), inputs_1_step=tensor((3, 3), range=(0.02652, 0.0442)), inputs_1_zero=tensor((3, 3), range=(-10, -4)), inputs_2_step=tensor((3, 3), range=(0.02874, 0.0479)), inputs_2_zero=tensor((3, 3), range=(-10, -4)), constant=["inputs_0_step", "inputs_0_zero", "inputs_1_step", "inputs_1_zero", "inputs_2_step", "inputs_2_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="inputs_0 = Transpose <perm: ints = [1, 0]> (inputs_0_in) inputs_1 = Transpose <perm: ints = [1, 0]> (inputs_1_in) inputs_2 = Transpose <perm: ints = [1, 0]> (inputs_2_in) output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("transposes", inputs_0_in=(5, 3), inputs_1_in=(5, 3), inputs_2_in=(5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="inputs_0 = Cast <to: int = 10> (inputs_0_in) inputs_1 = Cast <to: int = 10> (inputs_1_in) inputs_2 = Cast <to: int = 10> (inputs_2_in) output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("in_float16", inputs_0_in=(3, 5), inputs_1_in=(3, 5), inputs_2_in=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="inputs_0_narrow = Cast <to: int = 10> (inputs_0_in) inputs_0 = Cast <to: int = 1> (inputs_0_narrow) inputs_1_narrow = Cast <to: int = 10> (inputs_1_in) inputs_1 = Cast <to: int = 1> (inputs_1_narrow) inputs_2_narrow = Cast <to: int = 10> (inputs_2_in) inputs_2 = Cast <to: int = 1> (inputs_2_narrow) output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("through_float16", inputs_0_in=(3, 5), inputs_1_in=(3, 5), inputs_2_in=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0_in": "float32", "inputs_1_in": "float32", "inputs_2_in": "float32", "inputs_0_sizes": "int64", "inputs_1_sizes": "int64", "inputs_2_sizes": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="inputs_0 = Reshape (inputs_0_in, inputs_0_sizes) inputs_1 = Reshape (inputs_1_in, inputs_1_sizes) inputs_2 = Reshape (inputs_2_in, inputs_2_sizes) output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("reshaped_inputs", inputs_0_in=(15,), inputs_1_in=(15,), inputs_2_in=(15,), inputs_0_sizes=[3, 5], inputs_1_sizes=[3, 5], inputs_2_sizes=[3, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0": "float32", "inputs_1": "float32", "inputs_2": "float32"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2) output_sequence_1 = ConcatFromSequence <axis: int = 1, new_axis: int = 1> (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("joined_results", inputs_0=(3, 5), inputs_1=(3, 5), inputs_2=(3, 5), calls={"ConcatFromSequence": ("sequence.concatenate", "copy"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_joined_results(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCECONSTRUCT_21 = Operator(
    "around_SequenceConstruct",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"inputs_0": "float32", "inputs_1": "float32", "inputs_2": "float32"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="output_sequence = SequenceConstruct (inputs_0, inputs_1, inputs_2) output_sequence_1 = SequenceLength (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCECONSTRUCT_21.scenario("counted_results", inputs_0=(3, 5), inputs_1=(3, 5), inputs_2=(3, 5), calls={"SequenceLength": ("sequence.length", "exact"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceconstruct_21_counted_results(backend, case):
    backend.check(case)
