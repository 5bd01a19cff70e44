"""The language of conditions, in which `when` and `wrong` are written."""

import re

import numpy as np
import pytest

from opconform.cases.selecting import condition, vocabulary
from opconform.common import paths


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("x == x", [True, True, True]),
        ("x != nan", [True, True, False]),
        ("0 < x <= 2", [False, True, False]),
        ("not x", [True, False, False]),
        ("-x * 2 ** 2 + 9 % 5 == -4", [False, True, False]),
        ("(absent > 0 or x == 2) == 1", [False, True, False]),
        ("not absent", False),
        ("x == [1, 2]", False),
        ("words == 'b'", [False, True]),
        ("large - 2 ** 62 == 1", np.finfo(np.longdouble).nmant > 62),
        ("9 ** 9 ** 9 ** 9 > 0", True),
    ],
)
def test_a_condition_works_element_by_element(text, truth):
    values = {"x": np.float32([0, 2, np.nan]), "nan": np.nan, "words": np.array(["a", "b"], object), "large": 2**62 + 1}
    condition.check(text, ())
    assert [each.tolist() for each in condition.alternatives(text, values, {})] == [truth]


@pytest.mark.parametrize(
    "text", ["open('f')", "abs(x)(x)", "x[0]", "lambda: 0", "abs(**x)", "b'x'", "x + " * 200 + "x"]
)
def test_a_condition_is_no_python_program(text):
    with pytest.raises(ValueError, match=r"unknown function|cannot hold|at most 600"):
        vocabulary.check_wrong(text)


def test_the_manual_has_every_word():
    page = (paths.ROOT / "docs" / "expectations.md").read_text()
    words = [*vocabulary.FUNCTIONS, *vocabulary.CASE_FUNCTIONS, *vocabulary.VALUE_NAMES]
    assert [word for word in words if not re.search(rf"`{word}[`(=]", page)] == []
