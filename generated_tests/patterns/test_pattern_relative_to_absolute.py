"""pattern.relative_to_absolute

Generated from specs/patterns/relative_to_absolute.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_RELATIVE_TO_ABSOLUTE_15 = Operator(
    "relative_to_absolute",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"q": "T", "offsets": "T", "scores": "T", "zero": "int64", "two": "int64", "rest": "int64", "column": "int64", "tail": "int64", "starts": "int64", "ends": "int64", "axes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="by_offset = MatMul(q, offsets) sizes = Shape(by_offset) leading = Slice(sizes, zero, two) padded = Pad(by_offset, column) flat_shape = Concat<axis = 0>(leading, rest) flat = Reshape(padded, flat_shape) longer = Pad(flat, tail) skewed_shape = Constant<value = int64[4] {0, 0, 4, 5}>() skewed = Reshape(longer, skewed_shape) local = Slice(skewed, starts, ends, axes) y = Add(scores, local)",
)


@pytest.mark.parametrize("case", PATTERN_RELATIVE_TO_ABSOLUTE_15.scenario(q=(1, 2, 3, 4), offsets=(4, 5), scores=(1, 2, 3, 3), zero=[0], two=[2], rest=[-1], column=[0, 0, 0, 0, 0, 0, 0, 1], tail=[0, 0, 0, 0, 0, 2], starts=[0, 2], ends=[3, 9223372036854775807], axes=[2, 3], constant=["offsets"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["offsets"], symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 6, 3, 8), offsets=(8, 5), scores=(1, 6, 3, 3), runtime=["offsets"], symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 4, 3, 6), offsets=(6, 5), scores=(1, 4, 3, 3), runtime=["offsets"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_relative_to_absolute_15(backend, case):
    backend.check(case)
