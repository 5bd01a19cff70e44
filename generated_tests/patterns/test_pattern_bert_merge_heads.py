"""pattern.bert_merge_heads

Generated from specs/patterns/bert_merge_heads.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BERT_MERGE_HEADS_11 = Operator(
    "bert_merge_heads",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"weights": "T", "v": "T", "w": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="context = MatMul(weights, v) by_token = Transpose<perm = [0, 2, 1, 3]>(context) sizes = Shape(by_token) zero = Constant<value = int64 {0}>() batch = Gather(sizes, zero) batches = Unsqueeze<axes = [0]>(batch) rest = Constant<value = int64[2] {-1, 8}>() target = Concat<axis = 0>(batches, rest) joined = Reshape(by_token, target) product = MatMul(joined, w) y = Add(bias, product)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_MERGE_HEADS_11.scenario(weights=tensor((2, 2, 3, 3), range=(0, 1)), v=(2, 2, 3, 4), w=(8, 5), bias=(5,), constant=["w", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["w", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", weights=(4, 4, 7, 7), v=(4, 4, 7, 18), w=(8, 9), bias=(9,), runtime=["w", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", weights=(4, 4, 5, 5), v=(4, 4, 5, 16), w=(8, 7), bias=(7,), runtime=["w", "bias"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_bert_merge_heads_11(backend, case):
    backend.check(case)
