"""pattern.scaled_dot_product

Generated from specs/patterns/scaled_dot_product.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SCALED_DOT_PRODUCT_20 = Operator(
    "scaled_dot_product",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"q": "T", "k": "T", "one": "T", "last": "int64", "far": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(q) size = Slice(sizes, last, far) width = Cast<to = 1>(size) root = Sqrt(width) scale = Div(one, root) factor = Sqrt(scale) keys = Transpose<perm = [0, 1, 3, 2]>(k) scaled_q = Mul(q, factor) scaled_k = Mul(keys, factor) y = MatMul(scaled_q, scaled_k)",
)


@pytest.mark.parametrize("case", PATTERN_SCALED_DOT_PRODUCT_20.scenario(q=(1, 2, 3, 5), k=(1, 2, 4, 5), one=[1], last=[-1], far=[9223372036854775807], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_19", "conversion"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sqrt": ("numpy.sqrt", "division"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 6, 7, 9), k=(1, 6, 8, 9), symbolic="all", values=["ordinary"]),
    model("float32", q=(1, 4, 5, 7), k=(1, 4, 6, 7), symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_scaled_dot_product_20(backend, case):
    backend.check(case)
