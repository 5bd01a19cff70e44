"""pattern.dynamic_quantize_heads

Generated from specs/patterns/dynamic_quantize_heads.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DYNAMIC_QUANTIZE_HEADS_11 = Operator(
    "dynamic_quantize_heads",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"x": "float32", "b": "T", "b_zero": "T", "b_scale": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="by_token = Transpose<perm = [0, 2, 1, 3]>(x) target = Constant<value = int64[3] {0, 0, -1}>() joined = Reshape(by_token, target) a, a_scale, a_zero = DynamicQuantizeLinear(joined) product = MatMulInteger(a, b, a_zero, b_zero) wide = Cast<to = 1>(product) scale = Mul(a_scale, b_scale) y = Mul(wide, scale)",
)


@pytest.mark.parametrize("case", PATTERN_DYNAMIC_QUANTIZE_HEADS_11.scenario(x=(2, 2, 3, 2), b=tensor((4, 5), range=(-60, 60)), b_zero=[0, 3, 1, 7, 2], b_scale=tensor((5,), range=(0.01, 0.5)), constant=["b", "b_scale"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic"), "Reshape": ("reshaping.reshape", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dynamic_quantize_heads_11(backend, case):
    backend.check(case)
