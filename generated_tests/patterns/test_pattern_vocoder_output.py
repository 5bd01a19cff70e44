"""pattern.vocoder_output

Generated from specs/patterns/vocoder_output.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_VOCODER_OUTPUT_15 = Operator(
    "vocoder_output",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"a": "T", "b": "T", "c": "T", "w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="two_blocks = Add(a, b) total = Add(two_blocks, c) three = Constant<value = float {3.0}>() mean = Div(total, three) active = LeakyRelu(mean) mono = Conv<pads = [1, 1]>(active, w) wave = Tanh(mono) axes = Constant<value = int64[1] {1}>() y = Unsqueeze(wave, axes)",
)


@pytest.mark.parametrize("case", PATTERN_VOCODER_OUTPUT_15.scenario(a=(1, 2, 7), b=(1, 2, 7), c=(1, 2, 7), w=tensor((1, 2, 3), range=(-0.5, 0.5)), constant=["w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Constant": ("creation.constant", "copy"), "Conv": ("nn.conv", "dot"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "LeakyRelu": ("activation.leaky_relu_without_body", "arithmetic"), "Tanh": ("transcendental.tanh", "transcendental"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_vocoder_output_15(backend, case):
    backend.check(case)
