"""pattern.boolean_assignment

Generated from specs/patterns/boolean_assignment.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BOOLEAN_ASSIGNMENT_15 = Operator(
    "boolean_assignment",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "other": "T", "above": "bool", "below": "bool"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(x) zeros = ConstantOfShape<value = float[1] {0.0}>(sizes) inside = And(above, below) outside = Not(inside) outer_mask = Expand(outside, sizes) outer = NonZero(outer_mask) outer_places = Transpose<perm = [1, 0]>(outer) outer_values = GatherND(x, outer_places) half_done = ScatterND(zeros, outer_places, outer_values) inner_mask = Expand(inside, sizes) inner = NonZero(inner_mask) inner_places = Transpose<perm = [1, 0]>(inner) inner_values = GatherND(other, inner_places) done = ScatterND(half_done, inner_places, inner_values) y = Concat<axis = 1>(x, done)",
)


@pytest.mark.parametrize("case", PATTERN_BOOLEAN_ASSIGNMENT_15.scenario(x=(2, 1, 4), other=(2, 1, 4), above=[[[1, 1, 0, 1]]], below=[[[1, 0, 1, 1]]], runtime=["above", "below"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Expand": ("reshaping.expand", "copy"), "GatherND": ("indexing.gather_nd", "copy"), "Identity": ("reshaping.identity", "copy"), "NonZero": ("indexing.non_zero", "exact"), "Not": ("numpy.logical_not", "exact"), "ScatterND": ("scatter.scatter_nd", "copy"), "Shape": ("creation.shape", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 1, 4), other=(6, 1, 4), symbolic="batch", values=["ordinary"]),
    model("float32", x=(4, 1, 4), other=(4, 1, 4), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_boolean_assignment_15(backend, case):
    backend.check(case)
