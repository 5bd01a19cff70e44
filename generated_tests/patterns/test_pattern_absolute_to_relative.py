"""pattern.absolute_to_relative

Generated from specs/patterns/absolute_to_relative.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ABSOLUTE_TO_RELATIVE_15 = Operator(
    "absolute_to_relative",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"scores": "T", "table": "T", "last": "int64", "two": "int64", "front": "int64", "columns": "int64", "flat_shape": "int64", "head": "int64", "leading": "int64", "starts": "int64", "ends": "int64", "axes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="weights = Softmax<axis = 3>(scores) sizes = Shape(weights) length = Gather(sizes, last) doubled = Mul(length, two) width = Unsqueeze(doubled, front) padded = Pad(weights, columns) flat = Reshape(padded, flat_shape) longer = Pad(flat, head) skewed_shape = Concat<axis = 0>(leading, width) skewed = Reshape(longer, skewed_shape) by_offset = Slice(skewed, starts, ends, axes) shared = Unsqueeze(table, front) y = MatMul(by_offset, shared)",
)


@pytest.mark.parametrize("case", PATTERN_ABSOLUTE_TO_RELATIVE_15.scenario(scores=(1, 2, 3, 3), table=(1, 5, 4), last=3, two=2, front=[0], columns=[0, 0, 0, 0, 0, 0, 0, 2], flat_shape=[1, 2, -1], head=[0, 0, 3, 0, 0, 0], leading=[1, 2, 3], starts=[1], ends=[9223372036854775807], axes=[3], constant=["table"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", table=(1, 5, 8), runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", table=(1, 5, 6), runtime=["table"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_absolute_to_relative_15(backend, case):
    backend.check(case)
