"""pattern.split_sequence_length

Generated from specs/patterns/split_sequence_length.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SPLIT_SEQUENCE_LENGTH_17 = Operator(
    "split_sequence_length",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32"},
    outputs={"y": ""},
    graph="rows = SplitToSequence(x) y = SequenceLength(rows)",
)


@pytest.mark.parametrize("case", PATTERN_SPLIT_SEQUENCE_LENGTH_17.scenario(x=(3, 2), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "SequenceLength": ("sequence.length", "exact"), "SplitToSequence": ("sequence.split", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_split_sequence_length_17(backend, case):
    backend.check(case)
