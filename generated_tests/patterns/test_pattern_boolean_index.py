"""pattern.boolean_index

Generated from specs/patterns/boolean_index.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BOOLEAN_INDEX_15 = Operator(
    "boolean_index",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="other, half = Split<axis = 1>(x) low = Constant<value = float {-2.0}>() high = Constant<value = float {2.0}>() above = GreaterOrEqual(half, low) below = LessOrEqual(half, high) inside = And(above, below) inner = NonZero(inside) inner_places = Transpose<perm = [1, 0]>(inner) y = GatherND(half, inner_places) outside = Not(inside) outer = NonZero(outside) outer_places = Transpose<perm = [1, 0]>(outer) z = GatherND(other, outer_places)",
)


@pytest.mark.parametrize("case", PATTERN_BOOLEAN_INDEX_15.scenario(x=tensor((2, 2, 7), range=(-4, 4)), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "GatherND": ("indexing.gather_nd", "copy"), "GreaterOrEqual": ("numpy.greater_equal", "exact"), "Identity": ("reshaping.identity", "copy"), "LessOrEqual": ("numpy.less_equal", "exact"), "NonZero": ("indexing.non_zero", "exact"), "Not": ("numpy.logical_not", "exact"), "Split": ("layout.split", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_boolean_index_15(backend, case):
    backend.check(case)
