"""pattern.dynamic_quantize_conv

Generated from specs/patterns/dynamic_quantize_conv.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DYNAMIC_QUANTIZE_CONV_11 = Operator(
    "dynamic_quantize_conv",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"x": "float32", "mask": "float32", "w": "T", "w_zero": "T", "w_scale": "float32", "bias": "float32", "target": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="masked = Mul(x, mask) a, a_scale, a_zero = DynamicQuantizeLinear(masked) sums = ConvInteger<pads = [1, 1]>(a, w, a_zero, w_zero) wide = Cast<to = 1>(sums) scale = Mul(a_scale, w_scale) scaled = Mul(wide, scale) column = Reshape(bias, target) y = Add(scaled, column)",
)


@pytest.mark.parametrize("case", PATTERN_DYNAMIC_QUANTIZE_CONV_11.scenario(x=(1, 2, 6), mask=[[[1, 1, 1, 1, 1, 0]]], w=tensor((3, 2, 3), range=(-60, 60)), w_zero=3, w_scale=0.02, bias=(3,), target=[1, -1, 1], constant=["w", "bias"], runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "ConvInteger": ("integer_convolution.conv_integer", "exact"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dynamic_quantize_conv_11(backend, case):
    backend.check(case)
