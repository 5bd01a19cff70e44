"""pattern.atan2_by_quadrant

Generated from specs/patterns/atan2_by_quadrant.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_ATAN2_BY_QUADRANT_20 = Operator(
    "atan2_by_quadrant",
    20,
    family="patterns",
    opsets=(20, 20),
    accuracy="composed",
    inputs={"x": "T", "magnitude": "T", "zero": "T", "pi": "T", "real_at": "int64", "imaginary_at": "int64"},
    outputs={"y": ""},
    types=["T"],
    graph="real = Gather<axis = -1>(x, real_at) imaginary = Gather<axis = -1>(x, imaginary_at) slope = Div(imaginary, real) angle = Atan(slope) is_upper = Greater(imaginary, zero) raised = Add(angle, pi) lowered = Sub(angle, pi) turned = Where(is_upper, raised, lowered) is_left = Less(real, zero) phase = Where(is_left, turned, angle) y = Concat<axis = 0>(magnitude, phase)",
)


@pytest.mark.parametrize("case", PATTERN_ATAN2_BY_QUADRANT_20.scenario(x=(3, 5, 2), magnitude=(3, 5), zero=0, pi=3.141592653589793, real_at=0, imaginary_at=1, calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Atan": ("transcendental.atan", "transcendental"), "Concat": ("layout.concat", "copy"), "Div": ("arithmetic.div", "division"), "Gather": ("indexing.gather", "copy"), "Greater": ("numpy.greater", "exact"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Sub": ("arithmetic.sub", "arithmetic"), "Where": ("numpy.where", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_atan2_by_quadrant_20(backend, case):
    backend.check(case)
