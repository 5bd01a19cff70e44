"""pattern.dynamic_quantize_matmul

Generated from specs/patterns/dynamic_quantize_matmul.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DYNAMIC_QUANTIZE_MATMUL_17 = Operator(
    "dynamic_quantize_matmul",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "float32", "b": "T", "b_zero": "T", "b_scale": "float32", "bias": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="a, a_scale, a_zero = DynamicQuantizeLinear(x) product = MatMulInteger(a, b, a_zero, b_zero) wide = Cast<to = 1>(product) scale = Mul(a_scale, b_scale) scaled = Mul(wide, scale) y = Add(scaled, bias)",
)


@pytest.mark.parametrize("case", PATTERN_DYNAMIC_QUANTIZE_MATMUL_17.scenario(x=(2, 3, 4), b=tensor((4, 5), range=(-60, 60)), b_zero=3, b_scale=tensor((5,), range=(0.01, 0.5)), bias=(5,), constant=["b", "b_scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dynamic_quantize_matmul_17(backend, case):
    backend.check(case)
