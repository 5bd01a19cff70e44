"""pattern.upsampling_block

Generated from specs/patterns/upsampling_block.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_UPSAMPLING_BLOCK_20 = Operator(
    "upsampling_block",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "pitch": "T", "scales": "T", "shortcut_w": "T", "up_w": "T", "w": "T", "root_two": "T", "out_w": "T", "time": "int64"},
    outputs={"y": "", "mean": "", "z": ""},
    types=["T"],
    graph="joined = Concat<axis = 1>(x, pitch) repeated = Resize< mode = \"nearest\", coordinate_transformation_mode = \"asymmetric\", nearest_mode = \"floor\" >(joined, , scales) shortcut = Conv(repeated, shortcut_w) longer = ConvTranspose<group = 3, strides = [2], pads = [1, 1], output_padding = [1]>(joined, up_w) residual = Conv<pads = [1, 1]>(longer, w) total = Add(residual, shortcut) levelled = Div(total, root_two) y = Conv(levelled, out_w) mean = ReduceMean(levelled, time) z = Concat<axis = 1>(levelled, repeated)",
)


@pytest.mark.parametrize("case", PATTERN_UPSAMPLING_BLOCK_20.scenario(x=(1, 2, 4), pitch=(1, 1, 4), scales=[1, 1, 2], shortcut_w=(2, 3, 1), up_w=(3, 1, 3), w=(2, 3, 3), root_two=1.4142135623730951, out_w=(1, 2, 1), time=[2], constant=["shortcut_w", "up_w", "w", "out_w"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Conv": ("nn.conv", "dot"), "ConvTranspose": ("transposed.conv_transpose", "dot"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Resize": ("resize.resize", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot"))}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_upsampling_block_20(backend, case):
    backend.check(case)
