"""pattern.around_And

Generated from specs/logical/And.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_AND_21 = Operator(
    "around_And",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "bool", "B_in": "bool"},
    outputs={"C_1": ""},
    types=["T"],
    graph="A = Transpose <perm: ints = [0, 3, 1, 2]> (A_in) B = Transpose <perm: ints = [0, 3, 1, 2]> (B_in) C = And (A, B) C_1 = Transpose <perm: ints = [0, 2, 3, 1]> (C)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AND_21.scenario("transposes", A_in=(2, 4, 5, 3), B_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "And": ("numpy.logical_and", "exact")}).cases(
    model("bool", values=["ordinary"]),
), ids=str)
def test_pattern_around_and_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_AND_21 = Operator(
    "around_And",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"A_in": "bool", "B_in": "bool", "A_sizes": "int64", "B_sizes": "int64"},
    outputs={"C": ""},
    types=["T"],
    graph="A = Reshape (A_in, A_sizes) B = Reshape (B_in, B_sizes) C = And (A, B)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_AND_21.scenario("reshaped_inputs", A_in=(120,), B_in=(120,), A_sizes=[2, 3, 4, 5], B_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "And": ("numpy.logical_and", "exact")}).cases(
    model("bool", values=["ordinary"]),
), ids=str)
def test_pattern_around_and_21_reshaped_inputs(backend, case):
    backend.check(case)
