"""pattern.prior_by_frame

Generated from specs/patterns/prior_by_frame.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_PRIOR_BY_FRAME_15 = Operator(
    "prior_by_frame",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"statistics": "T", "mask": "T", "path": "T", "frame_mask": "T", "noise": "T", "halves": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="masked = Mul(statistics, mask) means, logs = Split<axis = 1>(masked, halves) aligned = Mul(path, frame_mask) axes = Constant<value = int64[1] {1}>() matrix = Squeeze(aligned, axes) token_means = Transpose<perm = [0, 2, 1]>(means) token_logs = Transpose<perm = [0, 2, 1]>(logs) frame_means = MatMul(matrix, token_means) frame_logs = MatMul(matrix, token_logs) centres = Transpose<perm = [0, 2, 1]>(frame_means) spreads = Transpose<perm = [0, 2, 1]>(frame_logs) deviations = Exp(spreads) offsets = Mul(noise, deviations) y = Add(centres, offsets)",
)


@pytest.mark.parametrize("case", PATTERN_PRIOR_BY_FRAME_15.scenario(statistics=tensor((1, 4, 3), range=(-2, 2)), mask=[[[1, 1, 0]]], path=[[[[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]]], frame_mask=[[1], [1], [1], [0]], noise=(1, 2, 4), halves=[2, 2], runtime=["mask", "path", "frame_mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Split": ("layout.split", "copy"), "Squeeze": ("reshaping.squeeze", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_prior_by_frame_15(backend, case):
    backend.check(case)
