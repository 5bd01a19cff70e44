"""pattern.conv_heads

Generated from specs/patterns/conv_heads.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_CONV_HEADS_15 = Operator(
    "conv_heads",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "b": "T", "v": "T", "out_w": "T", "root": "T", "starts": "int64", "ends": "int64", "leading": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="projected = Conv(x, w, b) sizes = Shape(projected) length = Slice(sizes, starts, ends) target = Concat<axis = 0>(leading, length) heads = Reshape(projected, target) queries = Transpose<perm = [0, 1, 3, 2]>(heads) scaled = Div(queries, root) mixed = MatMul(scaled, v) back = Transpose<perm = [0, 1, 3, 2]>(mixed) joined = Reshape(back, sizes) y = Conv(joined, out_w)",
)


@pytest.mark.parametrize("case", PATTERN_CONV_HEADS_15.scenario(x=(1, 3, 5), w=(4, 3, 1), b=(4,), v=(1, 2, 2, 2), out_w=(3, 4, 1), root=1.5, starts=[2], ends=[3], leading=[1, 2, 2], constant=["w", "b", "out_w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Conv": ("nn.conv", "dot"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["w", "b", "out_w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 7, 9), w=(4, 7, 1), out_w=(7, 4, 1), runtime=["w", "b", "out_w"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 5, 7), w=(4, 5, 1), out_w=(5, 4, 1), runtime=["w", "b", "out_w"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_conv_heads_15(backend, case):
    backend.check(case)
