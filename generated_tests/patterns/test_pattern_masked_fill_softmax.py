"""pattern.masked_fill_softmax

Generated from specs/patterns/masked_fill_softmax.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_MASKED_FILL_SOFTMAX_15 = Operator(
    "masked_fill_softmax",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"scores": "T", "local": "T", "mask": "T", "third": "int64", "last": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="rows = Unsqueeze(mask, third) columns = Unsqueeze(mask, last) both = Mul(rows, columns) zero = Constant<value = float {0.0}>() is_padding = Equal(both, zero) condition = Cast<to = 9>(is_padding) total = Add(scores, local) low = Constant<value = float {-10000.0}>() filled = Where(condition, low, total) y = Softmax<axis = 3>(filled)",
)


@pytest.mark.parametrize("case", PATTERN_MASKED_FILL_SOFTMAX_15.scenario(scores=(2, 2, 3, 3), local=(2, 2, 3, 3), mask=[[[1, 1, 1]], [[1, 1, 0]]], third=[2], last=[-1], runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Equal": ("numpy.equal", "exact"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Softmax": ("softmax.softmax", "transcendental"), "Unsqueeze": ("reshaping.unsqueeze", "copy"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_masked_fill_softmax_15(backend, case):
    backend.check(case)
