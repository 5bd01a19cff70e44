"""pattern.durations_from_flow

Generated from specs/patterns/durations_from_flow.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DURATIONS_FROM_FLOW_15 = Operator(
    "durations_from_flow",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "pace": "T", "least": "T", "back": "int64", "far": "int64", "axes": "int64"},
    outputs={"frames": "", "y": ""},
    types=["T"],
    graph="joined = Concat<axis = 1>(a, b) flipped = Slice(joined, back, far, axes, back) logs, unused = Split<axis = 1>(flipped) durations = Exp(logs) stretched = Mul(durations, pace) frames = Ceil(stretched) summed = Constant<value = int64[2] {1, 2}>() totals = ReduceSum<keepdims = 0>(frames, summed) y = Clip(totals, least)",
)


@pytest.mark.parametrize("case", PATTERN_DURATIONS_FROM_FLOW_15.scenario(a=tensor((2, 1, 5), range=(-1, 2)), b=tensor((2, 1, 5), range=(-1, 2)), pace=1.3, least=1, back=[-1], far=[-9223372036854775807], axes=[1], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Ceil": ("selection.ceil", "selection"), "Clip": ("selection.clip", "selection"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "ReduceSum": ("reduction.reduce_sum", "dot"), "Slice": ("layout.slice_axes", "copy"), "Split": ("layout.split", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_durations_from_flow_15(backend, case):
    backend.check(case)
