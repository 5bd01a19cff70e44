"""pattern.masked_conv_layers

Generated from specs/patterns/masked_conv_layers.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_MASKED_CONV_LAYERS_15 = Operator(
    "masked_conv_layers",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"x": "T", "mask": "T", "w": "T", "b": "T", "out_w": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="masked = Mul(x, mask) count = Constant<value = int64[1] {2}>() zeros = ConstantOfShape<value = int64[1] {0}>(count) one = Constant<value = int64[1] {1}>() pads = Concat<axis = 0>(zeros, one, zeros, one) fill = Constant<value = float {0.0}>() padded = Pad(masked, pads, fill) hidden = Conv(padded, w, b) active = Relu(hidden) kept = Mul(active, mask) y = Conv(kept, out_w)",
)


@pytest.mark.parametrize("case", PATTERN_MASKED_CONV_LAYERS_15.scenario(x=(1, 2, 5), mask=[[[1, 1, 1, 1, 0]]], w=(4, 2, 3), b=(4,), out_w=(2, 4, 1), constant=["w", "b", "out_w"], runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "ConstantOfShape": ("creation.constant_of_shape", "copy"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Pad": ("padding.pad", "copy"), "Relu": ("activation.relu", "selection")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_masked_conv_layers_15(backend, case):
    backend.check(case)
