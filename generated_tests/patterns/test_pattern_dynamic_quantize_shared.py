"""pattern.dynamic_quantize_shared

Generated from specs/patterns/dynamic_quantize_shared.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_DYNAMIC_QUANTIZE_SHARED_11 = Operator(
    "dynamic_quantize_shared",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"x": "float32", "shift": "float32", "q_weights": "T", "k_weights": "T", "zero": "T", "q_scale": "float32", "k_scale": "float32"},
    outputs={"q": "", "k": ""},
    types=["T"],
    graph="shifted = Add(x, shift) a, a_scale, a_zero = DynamicQuantizeLinear(shifted) q_product = MatMulInteger(a, q_weights, a_zero, zero) q_wide = Cast<to = 1>(q_product) q_factor = Mul(a_scale, q_scale) q = Mul(q_wide, q_factor) k_product = MatMulInteger(a, k_weights, a_zero, zero) k_wide = Cast<to = 1>(k_product) k_factor = Mul(a_scale, k_scale) k = Mul(k_wide, k_factor)",
)


@pytest.mark.parametrize("case", PATTERN_DYNAMIC_QUANTIZE_SHARED_11.scenario(x=(2, 3, 4), shift=(4,), q_weights=tensor((4, 5), range=(-60, 60)), k_weights=tensor((4, 5), range=(-60, 60)), zero=3, q_scale=0.02, k_scale=tensor((5,), range=(0.01, 0.5)), constant=["shift", "q_weights", "k_weights", "k_scale"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "DynamicQuantizeLinear": ("quantization.dynamic_quantize", "division"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_dynamic_quantize_shared_11(backend, case):
    backend.check(case)
