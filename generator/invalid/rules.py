"""Asking an operator's reference which of its rules a row breaks."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from types import FrameType
from typing import Any, NamedTuple

from opconform.cases.inputs.draw import draw
from opconform.cases.rows import ModelDef
from opconform.oracle import graphs
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import row_call
from opconform.references.context import Invalid, OutOfReach, watching_rules

_MOST_LINES = 200_000  # of Python that a user's reference may run for one row, since it may not expect a stride of 0


class Reaction(NamedTuple):
    """What the reference did with a row on ordinary values. Every field is empty if no such row can be made."""

    rule: str = ""  # the first that the row breaks
    is_answered: bool = False
    has_raised: bool = False  # something else than Invalid, as a reference may where it checks no rule
    checks_rules: bool = False


def reaction_to(model: ModelDef, overlooked: str = "") -> Reaction:
    """Runs the reference on a model. It skips the rule `overlooked`, and goes on to the later ones."""
    try:
        inputs = draw(model, "ordinary").arrays
    except Invalid:
        return Reaction()
    with watching_rules(overlooked) as watch, _within_line_limit() if model.operator.user else nullcontext():
        try:
            row_call(model, inputs).answer()
        except OutOfReach:
            return Reaction()
        except Invalid as broken:
            return Reaction() if _is_of_a_body(broken) else Reaction(_on_one_line(broken), checks_rules=True)
        except BadReference:
            return Reaction(has_raised=True)
    return Reaction(is_answered=True, checks_rules=watch.checks > 0)


def breaks_only(model: ModelDef, rule: str) -> bool:
    """Whether a row that breaks this rule breaks no other, as far as the reference can go on without it."""
    return reaction_to(model, overlooked=rule).rule in ("", rule)


def _on_one_line(broken: Invalid) -> str:
    """The rule's text with its line breaks removed, as specs and selectors quote it."""
    return " ".join(str(broken).split())


def _is_of_a_body(broken: Invalid) -> bool:
    """Whether the rule is that of another operator, inside a graph attribute."""
    frames = traceback.walk_tb(broken.__traceback__)
    return any(frame.f_globals.get("__package__") == graphs.__name__ for frame, _ in frames)


@contextmanager
def _within_line_limit() -> Iterator[None]:
    """Raises OutOfReach in a function that runs too long. It counts lines, so that every machine agrees."""
    left, earlier = _MOST_LINES, sys.gettrace()

    def count(_frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal left
        if (left := left - 1) < 0:
            raise OutOfReach("the reference does not end")
        return count

    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(earlier)
