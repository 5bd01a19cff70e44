"""pattern.around_ConcatFromSequence

Generated from specs/sequence/ConcatFromSequence.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_CONCATFROMSEQUENCE_21 = Operator(
    "around_ConcatFromSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"concat_result_step": "float32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) concat_result = ConcatFromSequence <axis: int = 1, new_axis: int = 0> (input_sequence) concat_result_1 = QuantizeLinear (concat_result, concat_result_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCATFROMSEQUENCE_21.scenario("q_uint8_no_zero_point", concat_result_step=0.0423, input_sequence_0=(2, 1), input_sequence_1=(2, 4), input_sequence_2=(2, 2), calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "SequenceConstruct": ("sequence.construct", "copy"), "ConcatFromSequence": ("sequence.concatenate", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_concatfromsequence_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCATFROMSEQUENCE_21 = Operator(
    "around_ConcatFromSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"concat_result_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) concat_result = ConcatFromSequence <axis: int = 1, new_axis: int = 0> (input_sequence) concat_result_1 = Transpose <perm: ints = [1, 0]> (concat_result)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCATFROMSEQUENCE_21.scenario("transposes", input_sequence_0=(2, 1), input_sequence_1=(2, 4), input_sequence_2=(2, 2), calls={"SequenceConstruct": ("sequence.construct", "copy"), "Transpose": ("reshaping.transpose", "copy"), "ConcatFromSequence": ("sequence.concatenate", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_concatfromsequence_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_CONCATFROMSEQUENCE_21 = Operator(
    "around_ConcatFromSequence",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_in": "float32", "input_sequence_sizes": "int64"},
    outputs={"concat_result": ""},
    types=["T"],
    graph="input_sequence = SplitToSequence <axis: int = 1> (input_sequence_in, input_sequence_sizes) concat_result = ConcatFromSequence <axis: int = 1, new_axis: int = 0> (input_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_CONCATFROMSEQUENCE_21.scenario("split_inputs", input_sequence_in=(2, 7), input_sequence_sizes=[1, 4, 2], calls={"SplitToSequence": ("sequence.split", "copy"), "ConcatFromSequence": ("sequence.concatenate", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_concatfromsequence_21_split_inputs(backend, case):
    backend.check(case)
