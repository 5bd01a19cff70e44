"""pattern.expand_keeping_sizes

Generated from specs/patterns/expand_keeping_sizes.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_EXPAND_KEEPING_SIZES_15 = Operator(
    "expand_keeping_sizes",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "like": "T", "zero": "int64", "one": "int64", "rest": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(like) batch = Slice(sizes, zero, one) wanted = Concat<axis = 0>(batch, rest) rank = Shape(wanted) ones = ConstantOfShape<value = int64[1] {1}>(rank) minus_one = Constant<value = int64 {-1}>() keeps = Mul(ones, minus_one) is_kept = Equal(wanted, keeps) target = Where(is_kept, ones, wanted) spread = Expand(x, target) y = Concat<axis = 2>(like, spread)",
)


@pytest.mark.parametrize("case", PATTERN_EXPAND_KEEPING_SIZES_15.scenario(x=(1, 3, 2), like=(4, 3, 1), zero=[0], one=[1], rest=[-1, -1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Equal": ("numpy.equal", "exact"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("int64", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 7, 6), like=(8, 7, 1), symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 5, 4), like=(6, 5, 1), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_expand_keeping_sizes_15(backend, case):
    backend.check(case)
