"""pattern.fill_like

Generated from specs/patterns/fill_like.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_FILL_LIKE_15 = Operator(
    "fill_like",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "mask": "T", "wider": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="other, half = Split<axis = 1>(x) sizes = Shape(half) fill = Constant<value = float {0.54}>() filled = Expand(fill, sizes) masked = Mul(other, mask) masked_sizes = Shape(masked) ones = ConstantOfShape<value = float[1] {1.0}>(masked_sizes) spread = Expand(ones, wider) y = Add(filled, spread)",
)


@pytest.mark.parametrize("case", PATTERN_FILL_LIKE_15.scenario(x=(2, 4, 3), mask=(2, 1, 3), wider=[2, 1, 1, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Shape": ("creation.shape", "copy"), "Split": ("layout.split", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(6, 4, 3), mask=(6, 1, 3), symbolic="batch", values=["ordinary"]),
    model("float32", x=(4, 4, 3), mask=(4, 1, 3), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_fill_like_15(backend, case):
    backend.check(case)
