"""pattern.integer_matmul_widened

Generated from specs/patterns/integer_matmul_widened.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_INTEGER_MATMUL_WIDENED_17 = Operator(
    "integer_matmul_widened",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "uint8", "b": "int8", "a_zero": "uint8", "a_scale": "float32", "b_scale": "float32"},
    outputs={"y": ""},
    graph="product = MatMulInteger(a, b, a_zero) wide = Cast<to = 1>(product) scale = Mul(a_scale, b_scale) y = Mul(wide, scale)",
)


@pytest.mark.parametrize("case", PATTERN_INTEGER_MATMUL_WIDENED_17.scenario(a=tensor((1, 1, 1), range=(0, 100)), b=tensor((1, 1), range=(1, 100)), a_zero=9, a_scale=tensor((), range=(0.01, 0.5)), b_scale=tensor((2,), range=(0.01, 0.5)), constant=["b"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model(values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_integer_matmul_widened_17(backend, case):
    backend.check(case)
