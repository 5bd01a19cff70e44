"""pattern.cast_around_operator

Generated from specs/patterns/cast_around_operator.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CAST_AROUND_OPERATOR_17 = Operator(
    "cast_around_operator",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32"},
    outputs={"y": ""},
    graph="half = Cast<to = 10>(x) negated = Neg(half) y = Cast<to = 1>(negated)",
)


@pytest.mark.parametrize("case", PATTERN_CAST_AROUND_OPERATOR_17.scenario(x=(3, 5), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_cast_around_operator_17(backend, case):
    backend.check(case)
