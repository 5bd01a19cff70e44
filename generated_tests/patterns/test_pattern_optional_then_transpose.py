"""pattern.optional_then_transpose

Generated from specs/patterns/optional_then_transpose.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_OPTIONAL_THEN_TRANSPOSE_18 = Operator(
    "optional_then_transpose",
    18,
    family="patterns",
    opsets=(18, 18),
    accuracy="composed",
    inputs={"x": "optional(float32)"},
    outputs={"y": ""},
    attributes={"perm": "ints"},
    graph="element = OptionalGetElement(x) y = Transpose<perm = $perm>(element)",
)


@pytest.mark.parametrize("case", PATTERN_OPTIONAL_THEN_TRANSPOSE_18.scenario(x=(2, 3), calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Identity": ("reshaping.identity", "copy"), "OptionalGetElement": ("optional.get_element", "copy"), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model(values=["ordinary"], smoke=True),
    model(perm=[1, 0], values=["ordinary"]),
), ids=str)
def test_pattern_optional_then_transpose_18(backend, case):
    backend.check(case)
