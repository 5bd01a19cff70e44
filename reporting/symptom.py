"""What it means for two verdicts to show the same symptom. `check`, `search` and the reproducer all ask here."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

from opconform.harness.verdicts.schema import VerdictRecord
from opconform.reporting.cells import axes_of
from opconform.reporting.messages import main_line

_NUMBER = re.compile(r"(?<![A-Za-z_\d])-?(0x[0-9a-f]+|\d+(\.\d*)?(e[-+]?\d+)?)")
_WRAPPED_NUMBER = re.compile(r"(\w+\.)?int64\(#\)")  # as TVM and numpy print a dimension: `T.int64(3)`
_LIST_OF_NUMBERS = re.compile(r"[\[({][#, ]*[\])}]")
_TYPE = re.compile(r"(b?float|u?int|complex)\d\w*|\b(float|int|double|bool)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]+")


class Symptom(NamedTuple):
    """How a case went wrong, without what changes from one case of a fault to the next.

    Verdicts with equal symptoms probably have one cause. The reproducer asks for more than that, and never for less.
    """

    outcome: str
    stage: str
    signal: str
    blame: str
    wrong: str
    """For a wrong answer, what was wrong with it, such as its shape. Empty in results that do not record this."""
    words: str
    """The words of the message's main line, but for types and the case's operator. Empty if `wrong` says it all."""

    @classmethod
    def of(cls, record: VerdictRecord) -> Self:
        """The symptom that a verdict's record shows."""
        wrong = record.get("wrong", "")
        words = "" if wrong else _general_words(record.get("message", ""), axes_of(record).op)
        return cls(record["outcome"], record["stage"], record.get("signal", ""), record.get("blame", ""), wrong, words)


def without_numbers(message: str) -> str:
    """The message with `#` for each number or address, and `[#]` for a shape of any rank. `float32` stays as it is."""
    text = _WRAPPED_NUMBER.sub("#", _NUMBER.sub("#", message))
    return " ".join(_LIST_OF_NUMBERS.sub("[#]", text).split())


@lru_cache(maxsize=4096)  # a refusal's message comes thousands of times, and this saves about a tenth of a report
def _general_words(message: str, op: str) -> str:
    line = without_numbers(main_line(message))
    return " ".join(_WORD.findall(_TYPE.sub(" ", re.sub(rf"\b{re.escape(op)}\b", "", line))))
