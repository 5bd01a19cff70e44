"""pattern.relative_window

Generated from specs/patterns/relative_window.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RELATIVE_WINDOW_15 = Operator(
    "relative_window",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"q": "T", "table": "T", "token_axis": "int64", "centre": "int64", "two": "int64", "one": "int64", "front": "int64", "second": "int64", "pads": "int64", "root": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(q) length = Gather(sizes, token_axis) start = Sub(centre, length) doubled = Mul(length, two) stop = Add(start, doubled) end = Sub(stop, one) starts = Unsqueeze(start, front) ends = Unsqueeze(end, front) padded = Pad(table, pads) window = Slice(padded, starts, ends, second) shared = Unsqueeze(window, front) keys = Transpose<perm = [0, 1, 3, 2]>(shared) scaled = Div(q, root) y = MatMul(scaled, keys)",
)


@pytest.mark.parametrize("case", PATTERN_RELATIVE_WINDOW_15.scenario(q=(1, 2, 3, 4), table=(1, 3, 4), token_axis=2, centre=4, two=2, one=1, front=[0], second=[1], pads=[0, 2, 0, 0, 2, 0], root=2, constant=["table"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Pad": ("padding.pad", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 6, 7, 8), table=(1, 7, 8), runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 4, 5, 6), table=(1, 5, 6), runtime=["table"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_relative_window_15(backend, case):
    backend.check(case)
