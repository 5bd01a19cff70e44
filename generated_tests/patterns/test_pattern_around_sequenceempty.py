"""pattern.around_SequenceEmpty

Generated from specs/sequence/SequenceEmpty.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_SEQUENCEEMPTY_21 = Operator(
    "around_SequenceEmpty",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={},
    outputs={"output_1": ""},
    types=["T"],
    graph="output = SequenceEmpty <dtype: int = 1> () output_1 = SequenceLength (output)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_SEQUENCEEMPTY_21.scenario("counted_results", calls={"SequenceLength": ("sequence.length", "exact"), "SequenceEmpty": ("sequence.empty", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_pattern_around_sequenceempty_21_counted_results(backend, case):
    backend.check(case)
