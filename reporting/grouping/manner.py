"""In what way an answer is wrong, as far as the few elements in a verdict's details show."""

import math
import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from opconform.backends.worker.poison import FRESH_BYTE
from opconform.harness.verdicts.schema import VerdictRecord

UNWRITTEN = "the output is never written"
_ELEMENT = re.compile(r"expected (\S+?),? (?:.* )?got (\S+)$")
_WRONG_DTYPE = re.compile(r"wrong dtype: expected (\w+), got (\w+)")
_POISON = [float(np.full(8, FRESH_BYTE, np.uint8).view(each)[0]) for each in ("f8", "f4", "i8", "i4")]
_SLIGHT = 1e-4  # as a share of the right value
_SUBNORMAL = 1.2e-38  # in float32, and so in wider types


class Swap(NamedTuple):
    """The dtype that an output should have had, and the one that it had."""

    expected: str
    got: str


def swap_in(record: VerdictRecord) -> Swap | None:
    found = record["outcome"] == "fail" and _WRONG_DTYPE.match(record.get("message", ""))
    return Swap(*found.groups()) if found else None


def manner_of(record: VerdictRecord) -> str:
    """In words, what is remarkable about the wrong elements. Empty if they are merely other numbers."""
    manners = Counter(_of_element(line) for line in record.get("details", ()))
    return manners.most_common(1)[0][0] if manners else ""


def _of_element(line: str) -> str:
    try:
        expected, got = map(float, found.groups() if (found := _ELEMENT.search(line)) else ())
    except ValueError:  # text, or a complex number
        return ""
    is_close = math.isclose(got, expected, rel_tol=_SLIGHT)
    signs = {
        UNWRITTEN: any(math.isclose(got, each, rel_tol=1e-6) for each in _POISON),
        "NaN is lost": math.isnan(expected),
        "NaN for a number": math.isnan(got),
        "an infinity is lost": math.isinf(expected),
        "an infinity for a number": math.isinf(got),
        "a zero has the wrong sign": expected == got == 0,
        "a tiny number becomes zero": got == 0 and abs(expected) < _SUBNORMAL,
        "an integer loses digits": is_close and "." not in line.rpartition(" ")[2],
        "precision is lost": is_close,
    }
    return next((words for words, shows in signs.items() if shows), "")
