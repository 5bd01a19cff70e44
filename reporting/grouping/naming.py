"""Saying in a few words which cases a group holds: what all its cases share, and those that passed lack."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from opconform.common.text import without_end
from opconform.reporting.grouping.conditions import ABSENT, ANY, NEGATIVE, CaseTable, Term
from opconform.reporting.grouping.features import RANK, TYPE_CLASSES, Axis, in_order

_MOST_CLAUSES = 3
_MOST_VALUES = 3  # that a clause lists
_LONGEST_VALUE = 24  # characters
_LEAST_GAIN = 1.25  # the factor by which a clause has to raise the share of failing cases
_ANY_TYPE = Axis("type")  # stands for all type parameters, whose names differ between operators


class Description(NamedTuple):
    """A condition that all of a group's cases meet."""

    words: str  # empty if nothing sets them apart
    passing: int  # how many cases of the same operators meet it too, and pass


class _Clause(NamedTuple):
    """One thing that all of a group's cases share."""

    words: str
    cases: int
    weight: float = 1.0  # less for a clause that tells its reader less


def describe(table: CaseTable, failing: int, passing: int) -> Description:
    """The condition that the failing cases share. It greedily takes the clauses that leave out most passing cases."""
    clauses, chosen = list(_clauses(table, failing, passing)), list[_Clause]()

    def left_by(taken: list[_Clause]) -> int:
        return reduce(and_, (each.cases for each in taken), passing).bit_count()

    def gain(clause: _Clause) -> float:
        """The factor by which it raises the share of failing cases, given the other chosen ones. It is weighted."""
        others, count = [each for each in chosen if each is not clause], failing.bit_count()
        return float(((count + left_by(others)) / (count + left_by([*others, clause]))) ** clause.weight)

    for _ in range(_MOST_CLAUSES):
        best = max((each for each in clauses if each not in chosen), key=gain, default=None)
        if best is not None and gain(best) >= _LEAST_GAIN:
            chosen.append(best)
    for clause in list(chosen):  # a later clause may have said all that an earlier one did
        if gain(clause) < _LEAST_GAIN:
            chosen.remove(clause)
    return Description(", ".join(each.words for each in chosen), left_by(chosen))


def _clauses(table: CaseTable, failing: int, passing: int) -> Iterator[_Clause]:
    by_type: dict[str, int] = {}
    parameters = [values for axis, values in table.by_axis.items() if axis.kind == "type"]
    for name, cases in (each for values in parameters for each in values.items()):
        by_type[name] = by_type.get(name, 0) | cases
    yield from (_Clause(name, cases) for name, cases in by_type.items() if cases & failing == failing)
    for words, has in TYPE_CLASSES.items():
        if (cases := reduce(or_, (its for name, its in by_type.items() if has(name)), 0)) & failing == failing:
            yield _Clause(words, cases)
    alone = in_order([name for name, cases in by_type.items() if cases & failing and not cases & passing])
    if (
        1 < len(alone) <= 2 * _MOST_VALUES
        and (cases := reduce(or_, map(by_type.__getitem__, alone))) & failing == failing
    ):
        yield _Clause(" or ".join(alone), cases)
    for term, cases in table.terms.items():
        if cases & failing == failing:
            yield _Clause(_term_in_words(term), cases, _weight(term.axis, term.value))
    for axis, values in table.by_axis.items():
        met = in_order([value for value, cases in values.items() if cases & failing])
        cases = sum(values[value] for value in met)
        if len(met) > 1 and cases & failing == failing:
            named = _ANY_TYPE if axis.kind == "type" and len(parameters) == 1 else axis
            if words := _values_in_words(named, met, in_order(values.keys() - met)):
                yield _Clause(words, cases, 0.9 * _weight(axis, *met))


def _weight(axis: Axis, *values: str) -> float:
    """A clause's weight: lower for what most cases have, or a scenario's name, than for an attribute or a type."""
    if axis == RANK or ABSENT in values or (axis.kind == "values" and "ordinary" in values):
        return 0.25
    if axis.kind in ("scenario", "shape"):
        return 0.7 / len(values)
    return 0.7 if axis.kind == "version" else 1.0


def _term_in_words(term: Term) -> str:
    name, value = term.axis.name, term.value
    if value == ABSENT:
        return f"no {name}"
    if value == NEGATIVE:
        return f"negative {name}"
    if value == ANY or term.axis.kind == "optional":
        return f"{name} given"
    return name if term.axis.kind == "property" else _with_axis(term.axis, without_end(value, _LONGEST_VALUE))


def _values_in_words(axis: Axis, met: list[str], others: list[str]) -> str:
    """The values `met` on an axis, in words. Empty if they are too many to name."""
    if axis.kind == "version" and all(not int(met[0]) < int(other) < int(met[-1]) for other in others):
        return f"version {met[0]} to {met[-1]}"
    if len(met) <= _MOST_VALUES:
        return _with_axis(axis, " or ".join(without_end(value, _LONGEST_VALUE) for value in met))
    if axis.is_crossed and 0 < len(others) < _MOST_VALUES:
        return _with_axis(axis, f"not {' or '.join(others)}")
    return ""


def _with_axis(axis: Axis, values: str) -> str:
    forms = {
        "version": f"version {values}",
        "values": f"values {values}",
        "scenario": f"scenario {values}",
        "operand": f"{axis.name}={values}",
        "shape": f"{axis.name} of shape {values}",
    }
    return forms.get(axis.kind, f"{axis.name} {values}".strip())
