"""pattern.text_convolution

Generated from specs/patterns/text_convolution.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_TEXT_CONVOLUTION_20 = Operator(
    "text_convolution",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"table": "T", "ids": "int64", "w": "T", "scale": "T", "shift": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="rows = Gather(table, ids) by_channel = Transpose<perm = [0, 2, 1]>(rows) features = Conv<pads = [1, 1]>(by_channel, w) by_step = Transpose<perm = [0, 2, 1]>(features) normal = LayerNormalization(by_step, scale, shift) back = Transpose<perm = [0, 2, 1]>(normal) active = LeakyRelu<alpha = 0.2>(back) y = Transpose<perm = [2, 0, 1]>(active)",
)


@pytest.mark.parametrize("case", PATTERN_TEXT_CONVOLUTION_20.scenario(table=(6, 2), ids=tensor((2, 3), range=(0, 5)), w=(5, 2, 3), scale=(5,), shift=(5,), constant=["table", "w", "scale", "shift"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Conv": ("nn.conv", "dot"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "LayerNormalization": ("normalization.layer_normalization", "dot"), "LeakyRelu": ("activation.leaky_relu", "arithmetic"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_text_convolution_20(backend, case):
    backend.check(case)
