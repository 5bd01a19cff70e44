"""pattern.around_BitwiseNot

Generated from specs/bitwise/BitwiseNot.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_BITWISENOT_21 = Operator(
    "around_BitwiseNot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = BitwiseNot (X) Y_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BITWISENOT_21.scenario("transposes", X_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "BitwiseNot": ("numpy.invert", "exact")}).cases(
    model("int32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bitwisenot_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_BITWISENOT_21 = Operator(
    "around_BitwiseNot",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int32", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = BitwiseNot (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_BITWISENOT_21.scenario("reshaped_inputs", X_in=(120,), X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "BitwiseNot": ("numpy.invert", "exact")}).cases(
    model("int32", values=["ordinary"]),
), ids=str)
def test_pattern_around_bitwisenot_21_reshaped_inputs(backend, case):
    backend.check(case)
