"""pattern.around_SplitToSequence

Generated from specs/sequence/SplitToSequence.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SPLITTOSEQUENCE_19 = Operator(
    "around_SplitToSequence",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"input_in": "int8", "split": "int64", "input_step": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input = DequantizeLinear (input_in, input_step) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_19.scenario("dq_int8_no_zero_point", input_in=tensor((3, 5), range=(-98, 98)), split=[2, 3], input_step=0.0405, calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "int8", "split": "int64", "input_step": "float32", "input_zero": "int8"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input = DequantizeLinear <axis: int = 1, block_size: int = 2> (input_in, input_step, input_zero) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("dq_int8_blocked", input_in=tensor((3, 5), range=(-105, 91)), split=[2, 3], input_step=tensor((3, 3), range=(0.0243, 0.0405)), input_zero=tensor((3, 3), range=(-10, -4)), constant=["input_step", "input_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input = Transpose <perm: ints = [1, 0]> (input_in) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("transposes", input_in=(5, 3), split=[2, 3], calls={"Transpose": ("reshaping.transpose", "copy"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input = Cast <to: int = 10> (input_in) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("in_float16", input_in=(3, 5), split=[2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_in_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input_narrow = Cast <to: int = 10> (input_in) input = Cast <to: int = 1> (input_narrow) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("through_float16", input_in=(3, 5), split=[2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_through_float16(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_in": "float32", "split": "int64", "input_sizes": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input = Reshape (input_in, input_sizes) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("reshaped_inputs", input_in=(15,), split=[2, 3], input_sizes=[3, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split_in": "int32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="split = Cast <to: int = 7> (split_in) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("computed_operands", input=(3, 5), split_in=[2, 3], calls={"Cast": ("cast.cast_19", "conversion"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split_in": "int64", "split_at": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="data_sizes = Shape (input) split_near = Gather (data_sizes, split_at) split = Sub (split_near, split_in) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("operands_from_shape", input=(3, 5), split_in=[1, 0], split_at=[0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split_in": "int64", "split_at": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="data_sizes = Shape (input) split_near = Gather (data_sizes, split_at) split = Sub (split_near, split_in) output_sequence = SplitToSequence <axis: int = 1> (input, split)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("operands_from_symbolic_shape", input=(3, 5), split_in=[1, 0], split_at=[0, 0], calls={"Gather": ("indexing.gather", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", input=(2, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split": "int64"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="output_sequence = SplitToSequence <axis: int = 1> (input, split) output_sequence_1 = ConcatFromSequence <axis: int = -1> (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("joined_results", input=(3, 5), split=[2, 3], calls={"ConcatFromSequence": ("sequence.concatenate", "copy"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_joined_results(backend, case):
    backend.check(case)


PATTERN_AROUND_SPLITTOSEQUENCE_21 = Operator(
    "around_SplitToSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input": "float32", "split": "int64"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="output_sequence = SplitToSequence <axis: int = 1> (input, split) output_sequence_1 = SequenceLength (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SPLITTOSEQUENCE_21.scenario("counted_results", input=(3, 5), split=[2, 3], calls={"SequenceLength": ("sequence.length", "exact"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_splittosequence_21_counted_results(backend, case):
    backend.check(case)
