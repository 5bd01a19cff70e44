"""pattern.vocoder_upsample

Generated from specs/patterns/vocoder_upsample.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_VOCODER_UPSAMPLE_15 = Operator(
    "vocoder_upsample",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "up_w": "T", "up_b": "T", "w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="active = LeakyRelu<alpha = 0.1>(x) longer = ConvTranspose<strides = [2], pads = [1, 1]>(active, up_w, up_b) bent = LeakyRelu<alpha = 0.1>(longer) residual = Conv<dilations = [3], pads = [3, 3]>(bent, w) total = Add(residual, longer) y = LeakyRelu<alpha = 0.1>(total)",
)


@pytest.mark.parametrize("case", PATTERN_VOCODER_UPSAMPLE_15.scenario(x=(1, 3, 4), up_w=(3, 2, 4), up_b=(2,), w=(2, 2, 3), constant=["up_w", "up_b", "w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "ConvTranspose": ("transposed.conv_transpose", "dot"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu_without_body", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_vocoder_upsample_15(backend, case):
    backend.check(case)
