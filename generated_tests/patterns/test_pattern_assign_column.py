"""pattern.assign_column

Generated from specs/patterns/assign_column.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ASSIGN_COLUMN_15 = Operator(
    "assign_column",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "step": "T", "pads": "int64", "last": "int64", "zero": "int64", "one": "int64", "places": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="padded = Pad(x, pads) column = Gather<axis = 1>(padded, last) column_sizes = Shape(column) raised = Add(column, step) spread = Expand(raised, column_sizes) sizes = Shape(padded) rows = Slice(sizes, zero, one) target = Concat<axis = 0>(rows, one) updates = Reshape(spread, target) y = ScatterND(padded, places, updates)",
)


@pytest.mark.parametrize("case", PATTERN_ASSIGN_COLUMN_15.scenario(x=(3, 2), step=0.5, pads=[0, 1, 0, 0], last=-1, zero=[0], one=[1], places=[[[0, 2]], [[1, 2]], [[2, 2]]], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Expand": ("reshaping.expand", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "ScatterND": ("scatter.scatter_nd", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 6), symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 4), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_assign_column_15(backend, case):
    backend.check(case)
