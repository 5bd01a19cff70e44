"""pattern.around_StringSplit

Generated from specs/text/StringSplit.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_STRINGSPLIT_21 = Operator(
    "around_StringSplit",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "string"},
    outputs={"Y": "", "Z_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [0, 3, 1, 2]> (X_in) Y, Z = StringSplit <delimiter: string = \"a\"> (X) Z_1 = Transpose <perm: ints = [0, 2, 3, 1]> (Z)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STRINGSPLIT_21.scenario("transposes", X_in=(2, 4, 5, 3), calls={"Transpose": ("reshaping.transpose", "copy"), "StringSplit": ("strings.split", "exact")}).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_pattern_around_stringsplit_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_STRINGSPLIT_21 = Operator(
    "around_StringSplit",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "string", "X_sizes": "int64"},
    outputs={"Y": "", "Z": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y, Z = StringSplit <delimiter: string = \"a\"> (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STRINGSPLIT_21.scenario("reshaped_inputs", X_in=(120,), X_sizes=[2, 3, 4, 5], calls={"Reshape": ("reshaping.reshape", "copy"), "StringSplit": ("strings.split", "exact")}).cases(
    model("string", values=["ordinary"]),
), ids=str)
def test_pattern_around_stringsplit_21_reshaped_inputs(backend, case):
    backend.check(case)
