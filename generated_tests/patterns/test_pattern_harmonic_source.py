"""pattern.harmonic_source

Generated from specs/patterns/harmonic_source.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_HARMONIC_SOURCE_20 = Operator(
    "harmonic_source",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "full_turn": "T", "factor": "T", "scales": "T", "amplitude": "T", "w": "T", "b": "T", "one": "int32", "second": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="by_step = Transpose<perm = [0, 2, 1]>(x) turns = CumSum(by_step, one) angles = Mul(turns, full_turn) by_harmonic = Transpose<perm = [0, 2, 1]>(angles) sped = Mul(by_harmonic, factor) stretched = Resize<mode = \"linear\">(sped, , scales) phases = Transpose<perm = [0, 2, 1]>(stretched) waves = Sin(phases) quiet = Mul(waves, amplitude) mixed = MatMul(quiet, w) shifted = Add(mixed, b) merged = Tanh(shifted) back = Transpose<perm = [0, 2, 1]>(merged) y = Squeeze(back, second)",
)


@pytest.mark.parametrize("case", PATTERN_HARMONIC_SOURCE_20.scenario(x=tensor((1, 3, 4), range=(0, 0.1)), full_turn=6.283185307179586, factor=2, scales=[1, 1, 2], amplitude=0.1, w=(3, 1), b=[0.5], one=1, second=[1], constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "CumSum": ("cumulative.cum_sum", "dot"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Resize": ("resize.resize", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot")), "Sin": ("transcendental.sin", "transcendental"), "Squeeze": ("reshaping.squeeze", "copy"), "Tanh": ("transcendental.tanh", "transcendental"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_harmonic_source_20(backend, case):
    backend.check(case)
