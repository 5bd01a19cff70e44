"""pattern.sequence_identity

Generated from specs/patterns/sequence_identity.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SEQUENCE_IDENTITY_17 = Operator(
    "sequence_identity",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "float32", "b": "float32"},
    outputs={"y": ""},
    graph="pair = SequenceConstruct(a, b) y = Identity(pair)",
)


@pytest.mark.parametrize("case", PATTERN_SEQUENCE_IDENTITY_17.scenario(a=(2,), b=(3,), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_sequence_identity_17(backend, case):
    backend.check(case)
