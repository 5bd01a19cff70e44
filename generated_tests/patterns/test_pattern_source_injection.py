"""pattern.source_injection

Generated from specs/patterns/source_injection.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_SOURCE_INJECTION_20 = Operator(
    "source_injection",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "up_w": "T", "magnitude": "T", "phase": "T", "w": "T", "pads": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="longer = ConvTranspose<strides = [2], pads = [1, 1]>(x, up_w) padded = Pad<mode = \"reflect\">(longer, pads) spectrum = Concat<axis = 1>(magnitude, phase) source = Conv(spectrum, w) y = Add(padded, source)",
)


@pytest.mark.parametrize("case", PATTERN_SOURCE_INJECTION_20.scenario(x=(1, 3, 3), up_w=(3, 2, 4), magnitude=(1, 2, 7), phase=(1, 2, 7), w=(2, 4, 1), pads=[0, 0, 1, 0, 0, 0], constant=["up_w", "w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Conv": ("nn.conv", "dot"), "ConvTranspose": ("transposed.conv_transpose", "dot"), "Identity": ("reshaping.identity", "copy"), "Pad": ("padding.pad", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_source_injection_20(backend, case):
    backend.check(case)
