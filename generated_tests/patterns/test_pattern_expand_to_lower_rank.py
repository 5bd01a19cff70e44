"""pattern.expand_to_lower_rank

Generated from specs/patterns/expand_to_lower_rank.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_EXPAND_TO_LOWER_RANK_17 = Operator(
    "expand_to_lower_rank",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "other": "float32"},
    outputs={"y": ""},
    graph="sizes = Shape(other) y = Expand(x, sizes)",
)


@pytest.mark.parametrize("case", PATTERN_EXPAND_TO_LOWER_RANK_17.scenario(x=(2, 1), other=(3,), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
    model(symbolic="batch", values=["ordinary"]),
    model(x=(6, 1), symbolic="batch", values=["ordinary"]),
    model(x=(4, 1), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_expand_to_lower_rank_17(backend, case):
    backend.check(case)
