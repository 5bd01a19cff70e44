"""pattern.repeat_by_durations

Generated from specs/patterns/repeat_by_durations.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_REPEAT_BY_DURATIONS_20 = Operator(
    "repeat_by_durations",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "pitch": "T", "w": "T", "durations": "int64", "frames": "int64", "zero": "int64", "front": "int64", "last": "int64"},
    outputs={"y": "", "z": ""},
    types=["T"],
    graph="stops = CumSum(durations, zero) earlier = Slice(stops, front, last) starts = Concat<axis = 0>(front, earlier) first_frames = Unsqueeze(starts, last) end_frames = Unsqueeze(stops, last) begun = GreaterOrEqual(frames, first_frames) unfinished = Less(frames, end_frames) inside = And(begun, unfinished) alignment = Cast<to = 1>(inside) repeated = MatMul(x, alignment) y = Concat<axis = 1>(repeated, pitch) z = Conv(repeated, w)",
)


@pytest.mark.parametrize("case", PATTERN_REPEAT_BY_DURATIONS_20.scenario(x=(1, 2, 3), pitch=(1, 1, 6), w=(3, 2, 1), durations=[2, 1, 3], frames=[[0, 1, 2, 3, 4, 5]], zero=0, front=[0], last=[-1], constant=["w"], runtime=["durations"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy"), "Conv": ("nn.conv", "dot"), "CumSum": ("cumulative.cum_sum", "dot"), "GreaterOrEqual": ("numpy.greater_equal", "exact"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "MatMul": ("linalg.matmul", "dot"), "Slice": ("layout.slice_axes", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_repeat_by_durations_20(backend, case):
    backend.check(case)
