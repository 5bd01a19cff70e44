"""pattern.affine_coupling

Generated from specs/patterns/affine_coupling.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AFFINE_COUPLING_15 = Operator(
    "affine_coupling",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "w": "T", "mask": "T", "log_scale": "T", "back": "int64", "far": "int64", "axes": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="flipped = Slice(x, back, far, axes, back) halves = Constant<value = int64[2] {2, 2}>() kept, moved = Split<axis = 1>(flipped, halves) statistics = Conv(kept, w) shift = Mul(statistics, mask) centred = Sub(moved, shift) negated = Neg(log_scale) factor = Exp(negated) restored = Mul(centred, factor) joined = Concat<axis = 1>(kept, restored) masked = Mul(joined, mask) y = Slice(masked, back, far, axes, back)",
)


@pytest.mark.parametrize("case", PATTERN_AFFINE_COUPLING_15.scenario(x=(1, 4, 5), w=(2, 2, 1), mask=[[[1, 1, 1, 1, 0]]], log_scale=tensor((2, 1), range=(-1, 1)), back=[-1], far=[-9223372036854775807], axes=[1], constant=["w", "log_scale"], runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Conv": ("nn.conv", "dot"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact"), "Slice": ("layout.slice_axes", "copy"), "Split": ("layout.split", "copy"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_affine_coupling_15(backend, case):
    backend.check(case)
