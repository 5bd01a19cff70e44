"""pattern.style_gain_and_shift

Generated from specs/patterns/style_gain_and_shift.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_STYLE_GAIN_AND_SHIFT_20 = Operator(
    "style_gain_and_shift",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"voice": "T", "w": "T", "b": "T", "x": "T", "one": "T", "zero": "int64", "three": "int64", "six": "int64", "second": "int64", "third": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="style = Slice(voice, three, six, second) both = Gemm<transB = 1>(style, w, b) column = Unsqueeze(both, third) gain = Slice(column, zero, three, second) shift = Slice(column, three, six, second) factor = Add(gain, one) scaled = Mul(factor, x) y = Add(scaled, shift)",
)


@pytest.mark.parametrize("case", PATTERN_STYLE_GAIN_AND_SHIFT_20.scenario(voice=(2, 6), w=(6, 3), b=(6,), x=(2, 3, 4), one=1, zero=[0], three=[3], six=[6], second=[1], third=[2], constant=["w", "b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Gemm": ("linalg.gemm_of_matrices", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Slice": ("layout.slice_axes", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_style_gain_and_shift_20(backend, case):
    backend.check(case)
