"""pattern.around_StringNormalizer

Generated from specs/text/StringNormalizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

PATTERN_AROUND_STRINGNORMALIZER_21 = Operator(
    "around_StringNormalizer",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "string", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = StringNormalizer <is_case_sensitive: int = 1, stopwords: strings = [\"cat\", \"ab\"]> (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_STRINGNORMALIZER_21.scenario("reshaped_inputs", X_in=(29,), X_sizes=[29], calls={"Reshape": ("reshaping.reshape", "copy"), "StringNormalizer": ("strings.normalize", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_around_stringnormalizer_21_reshaped_inputs(backend, case):
    backend.check(case)
