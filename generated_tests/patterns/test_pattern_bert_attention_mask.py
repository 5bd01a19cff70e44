"""pattern.bert_attention_mask

Generated from specs/patterns/bert_attention_mask.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_BERT_ATTENTION_MASK_11 = Operator(
    "bert_attention_mask",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"scores": "T", "mask": "int64"},
    outputs={"y": ""},
    types=["T"],
    attributes={"low": "float"},
    graph="rows = Unsqueeze<axes = [1]>(mask) wide = Unsqueeze<axes = [2]>(rows) kept = Cast<to = 1>(wide) one = Constant<value = float {1.0}>() dropped = Sub(one, kept) penalty = Constant<value = float {$low}>() bias = Mul(dropped, penalty) root = Constant<value = float {5.656854}>() scaled = Div(scores, root) masked = Add(scaled, bias) y = Softmax<axis = 3>(masked)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_ATTENTION_MASK_11.scenario(scores=(2, 2, 4, 4), mask=[[1, 1, 1, 0], [1, 1, 0, 0]], low=-10000.0, runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_bert_attention_mask_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BERT_ATTENTION_MASK_11.scenario("mild_penalty", scores=(2, 2, 4, 4), mask=[[1, 1, 1, 0], [1, 1, 0, 0]], low=-8.0, runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_bert_attention_mask_11_mild_penalty(backend, case):
    backend.check(case)
