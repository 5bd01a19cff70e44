"""pattern.frames_from_durations

Generated from specs/patterns/frames_from_durations.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_FRAMES_FROM_DURATIONS_15 = Operator(
    "frames_from_durations",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"totals": "T", "zero": "int64", "one": "int64"},
    outputs={"lengths": "", "y": ""},
    types=["T"],
    graph="least = Constant<value = float {1.0}>() clipped = Clip(totals, least) lengths = Cast<to = 7>(clipped) longest = ReduceMax<keepdims = 0>(lengths) limit = Cast<to = 7>(longest) y = Range(zero, limit, one)",
)


@pytest.mark.parametrize("case", PATTERN_FRAMES_FROM_DURATIONS_15.scenario(totals=[4, 0, 7], zero=0, one=1, runtime=["totals"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Clip": ("selection.clip", "selection"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic"), "ReduceMax": ("reduction.reduce_max", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_frames_from_durations_15(backend, case):
    backend.check(case)
