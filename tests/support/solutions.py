"""Solutions for the tests of the oracle: that of a committed case, and one that is only an answer."""

from types import SimpleNamespace

from opconform.oracle.answer import Answer
from opconform.oracle.rows import solve_row


def solved(case):
    return solve_row(case.model_def, case.values)


def only_an_answer(**outputs):
    """As much of a Solution as the comparator reads, for outputs that come from no model."""
    return SimpleNamespace(answer=Answer.of(outputs, []), inputs={}, flushed_answer=None, checker="")
