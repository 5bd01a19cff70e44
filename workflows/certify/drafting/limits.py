"""The limits that could leave a failing case out of a claim, and which of them the verdicts give a reason for.

A limit that merely happens to leave out the failing cases would step around the fault, and the claim would be false.
The evidence for a limit is a twin: a case that passes inside it, and is otherwise like one that fails outside it.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from opconform.cases.operators.schemas import Schema
from opconform.cases.uses import GIVEN
from opconform.claims.usage import Traits
from opconform.workflows.certify.drafting.judged import Judged, Purpose

OF_OPSETS = ("from", "until")
_OF_SUPPLY = ("runtime", "constant")  # whether an input is fed at run time or is an initializer
_OF_SHAPE = ("rank", "least_rank", "size")
_OF_OPERANDS = ("attribute", "value", "optional")
_PLAIN_VALUES = ("ordinary", "exact_sums", "random")  # the last is that of every random node
_LISTED_KINDS = ("int", "string")  # of attributes. A list of the pads that happened to pass would not be simple.


class Limit(NamedTuple):
    """One way to narrow a clause, named by what it leaves out.

    | kind              | It leaves out                                            |
    | type              | the dtype `value` of the type parameter `name`           |
    | symbolic, empty   | symbolic dimensions, or empty tensors                    |
    | spelling          | the spelling `name`                                      |
    | runtime, constant | the input `name` fed at run time, or as an initializer   |
    | optional          | the optional input or output `name`                      |
    | attribute         | every value of the attribute `name` but its default      |
    | value             | one `value` of the attribute `name`; None is its default |
    | rank, size        | ranks or sizes above `value`                             |
    | least_rank        | ranks below `value`                                      |
    | from, until       | the opsets from `value` on, or up to it                  |
    """

    kind: str
    name: str = ""
    value: Any = None

    @property
    def bars_a_default(self) -> bool:
        return self.kind == "value" and self.value is None


class Observed(NamedTuple):
    """Some cases with the same opset and traits, all of which passed or did not."""

    opset: int
    traits: Traits
    traits_text: str
    passed: bool
    cases: Sequence[Judged]
    purposes: frozenset[Purpose]


def observed(cases: Iterable[Judged]) -> list[Observed]:
    """Groups the cases that no limit can tell apart."""
    groups = defaultdict[tuple[int, str, bool], list[Judged]](list)
    for case in cases:
        groups[case.opset, case.traits_text, case.passed].append(case)
    return [
        Observed(opset, own[0].traits, text, passed, own, frozenset(case.purpose for case in own))
        for (opset, text, passed), own in groups.items()
    ]


Marked = Sequence[tuple[Observed, frozenset[Limit]]]  # each with the limits that would leave it out


def limits_against(seen: Observed, schema: Schema, opsets: range, sizes: set[int]) -> Iterator[Limit]:
    """Each limit that would leave these cases out. `sizes` are those at which a limit on size may be set."""
    traits, use = seen.traits, seen.traits["uses"][0]
    given = use.get("attributes", {})
    yield from (Limit("type", parameter, dtype) for parameter, dtype in use["types"].items())
    yield from (Limit(flag) for flag in ("symbolic", "empty") if traits.get(flag))
    if spelling := traits.get("spelling"):
        yield Limit("spelling", spelling)
    yield from (Limit("runtime", name) for name in use.get("runtime", ()) if name in schema.input_names[1:])
    yield from (Limit("constant", name) for name in use.get("constant", ()) if name in schema.input_names)
    yield from (Limit("optional", name) for name in use.get("optional", ()))
    yield from (Limit("attribute", name) for name in given if name not in schema.required)
    for name, kind in schema.attributes.items():
        if kind in _LISTED_KINDS and given.get(name) != GIVEN:
            yield Limit("value", name, given.get(name))
    yield from (Limit("rank", "", rank) for rank in range(2, traits["rank"]))
    yield from (Limit("least_rank", "", rank) for rank in range(traits.get("least_rank", 2) + 1, 3))
    yield from (Limit("size", "", size) for size in sizes if size < traits["size"])
    yield from (Limit("from", "", opset) for opset in range(opsets.start + 1, seen.opset + 1))
    yield from (Limit("until", "", opset) for opset in range(seen.opset, opsets.stop - 1))


def unproven_limits(marked: Marked) -> set[Limit]:
    """The limits on opsets and on supply that have no twin.

    The suite tries most of its cases at one opset and with one supply. A claim that leaves those out has the same cases
    at the next, so such a limit would only step around the fault.
    """
    passed_or_not = defaultdict[tuple[int, str], set[bool]](set)
    for each, _ in marked:
        passed_or_not[each.opset, each.traits_text].add(each.passed)
    by_opset, by_supply = [], []
    for each, limits in marked:
        # Where some values pass and others fail, the opsets that are tried on fewer values prove nothing.
        is_unanimous = len(passed_or_not[each.opset, each.traits_text]) == 1
        if is_unanimous:
            by_opset.append((each, _only(OF_OPSETS, limits), each.traits_text))
        if is_unanimous or not each.passed:
            by_supply.append((each, _only(_OF_SUPPLY, limits), (each.opset, _without_supply(each.traits))))
    every = _only(OF_OPSETS + _OF_SUPPLY, (limit for _, limits in marked for limit in limits))
    return {*every} - _parting_twins(by_opset) - _parting_twins(by_supply)


def faults_of_values(cases: Sequence[Judged]) -> list[Judged]:
    """The wrong answers on special values, such as NaN, of models that are right on ordinary ones.

    No limit can name values. A smaller tensor may pass, but only because it has no room for the value that fails.
    """

    def model_of(case: Judged) -> object:
        return case.opset, case.traits_text, case.purpose.scenario, case.purpose.is_blank

    def kind_of(case: Judged) -> object:
        return case.purpose, *case.types.values()

    passed_or_not = defaultdict[object, set[bool]](set)
    for case in cases:
        if case.purpose.value_set in _PLAIN_VALUES:
            passed_or_not[model_of(case)].add(case.passed)
    special = [case for case in cases if case.outcome == "fail" and case.purpose.value_set not in _PLAIN_VALUES]
    kinds = {kind_of(case) for case in special if passed_or_not[model_of(case)] == {True}}
    return [case for case in special if kind_of(case) in kinds and False not in passed_or_not[model_of(case)]]


def types_to_blame(marked: Marked) -> list[frozenset[Limit]]:
    """For each entry, the limits on its types that have a twin: the same case passes in another type.

    The suite tries most of its cases in one type. A claim without that type has them in the next, where they would
    most likely fail too.
    """

    def twins_share(each: Observed, limits: frozenset[Limit]) -> Iterator[object]:
        rest = limits - _only(("type", "size", *OF_OPSETS), limits), repr(each.traits["uses"][0].get("attributes"))
        return ((purpose, rest) for purpose in each.purposes)

    passing = defaultdict[object, set[frozenset[Limit]]](set)
    for each, limits in marked:
        for shared in twins_share(each, limits) if each.passed else ():
            passing[shared].add(_only(("type",), limits))
    found = []
    for each, limits in marked:
        twins = () if each.passed else (types for shared in twins_share(each, limits) for types in passing[shared])
        found.append(frozenset(limit for types in twins for limit in _only(("type",), limits) - types))
    return found


def baseless_limits(marked: Marked, *, may_guess: bool) -> set[Limit]:
    """The limits on operands and shapes that nothing points to as the cause of a fault.

    A limit has a basis if all that it leaves out failed, or if it has a twin. One that leaves out only unusual cases is
    a fair guess too: the claim demands them moved inside, which tests the guess. A limit on size, or one that bars a
    usual operand, is only a guess until it is tried, and then needs its twin.
    """
    lost, scenarios = Counter[Limit](), defaultdict[Limit, set[str]](set)
    for each, limits in marked:
        if each.passed:
            lost.update(dict.fromkeys(limits, len(each.cases)))
            continue
        for limit in _only(_OF_SHAPE + _OF_OPERANDS, limits):
            scenarios[limit].update(purpose.scenario for purpose in each.purposes)
    passes = sum(len(each.cases) for each, _ in marked if each.passed)

    def is_likely(limit: Limit) -> bool:
        if limit.kind == "size":
            return not lost[limit] and (len(scenarios[limit]) > 1 or may_guess)
        if limit.kind in ("attribute", "optional") and may_guess:
            return True
        return not lost[limit] or (not limit.bars_a_default and 2 * lost[limit] <= passes)

    doubted = {limit for limit in scenarios if not is_likely(limit)}
    # A default that passes on other values is not the cause, even if its twin misses the values that fail.
    passing = {each.traits_text for each, _ in marked if each.passed}
    on_any_values = [(each, limits) for each, limits in marked if each.passed or each.traits_text not in passing]
    for operand in {limit.name for limit in doubted}:
        doubted -= {limit for limit in _with_twins(marked, operand) if not limit.bars_a_default}
        doubted -= _with_twins(on_any_values, operand)
    return doubted


def _with_twins(marked: Marked, operand: str) -> set[Limit]:
    """The limits on one operand that have a twin. With no operand's name, those on shapes."""
    entries = []
    for each, limits in marked:
        own = frozenset(k for k in _only(_OF_SHAPE + _OF_OPERANDS, limits) if k.name == operand)
        rest = frozenset(k for k in limits if k.kind not in _OF_SHAPE and not (operand and k.name == operand))
        attributes = {name: v for name, v in each.traits["uses"][0].get("attributes", {}).items() if name != operand}
        entries.append((each, own, (rest, repr(attributes) if operand else "")))
    return _parting_twins(entries)


def _parting_twins(entries: Iterable[tuple[Observed, frozenset[Limit], object]]) -> set[Limit]:
    """The limits that leave out a failing case and keep its twin. An entry is: cases, limits, and what twins share."""
    failed, passed = (defaultdict[object, set[frozenset[Limit]]](set) for _ in range(2))
    for each, limits, shared in entries:
        for purpose in each.purposes:
            (passed if each.passed else failed)[purpose, shared].add(limits)
    return {k for key in failed for outside in failed[key] for inside in passed[key] for k in outside - inside}


def _only(kinds: tuple[str, ...], limits: Iterable[Limit]) -> frozenset[Limit]:
    return frozenset(limit for limit in limits if limit.kind in kinds)


def _without_supply(traits: Traits) -> str:
    uses = [{key: value for key, value in use.items() if key not in _OF_SUPPLY} for use in traits["uses"]]
    return json.dumps({**traits, "uses": uses})
