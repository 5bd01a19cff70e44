"""pattern.bert_position_ids

Generated from specs/patterns/bert_position_ids.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BERT_POSITION_IDS_11 = Operator(
    "bert_position_ids",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"words": "T", "all_ids": "int64", "table": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="sizes = Shape(words) one = Constant<value = int64 {1}>() length = Gather(sizes, one) past = Constant<value = int64 {0}>() end = Add(length, past) ends = Unsqueeze<axes = [0]>(end) starts = Constant<value = int64[1] {0}>() axes = Constant<value = int64[1] {1}>() ids = Slice(all_ids, starts, ends, axes) places = Gather(table, ids) y = Add(words, places)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_POSITION_IDS_11.scenario(words=(2, 3, 4), all_ids=[[0, 1, 2, 3, 4, 5]], table=(6, 4), constant=["table"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", words=(4, 5, 6), table=(8, 6), runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", table=(5, 4), runtime=["table"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_bert_position_ids_11(backend, case):
    backend.check(case)
