"""pattern.bert_split_heads

Generated from specs/patterns/bert_split_heads.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BERT_SPLIT_HEADS_11 = Operator(
    "bert_split_heads",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"perm": "ints"},
    graph="product = MatMul(x, w) projected = Add(bias, product) sizes = Shape(projected) zero = Constant<value = int64 {0}>() one = Constant<value = int64 {1}>() batch = Gather(sizes, zero) length = Gather(sizes, one) batches = Unsqueeze<axes = [0]>(batch) lengths = Unsqueeze<axes = [0]>(length) head_sizes = Constant<value = int64[2] {2, 4}>() target = Concat<axis = 0>(batches, lengths, head_sizes) heads = Reshape(projected, target) y = Transpose<perm = $perm>(heads)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_SPLIT_HEADS_11.scenario(x=(2, 3, 5), w=(5, 8), bias=(8,), perm=[0, 2, 1, 3], constant=["w", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["w", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(4, 5, 7), w=(7, 8), runtime=["w", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", x=(2, 3, 4), w=(4, 8), runtime=["w", "bias"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_bert_split_heads_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BERT_SPLIT_HEADS_11.scenario("keys", x=(2, 3, 5), w=(5, 8), bias=(8,), perm=[0, 2, 3, 1], constant=["w", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_bert_split_heads_11_keys(backend, case):
    backend.check(case)
