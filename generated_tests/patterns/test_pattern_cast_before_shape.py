"""pattern.cast_before_shape

Generated from specs/patterns/cast_before_shape.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CAST_BEFORE_SHAPE_17 = Operator(
    "cast_before_shape",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "last": "int64", "divisor": "int64", "offset": "int64", "front": "int64", "rest": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="narrow = Cast<to = 6>(x) sizes = Shape(narrow) width = Gather(sizes, last) count = Size(x) spare = Sub(width, count) quotient = Div(spare, divisor) rows = Add(quotient, offset) listed = Unsqueeze(rows, front) target = Concat<axis = 0>(listed, rest) y = Reshape(x, target)",
)


@pytest.mark.parametrize("case", PATTERN_CAST_BEFORE_SHAPE_17.scenario(x=(3, 4), last=-1, divisor=3, offset=4, front=[0], rest=[-1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Concat": ("layout.concat", "copy"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Size": ("creation.size", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(3, 6), symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_cast_before_shape_17(backend, case):
    backend.check(case)
