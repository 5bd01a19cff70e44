"""pattern.quantized_embedding

Generated from specs/patterns/quantized_embedding.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QUANTIZED_EMBEDDING_11 = Operator(
    "quantized_embedding",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"word_table": "T", "word_ids": "int64", "word_scale": "float32", "word_zero": "T", "kind_table": "T", "kind_ids": "int64", "kind_scale": "float32", "kind_zero": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="word_rows = Gather(word_table, word_ids) words = DequantizeLinear(word_rows, word_scale, word_zero) kind_rows = Gather(kind_table, kind_ids) kinds = DequantizeLinear(kind_rows, kind_scale, kind_zero) y = Add(words, kinds)",
)


@pytest.mark.parametrize("case", PATTERN_QUANTIZED_EMBEDDING_11.scenario(word_table=tensor((7, 4), range=(-128, 255)), word_ids=tensor((2, 3), range=(0, 6)), word_scale=0.03, word_zero=117, kind_table=tensor((2, 4), range=(-128, 255)), kind_ids=tensor((2, 3), range=(0, 1)), kind_scale=0.007, kind_zero=9, constant=["word_table", "kind_table"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "DequantizeLinear": ("quantization.dequantize", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_quantized_embedding_11(backend, case):
    backend.check(case)
