"""pattern.transpose_cast_matmul

Generated from specs/patterns/transpose_cast_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TRANSPOSE_CAST_MATMUL_13 = Operator(
    "transpose_cast_matmul",
    13,
    family="patterns",
    opsets=(13, 13),
    accuracy="composed",
    inputs={"a": "uint8", "b": "float32"},
    outputs={"y": ""},
    graph="turned = Transpose<perm = [1, 0, 2]>(a) wide = Cast<to = 1>(turned) y = MatMul(wide, b)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_CAST_MATMUL_13.scenario(a=tensor((2, 3, 4), range=(0, 9)), b=(1, 1, 4, 2), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_transpose_cast_matmul_13(backend, case):
    backend.check(case)
