"""pattern.transpose_blocked_dequantize

Generated from specs/patterns/transpose_blocked_dequantize.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TRANSPOSE_BLOCKED_DEQUANTIZE_21 = Operator(
    "transpose_blocked_dequantize",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"x": "uint8", "scale": "float32", "zero": "uint8"},
    outputs={"y": ""},
    graph="columns = Transpose<perm = [1, 0]>(x) numbers = DequantizeLinear<axis = 1, block_size = 2>(columns, scale, zero) y = Transpose<perm = [1, 0]>(numbers)",
)


@pytest.mark.parametrize("case", PATTERN_TRANSPOSE_BLOCKED_DEQUANTIZE_21.scenario(x=tensor((4, 3), range=(0, 255)), scale=[[0.5, 2], [0.25, 1], [4, 0.125]], zero=[[1, 2], [3, 4], [5, 6]], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_transpose_blocked_dequantize_21(backend, case):
    backend.check(case)
