"""pattern.around_SequenceLength

Generated from specs/sequence/SequenceLength.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_SEQUENCELENGTH_21 = Operator(
    "around_SequenceLength",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"input_sequence_in": "float32"},
    outputs={"length": ""},
    types=["T"],
    graph="input_sequence = SplitToSequence <keepdims: int = 0> (input_sequence_in) length = SequenceLength (input_sequence)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCELENGTH_21.scenario("split_inputs", input_sequence_in=(3, 2, 5), calls={"SplitToSequence": ("sequence.split", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequencelength_21_split_inputs(backend, case):
    backend.check(case)
