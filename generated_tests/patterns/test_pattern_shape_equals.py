"""pattern.shape_equals

Generated from specs/patterns/shape_equals.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SHAPE_EQUALS_17 = Operator(
    "shape_equals",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "wanted": "int64"},
    outputs={"y": ""},
    graph="sizes = Shape(x) y = Equal(sizes, wanted)",
)


@pytest.mark.parametrize("case", PATTERN_SHAPE_EQUALS_17.scenario(x=(2, 3), wanted=[2, 4], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Equal": ("numpy.equal", "exact"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
    model(symbolic="batch", values=["ordinary"]),
    model(x=(6, 3), symbolic="batch", values=["ordinary"]),
    model(x=(4, 3), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_shape_equals_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SHAPE_EQUALS_17.scenario("one_for_all", x=(2, 3), wanted=[3], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Equal": ("numpy.equal", "exact"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy")}).cases(
    model(values=["ordinary"]),
    model(wanted=3, values=["ordinary"]),
), ids=str)
def test_pattern_shape_equals_17_one_for_all(backend, case):
    backend.check(case)
