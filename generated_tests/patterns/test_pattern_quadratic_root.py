"""pattern.quadratic_root

Generated from specs/patterns/quadratic_root.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_QUADRATIC_ROOT_15 = Operator(
    "quadratic_root",
    15,
    family="patterns",
    opsets=(15, 15),
    accuracy="composed",
    inputs={"coefficients": "T", "a": "T", "c": "T", "left": "T", "two": "T", "four": "T", "zero": "int64", "target": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="b = Gather<axis = 1>(coefficients, zero) squared = Pow(b, two) product = Mul(a, c) fourfold = Mul(product, four) discriminant = Sub(squared, fourfold) root = Sqrt(discriminant) negated = Neg(b) denominator = Sub(negated, root) doubled = Mul(c, two) share = Div(doubled, denominator) total = Add(share, left) y = Reshape(total, target)",
)


@pytest.mark.parametrize("case", PATTERN_QUADRATIC_ROOT_15.scenario(coefficients=tensor((6, 1), range=(1, 3)), a=tensor((6,), range=(0.5, 2)), c=tensor((6,), range=(-2, -0.5)), left=(6,), two=2, four=4, zero=0, target=[2, 3], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic"), "Neg": ("arithmetic.neg", "exact"), "Pow": ("transcendental.power", "transcendental"), "Reshape": ("reshaping.reshape", "copy"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_quadratic_root_15(backend, case):
    backend.check(case)
