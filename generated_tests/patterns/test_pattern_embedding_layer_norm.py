"""pattern.embedding_layer_norm

Generated from specs/patterns/embedding_layer_norm.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_EMBEDDING_LAYER_NORM_17 = Operator(
    "embedding_layer_norm",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"word_table": "T", "word_ids": "int64", "place_table": "T", "place_ids": "int64", "scale": "T", "bias": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="words = Gather(word_table, word_ids) places = Gather(place_table, place_ids) total = Add(words, places) y = LayerNormalization(total, scale, bias)",
)


@pytest.mark.parametrize("case", PATTERN_EMBEDDING_LAYER_NORM_17.scenario(word_table=(5, 8), word_ids=tensor((2, 3), range=(0, 4)), place_table=(3, 8), place_ids=[[0, 1, 2]], scale=(8,), bias=(8,), constant=["word_table", "place_table", "scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_embedding_layer_norm_17(backend, case):
    backend.check(case)
