"""pattern.around_SequenceErase

Generated from specs/sequence/SequenceErase.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_SEQUENCEERASE_21 = Operator(
    "around_SequenceErase",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"position_in": "int32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="position = Cast <to: int = 7> (position_in) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceErase (input_sequence, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEERASE_21.scenario("computed_operands", position_in=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceErase": ("sequence.erase", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceerase_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEERASE_21 = Operator(
    "around_SequenceErase",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_in": "float32", "position": "int64"},
    outputs={"output_sequence": ""},
    types=["T"],
    graph="input_sequence = SplitToSequence <keepdims: int = 0> (input_sequence_in) output_sequence = SequenceErase (input_sequence, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEERASE_21.scenario("split_inputs", input_sequence_in=(3, 3, 5), position=1, calls={"SplitToSequence": ("sequence.split", "copy"), "SequenceErase": ("sequence.erase", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceerase_21_split_inputs(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEERASE_21 = Operator(
    "around_SequenceErase",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"position": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceErase (input_sequence, position) output_sequence_1 = ConcatFromSequence <axis: int = 1, new_axis: int = 1> (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEERASE_21.scenario("joined_results", position=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"ConcatFromSequence": ("sequence.concatenate", "copy"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceErase": ("sequence.erase", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceerase_21_joined_results(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEERASE_21 = Operator(
    "around_SequenceErase",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"position": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"output_sequence_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) output_sequence = SequenceErase (input_sequence, position) output_sequence_1 = SequenceLength (output_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEERASE_21.scenario("counted_results", position=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"SequenceConstruct": ("sequence.construct", "copy"), "SequenceLength": ("sequence.length", "exact"), "SequenceErase": ("sequence.erase", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceerase_21_counted_results(backend, case):
    backend.check(case)
