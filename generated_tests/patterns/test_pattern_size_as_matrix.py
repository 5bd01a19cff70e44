"""pattern.size_as_matrix

Generated from specs/patterns/size_as_matrix.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SIZE_AS_MATRIX_17 = Operator(
    "size_as_matrix",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "front": "int64", "axes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(x) rows = Gather(sizes, front) y = Unsqueeze(rows, axes)",
)


@pytest.mark.parametrize("case", PATTERN_SIZE_AS_MATRIX_17.scenario(x=(3, 4), front=0, axes=[0, 1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", axes=[0, -1], values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", x=(5, 4), symbolic="batch", values=["ordinary"]),
    model("float32", x=(2, 4), symbolic="batch", values=["ordinary"]),
), ids=str)
def test_pattern_size_as_matrix_17(backend, case):
    backend.check(case)
