"""pattern.expanded_attention_mask

Generated from specs/patterns/expanded_attention_mask.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_EXPANDED_ATTENTION_MASK_20 = Operator(
    "expanded_attention_mask",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"scores": "T", "mask": "int64", "one": "T", "low": "T", "axes": "int64", "target": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="wide = Unsqueeze(mask, axes) square = Expand(wide, target) kept = Cast<to = 1>(square) dropped = Sub(one, kept) is_dropped = Cast<to = 9>(dropped) bias = Where(is_dropped, low, dropped) masked = Add(scores, bias) y = Softmax<axis = -1>(masked)",
)


@pytest.mark.parametrize("case", PATTERN_EXPANDED_ATTENTION_MASK_20.scenario(scores=(2, 2, 3, 3), mask=[[1, 1, 1], [1, 1, 0]], one=1, low=-10000, axes=[1, 2], target=[2, 1, 3, 3], runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_19", "conversion"), "Expand": ("reshaping.expand", "copy"), "Identity": ("reshaping.identity", "copy"), "Softmax": ("softmax.softmax", "transcendental"), "Sub": ("arithmetic.sub", "arithmetic"), "Unsqueeze": ("reshaping.unsqueeze", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_expanded_attention_mask_20(backend, case):
    backend.check(case)
