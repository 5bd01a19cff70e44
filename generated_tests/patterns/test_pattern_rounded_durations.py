"""pattern.rounded_durations

Generated from specs/patterns/rounded_durations.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ROUNDED_DURATIONS_20 = Operator(
    "rounded_durations",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "bias": "T", "speed": "T", "least": "T", "last": "int64", "zero": "int64", "one": "int64", "final": "int64"},
    outputs={"totals": "", "y": ""},
    types=["T"],
    graph="logits = Add(x, bias) shares = Sigmoid(logits) sums = ReduceSum<keepdims = 0>(shares, last) paced = Div(sums, speed) rounded = Round(paced) clipped = Clip(rounded, least) whole = Cast<to = 7>(clipped) durations = Gather(whole, zero) totals = CumSum(durations, zero) count = Gather(totals, final) y = Range(zero, count, one)",
)


@pytest.mark.parametrize("case", PATTERN_ROUNDED_DURATIONS_20.scenario(x=(1, 4, 5), bias=(5,), speed=[0.7], least=1, last=[-1], zero=0, one=1, final=-1, constant=["bias"], runtime=["speed"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_19", "conversion"), "Clip": ("selection.clip", "selection"), "CumSum": ("cumulative.cum_sum", "dot"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Range": ("creation.range_", "arithmetic"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Round": ("selection.round_half_even", "selection"), "Sigmoid": ("activation.sigmoid", "transcendental")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_rounded_durations_20(backend, case):
    backend.check(case)
