"""pattern.post_norm_block

Generated from specs/patterns/post_norm_block.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_POST_NORM_BLOCK_20 = Operator(
    "post_norm_block",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "table": "T", "scale": "T", "shift": "T", "w": "T", "b": "T", "stored_ids": "int64", "target": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="ids = Expand(stored_ids, target) kinds = Gather(table, ids) embedded = Add(x, kinds) normal = LayerNormalization(embedded, scale, shift) product = MatMul(normal, w) biased = Add(product, b) total = Add(biased, normal) y = LayerNormalization(total, scale, shift)",
)


@pytest.mark.parametrize("case", PATTERN_POST_NORM_BLOCK_20.scenario(x=(2, 3, 4), table=(2, 4), scale=tensor((4,), range=(0.5, 2)), shift=(4,), w=tensor((4, 4), range=(-1, 1)), b=(4,), stored_ids=[[0, 1, 1]], target=[2, 3], constant=["table", "scale", "shift", "w", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Expand": ("reshaping.expand", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot"), "MatMul": ("linalg.matmul", "dot")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_post_norm_block_20(backend, case):
    backend.check(case)
