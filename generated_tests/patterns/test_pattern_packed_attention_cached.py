"""pattern.packed_attention_cached

Generated from specs/patterns/packed_attention_cached.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_PACKED_ATTENTION_CACHED_17 = Operator(
    "packed_attention_cached",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "out_w": "T", "out_b": "T", "scale": "T", "flat": "int64", "split": "int64", "merge": "int64", "thirds": "int64", "front": "int64"},
    outputs={"y": "", "v": ""},
    types=["T"],
    graph="pixels = Reshape(x, flat) tokens = Transpose<perm = [0, 2, 1]>(pixels) packed = MatMul(tokens, w) heads = Reshape(packed, split) by_role = Transpose<perm = [2, 0, 3, 1, 4]>(heads) q_part, k_part, v_part = Split<axis = 0>(by_role, thirds) q = Squeeze(q_part, front) k = Squeeze(k_part, front) v = Squeeze(v_part, front) scaled = Mul(q, scale) keys = Transpose<perm = [0, 1, 3, 2]>(k) scores = MatMul(scaled, keys) weights = Softmax<axis = -1>(scores) context = MatMul(weights, v) by_token = Transpose<perm = [0, 2, 1, 3]>(context) joined = Reshape(by_token, merge) product = MatMul(joined, out_w) y = Add(product, out_b)",
)


@pytest.mark.parametrize("case", PATTERN_PACKED_ATTENTION_CACHED_17.scenario(x=tensor((2, 8, 2, 3), range=(-1, 1)), w=tensor((8, 24), range=(-0.5, 0.5)), out_w=tensor((8, 8), range=(-1, 1)), out_b=(8,), scale=0.375, flat=[2, 8, 6], split=[2, 6, 3, 2, 4], merge=[2, 6, 8], thirds=[1, 1, 1], front=[0], constant=["w", "out_w", "out_b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Reshape": ("reshaping.reshape", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Split": ("layout.split", "copy"), "Squeeze": ("reshaping.squeeze", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_packed_attention_cached_17(backend, case):
    backend.check(case)
