"""pattern.around_SequenceInsert

Generated from specs/sequence/SequenceInsert.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_SEQUENCEINSERT_19 = Operator(
    "around_SequenceInsert",
    19,
    family="patterns",
    opsets=(19, 19),
    accuracy="composed",
    inputs={"tensor_in": "int8", "position": "int64", "tensor_step": "float32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="tensor = DequantizeLinear (tensor_in, tensor_step) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_19.scenario("dq_int8_no_zero_point", tensor_in=tensor((3, 5), range=(-98, 98)), position=1, tensor_step=0.0405, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"DequantizeLinear": ("quantization.dequantize_19", "arithmetic"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_19_dq_int8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor_in": "int8", "position": "int64", "tensor_step": "float32", "tensor_zero": "int8", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="tensor = DequantizeLinear <axis: int = 1, block_size: int = 2> (tensor_in, tensor_step, tensor_zero) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("dq_int8_blocked", tensor_in=tensor((3, 5), range=(-105, 91)), position=1, tensor_step=tensor((3, 3), range=(0.0243, 0.0405)), tensor_zero=tensor((3, 3), range=(-10, -4)), input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), constant=["tensor_step", "tensor_zero"], calls={"DequantizeLinear": ("quantization.dequantize", "arithmetic"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_dq_int8_blocked(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor_in": "float32", "position": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="tensor = Transpose <perm: ints = [1, 0]> (tensor_in) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("transposes", tensor_in=(5, 3), position=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"SequenceConstruct": ("sequence.construct", "copy"), "Transpose": ("reshaping.transpose", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor_in": "float32", "position": "int64", "tensor_sizes": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="tensor = Reshape (tensor_in, tensor_sizes) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("reshaped_inputs", tensor_in=(15,), position=1, tensor_sizes=[3, 5], input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"Reshape": ("reshaping.reshape", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_reshaped_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor": "float32", "position_in": "int32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="position = Cast <to: int = 7> (position_in) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("computed_operands", tensor=(3, 5), position_in=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor": "float32", "position_in": "int64", "position_at": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="data_sizes = Shape (tensor) position_near = Gather (data_sizes, position_at) position = Sub (position_near, position_in) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("operands_from_shape", tensor=(3, 5), position_in=2, position_at=0, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"Gather": ("indexing.gather", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_operands_from_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor": "float32", "position_in": "int64", "position_at": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="data_sizes = Shape (tensor) position_near = Gather (data_sizes, position_at) position = Sub (position_near, position_in) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("operands_from_symbolic_shape", tensor=(3, 5), position_in=2, position_at=0, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"Gather": ("indexing.gather", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "Shape": ("creation.shape", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", symbolic="all", values=["ordinary"]),
    model("seq(float32)", tensor=(5, 7), input_sequence_0=(5, 7), input_sequence_1=(5, 7), input_sequence_2=(5, 7), symbolic="all", values=["ordinary"]),
    model("seq(float32)", tensor=(2, 3), input_sequence_0=(2, 3), input_sequence_1=(2, 3), input_sequence_2=(2, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_operands_from_symbolic_shape(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_in": "float32", "tensor": "float32", "position": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input_sequence = SplitToSequence <keepdims: int = 0> (input_sequence_in) output_sequence = SequenceInsert (input_sequence, tensor, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("split_inputs", input_sequence_in=(3, 3, 5), tensor=(3, 5), position=1, calls={"SplitToSequence": ("sequence.split", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_split_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor": "float32", "position": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position) output_sequence_1 = ConcatFromSequence <axis: int = 1, new_axis: int = 1> (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("joined_results", tensor=(3, 5), position=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"ConcatFromSequence": ("sequence.concatenate", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_joined_results(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEINSERT_21 = Operator(
    "around_SequenceInsert",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"tensor": "float32", "position": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceInsert (input_sequence, tensor, position) output_sequence_1 = SequenceLength (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEINSERT_21.scenario("counted_results", tensor=(3, 5), position=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"SequenceConstruct": ("sequence.construct", "copy"), "SequenceLength": ("sequence.length", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceinsert_21_counted_results(backend, case):
    backend.check(case)
