"""pattern.around_SequenceAt

Generated from specs/sequence/SequenceAt.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_SEQUENCEAT_21 = Operator(
    "around_SequenceAt",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"position": "int64", "tensor_step": "float32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"tensor_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) tensor = SequenceAt (input_sequence, position) tensor_1 = QuantizeLinear (tensor, tensor_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEAT_21.scenario("q_uint8_no_zero_point", position=1, tensor_step=0.0493, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceAt": ("sequence.at", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceat_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEAT_21 = Operator(
    "around_SequenceAt",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"position": "int64", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"tensor_1": ""},
    types=["T"],
    graph="input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) tensor = SequenceAt (input_sequence, position) tensor_1 = Transpose <perm: ints = [1, 0]> (tensor)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEAT_21.scenario("transposes", position=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"SequenceConstruct": ("sequence.construct", "copy"), "Transpose": ("reshaping.transpose", "copy"), "SequenceAt": ("sequence.at", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceat_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEAT_21 = Operator(
    "around_SequenceAt",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"position_in": "int32", "input_sequence_0": "float32", "input_sequence_1": "float32", "input_sequence_2": "float32"},
    outputs={"tensor": ""},
    types=["T"],
    graph="position = Cast <to: int = 7> (position_in) input_sequence = SequenceConstruct (input_sequence_0, input_sequence_1, input_sequence_2) tensor = SequenceAt (input_sequence, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEAT_21.scenario("computed_operands", position_in=1, input_sequence_0=(3, 5), input_sequence_1=(3, 5), input_sequence_2=(3, 5), calls={"Cast": ("cast.cast_19", "conversion"), "SequenceConstruct": ("sequence.construct", "copy"), "SequenceAt": ("sequence.at", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceat_21_computed_operands(backend, case):
    backend.check(case)


PATTERN_AROUND_SEQUENCEAT_21 = Operator(
    "around_SequenceAt",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_in": "float32", "position": "int64"},
    outputs={"tensor": ""},
    types=["T"],
    graph="input_sequence = SplitToSequence <keepdims: int = 0> (input_sequence_in) tensor = SequenceAt (input_sequence, position)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEAT_21.scenario("split_inputs", input_sequence_in=(3, 3, 5), position=1, calls={"SplitToSequence": ("sequence.split", "copy"), "SequenceAt": ("sequence.at", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceat_21_split_inputs(backend, case):
    backend.check(case)
