"""pattern.monotonic_path

Generated from specs/patterns/monotonic_path.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_MONOTONIC_PATH_15 = Operator(
    "monotonic_path",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"durations": "T", "steps": "T", "flat_shape": "int64", "second": "int64", "target": "int64", "pads": "int64", "starts": "int64", "ends": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="frames = Ceil(durations) last = Constant<value = int32 {-1}>() totals = CumSum(frames, last) flat = Reshape(totals, flat_shape) column = Unsqueeze(flat, second) reached = Less(steps, column) ones = Cast<to = 1>(reached) masks = Reshape(ones, target) padded = Pad(masks, pads) earlier = Slice(padded, starts, ends, second) path = Sub(masks, earlier) wide = Unsqueeze(path, second) y = Transpose<perm = [0, 1, 3, 2]>(wide)",
)


@pytest.mark.parametrize("case", PATTERN_MONOTONIC_PATH_15.scenario(durations=tensor((2, 1, 3), range=(0.1, 3)), steps=[[0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5]], flat_shape=[-1], second=[1], target=[2, 3, 7], pads=[0, 1, 0, 0, 0, 0], starts=[0], ends=[-1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Ceil": ("selection.ceil", "selection"), "Constant": ("creation.constant", "copy"), "CumSum": ("cumulative.cum_sum", "dot"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Pad": ("padding.pad", "copy"), "Reshape": ("reshaping.reshape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_monotonic_path_15(backend, case):
    backend.check(case)
