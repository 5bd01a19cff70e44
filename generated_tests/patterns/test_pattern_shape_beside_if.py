"""pattern.shape_beside_if

Generated from specs/patterns/shape_beside_if.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SHAPE_BESIDE_IF_17 = Operator(
    "shape_beside_if",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "condition": "bool"},
    outputs={"size": "", "y": ""},
    graph="negated = Neg(x) size = Shape(negated) y = If< then_branch = same () => (float[2, 3] kept) {kept = Identity(negated)}, else_branch = other () => (float[2, 3] positive) {positive = Abs(negated)} >(condition)",
)


@pytest.mark.parametrize("case", PATTERN_SHAPE_BESIDE_IF_17.scenario(x=(2, 3), condition=0, calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Neg": ("arithmetic.neg", "exact"), "Shape": ("creation.shape", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
    model(symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_shape_beside_if_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_SHAPE_BESIDE_IF_17.scenario("fed_condition", x=(2, 3), condition=0, runtime=["condition"], calls={"Abs": ("arithmetic.absolute", "exact"), "Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Neg": ("arithmetic.neg", "exact"), "Shape": ("creation.shape", "copy")}).cases(
    model(values=["ordinary"]),
), ids=str)
def test_pattern_shape_beside_if_17_fed_condition(backend, case):
    backend.check(case)
