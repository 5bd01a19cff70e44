"""pattern.integer_matmul_rescaled

Generated from specs/patterns/integer_matmul_rescaled.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_INTEGER_MATMUL_RESCALED_17 = Operator(
    "integer_matmul_rescaled",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"a": "uint8", "b": "T", "a_zero": "uint8", "b_zero": "T", "a_scale": "float32", "b_scale": "float32", "bias": "float32"},
    outputs={"y": ""},
    types=["T"],
    graph="product = MatMulInteger(a, b, a_zero, b_zero) wide = Cast<to = 1>(product) scale = Mul(a_scale, b_scale) scaled = Mul(wide, scale) y = Add(scaled, bias)",
)


@pytest.mark.parametrize("case", PATTERN_INTEGER_MATMUL_RESCALED_17.scenario(a=tensor((2, 3, 4), range=(0, 100)), b=tensor((4, 5), range=(-100, 100)), a_zero=9, b_zero=3, a_scale=tensor((), range=(0.01, 0.5)), b_scale=tensor((5,), range=(0.01, 0.5)), bias=(5,), constant=["b", "b_scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("int8", values=["ordinary"], smoke=True),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_integer_matmul_rescaled_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_INTEGER_MATMUL_RESCALED_17.scenario("scale_per_row", a=tensor((2, 3, 4), range=(0, 100)), b=tensor((4, 5), range=(-100, 100)), a_zero=9, b_zero=3, a_scale=tensor((3, 1), range=(0.01, 0.5)), b_scale=tensor((5,), range=(0.01, 0.5)), bias=(5,), constant=["b", "b_scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_integer_matmul_rescaled_17_scale_per_row(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_INTEGER_MATMUL_RESCALED_17.scenario("scale_of_higher_rank", a=tensor((2, 3, 4), range=(0, 100)), b=tensor((4, 5), range=(-100, 100)), a_zero=9, b_zero=3, a_scale=tensor((), range=(0.01, 0.5)), b_scale=tensor((1, 1, 1, 5), range=(0.01, 0.5)), bias=tensor((5,), range=(0, 0)), constant=["b", "b_scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_integer_matmul_rescaled_17_scale_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_INTEGER_MATMUL_RESCALED_17.scenario("scale_widens_one_column", a=tensor((2, 3, 4), range=(0, 100)), b=tensor((4, 1), range=(-100, 100)), a_zero=9, b_zero=3, a_scale=tensor((), range=(0.01, 0.5)), b_scale=tensor((5,), range=(0.01, 0.5)), bias=(5,), constant=["b", "b_scale", "bias"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_13", "conversion"), "Identity": ("reshaping.identity", "copy"), "MatMulInteger": ("quantized_matmul.matmul_integer", "exact"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pattern_integer_matmul_rescaled_17_scale_widens_one_column(backend, case):
    backend.check(case)
