"""pattern.stft_magnitude

Generated from specs/patterns/stft_magnitude.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_STFT_MAGNITUDE_20 = Operator(
    "stft_magnitude",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "window": "T", "two": "T", "second": "int64", "padding_shape": "int64", "pads": "int64", "signal_shape": "int64", "hop": "int64", "zero": "int64", "one": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="mono = Squeeze(x, second) wide = Reshape(mono, padding_shape) padded = Pad<mode = \"reflect\">(wide, pads) signal = Reshape(padded, signal_shape) spectrum = STFT(signal, hop, window) by_bin = Transpose<perm = [0, 2, 1, 3]>(spectrum) real = Gather<axis = 3>(by_bin, zero) imaginary = Gather<axis = 3>(by_bin, one) real_power = Pow(real, two) imaginary_power = Pow(imaginary, two) power = Add(real_power, imaginary_power) magnitude = Sqrt(power) y = Concat<axis = 1>(magnitude, real)",
)


@pytest.mark.parametrize("case", PATTERN_STFT_MAGNITUDE_20.scenario(x=(1, 1, 8), window=[0.125, 0.5, 1, 0.5], two=2, second=[1], padding_shape=[1, 1, -1], pads=[0, 0, 2, 0, 0, 2], signal_shape=[1, -1, 1], hop=2, zero=0, one=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy"), "Pow": ("transcendental.power", "transcendental"), "Reshape": ("reshaping.reshape", "copy"), "STFT": ("fourier.stft", "dot"), "Sqrt": ("numpy.sqrt", "division"), "Squeeze": ("reshaping.squeeze", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_stft_magnitude_20(backend, case):
    backend.check(case)
