"""pattern.index_grid

Generated from specs/patterns/index_grid.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_INDEX_GRID_15 = Operator(
    "index_grid",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "updates": "T", "zero": "int64", "rows": "int64", "one": "int64", "column_shape": "int64", "column_ids": "int64", "keeps": "int64", "last": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="steps = Range(zero, rows, one) row_ids = Reshape(steps, column_shape) common = Add(row_ids, column_ids) sizes = Shape(common) rank = Shape(sizes) ones = ConstantOfShape<value = int64[1] {1}>(rank) is_kept = Equal(sizes, keeps) target = Where(is_kept, ones, sizes) all_rows = Expand(row_ids, target) all_columns = Expand(column_ids, target) row_part = Unsqueeze(all_rows, last) column_part = Unsqueeze(all_columns, last) places = Concat<axis = -1>(row_part, column_part) y = ScatterND(x, places, updates)",
)


@pytest.mark.parametrize("case", PATTERN_INDEX_GRID_15.scenario(x=(3, 4), updates=(3, 2), zero=0, rows=3, one=1, column_shape=[-1, 1], column_ids=[3, 0], keeps=[-1, -1], last=[-1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Equal": ("numpy.equal", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic"), "Reshape": ("reshaping.reshape", "copy"), "ScatterND": ("scatter.scatter_nd", "copy"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 8), symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 6), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_index_grid_15(backend, case):
    backend.check(case)
