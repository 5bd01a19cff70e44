"""pattern.spline_bin_search

Generated from specs/patterns/spline_bin_search.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SPLINE_BIN_SEARCH_15 = Operator(
    "spline_bin_search",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "knots": "T", "corners": "int64", "ends": "T", "places": "int64", "last": "int64", "one": "int64", "zero": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="edges = ScatterND(knots, corners, ends) picked = GatherND(x, places) column = Unsqueeze(picked, last) reached = GreaterOrEqual(column, edges) ones = Cast<to = 7>(reached) count = ReduceSum<keepdims = 0>(ones, last) bin = Sub(count, one) bins = Unsqueeze(bin, last) lefts = GatherElements<axis = -1>(edges, bins) left = Gather<axis = 1>(lefts, zero) y = Sub(picked, left)",
)


@pytest.mark.parametrize("case", PATTERN_SPLINE_BIN_SEARCH_15.scenario(x=tensor((2, 3), range=(-4, 4)), knots=[[-5, -2, 1, 0], [-5, 0, 0.5, 0], [-5, -3, -1, 0]], corners=[[0, 3], [1, 3], [2, 3]], ends=[5, 5, 5], places=[[0, 0], [0, 2], [1, 1]], last=[-1], one=1, zero=0, runtime=["knots", "places"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Gather": ("indexing.gather", "copy"), "GatherElements": ("indexing.gather_elements", "copy"), "GatherND": ("indexing.gather_nd", "copy"), "GreaterOrEqual": ("numpy.greater_equal", "exact"), "Identity": ("reshaping.identity", "copy"), "ReduceSum": ("reduction.reduce_sum", "dot"), "ScatterND": ("scatter.scatter_nd", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_spline_bin_search_15(backend, case):
    backend.check(case)
