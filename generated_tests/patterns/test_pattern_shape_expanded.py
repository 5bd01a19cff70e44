"""pattern.shape_expanded

Generated from specs/patterns/shape_expanded.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SHAPE_EXPANDED_17 = Operator(
    "shape_expanded",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "target": "int64"},
    outputs={"y": ""},
    graph="sizes = Shape(x) y = Expand(sizes, target)",
)


@pytest.mark.parametrize("case", PATTERN_SHAPE_EXPANDED_17.scenario(x=(2, 3), target=[3, 2], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
    model(symbolic="batch", values=["ordinary"]),
    model(x=(6, 3), symbolic="batch", values=["ordinary"]),
    model(x=(4, 3), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_shape_expanded_17(backend, case):
    backend.check(case)
