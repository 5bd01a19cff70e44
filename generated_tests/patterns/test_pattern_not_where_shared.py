"""pattern.not_where_shared

Generated from specs/patterns/not_where_shared.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_NOT_WHERE_SHARED_17 = Operator(
    "not_where_shared",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"condition": "bool", "other": "bool"},
    outputs={"y": ""},
    graph="negated = Not(condition) y = Where(negated, negated, other)",
)


@pytest.mark.parametrize("case", PATTERN_NOT_WHERE_SHARED_17.scenario(condition=[0, 1, 0, 1], other=[0, 0, 1, 1], runtime=["condition", "other"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "Not": ("numpy.logical_not", "exact"), "Where": ("numpy.where", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_not_where_shared_17(backend, case):
    backend.check(case)
