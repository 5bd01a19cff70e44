"""pattern.inverse_stft

Generated from specs/patterns/inverse_stft.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_INVERSE_STFT_20 = Operator(
    "inverse_stft",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "basis": "T", "zero": "int64", "two": "int64", "four": "int64", "second": "int64"},
    outputs={"y": "", "length": ""},
    types=["T"],
    graph="logs = Slice(x, zero, two, second) angles = Slice(x, two, four, second) magnitude = Exp(logs) phase = Sin(angles) cosine = Cos(phase) sine = Sin(phase) real = Mul(magnitude, cosine) imaginary = Mul(magnitude, sine) spectrum = Concat<axis = 1>(real, imaginary) added = ConvTranspose<strides = [2]>(spectrum, basis) y = Squeeze(added, second) length = Shape<start = 2>(added)",
)


@pytest.mark.parametrize("case", PATTERN_INVERSE_STFT_20.scenario(x=tensor((1, 4, 3), range=(-2, 2)), basis=(4, 1, 4), zero=[0], two=[2], four=[4], second=[1], constant=["basis"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "ConvTranspose": ("transposed.conv_transpose", "dot"), "Cos": ("transcendental.cos", "transcendental"), "Exp": ("transcendental.exponential", "transcendental"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Shape": ("creation.shape", "copy"), "Sin": ("transcendental.sin", "transcendental"), "Slice": ("layout.slice_axes", "copy"), "Squeeze": ("reshaping.squeeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["basis"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 5), runtime=["basis"], symbolic="all", values=["ordinary"]),
    model("float32", x=(1, 4, 2), runtime=["basis"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_inverse_stft_20(backend, case):
    backend.check(case)
