"""pattern.sequence_mask

Generated from specs/patterns/sequence_mask.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_SEQUENCE_MASK_15 = Operator(
    "sequence_mask",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"table": "T", "ids": "int64", "gain": "T", "last": "int64", "front": "int64", "lengths": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="rows = Gather(table, ids) scaled = Mul(rows, gain) by_channel = Transpose<perm = [0, 2, 1]>(scaled) sizes = Shape(by_channel) length = Gather(sizes, last) limit = Cast<to = 7>(length) zero = Constant<value = int64 {0}>() one = Constant<value = int64 {1}>() steps = Range(zero, limit, one) row = Unsqueeze(steps, front) second = Constant<value = int64[1] {1}>() column = Unsqueeze(lengths, second) inside = Less(row, column) wide = Unsqueeze(inside, second) mask = Cast<to = $T>(wide) y = Mul(by_channel, mask)",
)


@pytest.mark.parametrize("case", PATTERN_SEQUENCE_MASK_15.scenario(table=(6, 3), ids=tensor((2, 5), range=(0, 5)), gain=4, last=2, front=[0], lengths=[5, 2], constant=["table"], runtime=["lengths"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Mul": ("arithmetic.mul", "arithmetic"), "Range": ("creation.range_", "arithmetic"), "Shape": ("creation.shape", "copy"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float16", values=["ordinary"]),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", table=(8, 5), ids=(2, 7), runtime=["table"], symbolic="all", values=["ordinary"]),
    model("float32", ids=(2, 4), runtime=["table"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_sequence_mask_15(backend, case):
    backend.check(case)
