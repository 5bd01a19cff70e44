"""pattern.around_StringConcat

Generated from specs/text/StringConcat.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_STRINGCONCAT_21 = Operator(
    "around_StringConcat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "string", "Y_in": "string"},
    outputs={"Z_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y = Transpose <perm: ints = [0, 3, 1, 2]> (Y_in) Z = StringConcat (X, Y) Z_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Z)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STRINGCONCAT_21.scenario("transposes", X_in=(2, 4, 5, 3), Y_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "StringConcat": ("strings.concat", "exact")}).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_pattern_around_stringconcat_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_STRINGCONCAT_21 = Operator(
    "around_StringConcat",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "string", "Y_in": "string", "X_sizes": "int64", "Y_sizes": "int64"},
    outputs={"Z": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = Reshape (Y_in, Y_sizes) Z = StringConcat (X, Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STRINGCONCAT_21.scenario("reshaped_inputs", X_in=(120,), Y_in=(120,), X_sizes=[2, 3, 4, 5], Y_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "StringConcat": ("strings.concat", "exact")}).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_pattern_around_stringconcat_21_reshaped_inputs(backend, case):
    backend.check(case)
