"""pattern.cast_round_trip_if

Generated from specs/patterns/cast_round_trip_if.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CAST_ROUND_TRIP_IF_17 = Operator(
    "cast_round_trip_if",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "condition": "bool"},
    outputs={"y": ""},
    graph="wide = Cast<to = 11>(x) back = Cast<to = 1>(wide) y = If< then_branch = same () => (float[2, 3] kept) {kept = Identity(back)}, else_branch = other () => (float[2, 3] negated) {negated = Neg(back)} >(condition)",
)


@pytest.mark.parametrize("case", PATTERN_CAST_ROUND_TRIP_IF_17.scenario(x=(2, 3), condition=1, runtime=["condition"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Neg": ("arithmetic.neg", "exact")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_cast_round_trip_if_17(backend, case):
    backend.check(case)
