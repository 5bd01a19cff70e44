"""The widest simple clause for one operator version that leaves out every case that did not pass."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from opconform.cases.uses import GIVEN
from opconform.claims.claim import Schema
from opconform.claims.file import DEFAULT
from opconform.claims.usage import Traits

_SMALLEST_LIMIT = 64  # on size. Below it, a limit only steps around a fault.
_LISTED_KINDS = ("int", "string")  # of attributes. A list of the pads that happened to pass would not be simple.
# What a limit costs besides the passing cases that it leaves out, counted in such cases.
_COMPLEXITY = {"value": 2.0, "size": 8.0, "least_rank": 1.0, "rank": 1.0}
_UNPROVEN = 10_000.0  # and a limit on supply that no pair of cases bears out
_WIDER = {"rank": 1, "size": 1, "from": 1, "least_rank": -1, "until": -1}  # as the number grows

_OF_SHAPE = ("rank", "least_rank", "size")
_OF_OPERANDS = ("attribute", "value", "optional")

Limit = tuple[Any, ...]  # a kind, and what it leaves out


class Idea(NamedTuple):
    """What a case is about, beyond its traits. No limit can name it."""

    scenario: str
    values: str
    is_blank: bool  # an absent input or output has an empty name


class Seen(NamedTuple):
    """Cases with the same traits and the same fate."""

    opset: int
    traits: Traits
    passed: bool
    cases: int
    ideas: frozenset[Idea]


_Marked = list[tuple[Seen, frozenset[Limit]]]  # each with the limits that would leave it out


@dataclass
class Narrowed:
    opsets: range
    types: dict[str, set[str]]  # of each parameter that was seen
    limits: dict[str, Any]  # the clause's other keys


def narrow(schema: Schema, opsets: range, seen: Sequence[Seen], *, sparse: bool, may_guess: bool) -> Narrowed | None:
    """`sparse` says that the run left out cases, so that what it did not show may not be claimed.

    `may_guess` is false once the guesses have been tried on the backend, and have had their chance of a proof.
    """
    seen = [each for each in seen if each.opset in opsets]
    sizes = {each.traits["size"] for each in seen if each.passed and each.traits["size"] >= _SMALLEST_LIMIT}
    marked = [(each, frozenset(_limits_against(each, schema, opsets, sizes))) for each in seen]
    unproven = _unproven(marked)
    barred = _baseless(marked, may_guess=may_guess) | {limit for limit in unproven if limit[0] in ("from", "until")}
    marked = [(each, limits - barred) for each, limits in marked]
    if (chosen := _choose(marked, unproven)) is None:
        return None
    inside = [each for each, limits in marked if each.passed and limits.isdisjoint(chosen)]
    if not inside:
        return None
    types: dict[str, set[str]] = {}
    for each in inside:
        for parameter, dtype in each.traits["uses"][0]["types"].items():
            types.setdefault(parameter, set()).add(dtype)
    first = max([opsets.start, *(opset + 1 for opset in _of("until", chosen))])
    stop = min([opsets.stop, *_of("from", chosen)])
    constant, runtime = {*_of("runtime", chosen)}, {*_of("constant", chosen)}
    without = {*_of("optional", chosen)} | (constant & runtime)
    # A clause cannot list no type at all, so it does without the operands of a parameter that has none left.
    without |= {name for name, kind in schema.optional.items() if kind in _of("type", chosen) and kind not in types}
    limits = {
        "attributes": _attributes(schema, chosen, inside),
        "constant": [name for name in schema.inputs if name in constant - without],
        "runtime": [name for name in schema.inputs if name in runtime - without],
        "without": [name for name in schema.optional if name in without],
        "min_rank": max(_of("least_rank", chosen), default=0),
        "max_rank": min(_of("rank", chosen), default=0),
        "max_size": min(_of("size", chosen), default=0),
    }
    limits = {key: value for key, value in limits.items() if value}
    for flag in ("symbolic", "empty"):
        if (flag,) in chosen or (sparse and not any(each.traits.get(flag) for each in inside)):
            limits[flag] = False
    return Narrowed(range(first, stop), types, limits)


def _limits_against(seen: Seen, schema: Schema, opsets: range, sizes: set[int]) -> Iterator[Limit]:
    """Each limit that would leave these cases out."""
    traits, use = seen.traits, seen.traits["uses"][0]
    given = use.get("attributes", {})
    yield from (("type", parameter, dtype) for parameter, dtype in use["types"].items())
    yield from ((flag,) for flag in ("symbolic", "empty") if traits.get(flag))
    yield from (("runtime", name) for name in use.get("runtime", ()) if name in schema.inputs[1:])
    yield from (("constant", name) for name in use.get("constant", ()) if name in schema.inputs)
    yield from (("optional", name) for name in use.get("optional", ()))
    yield from (("attribute", name) for name in given if name not in schema.required)
    for name, kind in schema.attributes.items():
        if kind in _LISTED_KINDS and given.get(name) != GIVEN:
            yield "value", name, given.get(name)
    yield from (("rank", rank) for rank in range(2, traits["rank"]))
    yield from (("least_rank", rank) for rank in range(traits.get("least_rank", 2) + 1, 3))
    yield from (("size", size) for size in sizes if size < traits["size"])
    yield from (("from", opset) for opset in range(opsets.start + 1, seen.opset + 1))
    yield from (("until", opset) for opset in range(seen.opset, opsets.stop - 1))


def _unproven(marked: _Marked) -> set[Limit]:
    """The limits on opsets and supply for which no case fails outside and passes inside, all else being equal.

    The suite tries most of its cases at one opset and with one supply. A claim that leaves those out has the same cases
    at the next, so such a limit would only step around the fault.
    """
    fates: dict[tuple[int, str], set[bool]] = {}
    for each, _ in marked:
        fates.setdefault((each.opset, repr(each.traits)), set()).add(each.passed)
    unproven: set[Limit] = set()
    for kinds, varies_supply in ((("from", "until"), False), (("runtime", "constant"), True)):
        twins: dict[object, tuple[list[set[Limit]], list[set[Limit]]]] = {}
        for each, limits in marked:
            own = {limit for limit in limits if limit[0] in kinds}
            unproven |= own
            # Where some values pass and others fail, the opsets that are tried on fewer values prove nothing.
            if len(fates[each.opset, repr(each.traits)]) == 1 or (varies_supply and not each.passed):
                rest = (each.opset, _but_for_supply(each.traits)) if varies_supply else repr(each.traits)
                for idea in each.ideas:
                    twins.setdefault((idea, rest), ([], []))[each.passed].append(own)
        for failed, passed in twins.values():
            unproven -= {limit for outside in failed for inside in passed for limit in outside - inside}
    return unproven


def _baseless(marked: _Marked, *, may_guess: bool) -> set[Limit]:
    """The limits on operands and shapes that nothing points to as the cause of a fault.

    A limit has a basis if all that it leaves out failed, or if a case fails outside it and its twin passes inside. One
    that leaves out only unusual cases is a fair guess too: the claim demands them moved inside, which tests the guess.
    A limit on size, or one that bars a usual operand, is only a guess until it is tried, and then needs its twin.
    """
    lost, scenarios = Counter[Limit](), dict[Limit, set[str]]()
    for each, limits in marked:
        if each.passed:
            lost.update(dict.fromkeys(limits, each.cases))
            continue
        for limit in (limit for limit in limits if limit[0] in (*_OF_SHAPE, *_OF_OPERANDS)):
            scenarios.setdefault(limit, set()).update(idea.scenario for idea in each.ideas)
    passes = sum(each.cases for each, _ in marked if each.passed)

    def is_likely(limit: Limit) -> bool:
        if limit[0] == "size":
            return not lost[limit] and (len(scenarios[limit]) > 1 or may_guess)
        if limit[0] in ("attribute", "optional") and may_guess:
            return True
        return not lost[limit] or (not _bars_a_default(limit) and 2 * lost[limit] <= passes)

    doubted = {limit for limit in scenarios if not is_likely(limit)}
    # A default that passes on other values is not the cause, even if its twin misses the values that fail.
    passing = {repr(each.traits) for each, _ in marked if each.passed}
    on_any_values = [(each, limits) for each, limits in marked if each.passed or repr(each.traits) not in passing]
    for subject in {_subject(limit) for limit in doubted}:
        doubted -= {limit for limit in _borne_out(marked, subject) if not _bars_a_default(limit)}
        doubted -= _borne_out(on_any_values, subject)
    return doubted


def _bars_a_default(limit: Limit) -> bool:
    return bool(limit[0] == "value" and limit[2] is None)


def _subject(limit: Limit) -> str:
    """The operand that a limit is about, or nothing for one on shapes."""
    return "" if limit[0] in _OF_SHAPE else str(limit[1])


def _borne_out(marked: _Marked, subject: str) -> set[Limit]:
    """The limits on one subject that part a failing case from its twin: one that passes, and is otherwise alike."""
    twins: dict[object, tuple[set[frozenset[Limit]], set[frozenset[Limit]]]] = {}
    for each, limits in marked:
        own = frozenset(k for k in limits if k[0] in (*_OF_SHAPE, *_OF_OPERANDS) and _subject(k) == subject)
        rest = frozenset(k for k in limits if k[0] not in _OF_SHAPE and k[1:2] != (subject,))
        attributes = {name: v for name, v in each.traits["uses"][0].get("attributes", {}).items() if name != subject}
        for idea in each.ideas:
            twins.setdefault((idea, rest, repr(attributes) if subject else ""), (set(), set()))[each.passed].add(own)
    return {k for failed, passed in twins.values() for outside in failed for inside in passed for k in outside - inside}


def _but_for_supply(traits: Traits) -> str:
    uses = [{key: value for key, value in use.items() if key not in ("runtime", "constant")} for use in traits["uses"]]
    return json.dumps({**traits, "uses": uses})


def _choose(marked: _Marked, unproven: set[Limit]) -> set[Limit] | None:
    """Greedily, the limit that leaves out most faults for each pass. Then, without those that became needless."""
    passing = {limit for each, limits in marked if each.passed for limit in limits}
    chosen = {limit: None for _, limits in marked for limit in limits if limit[0] == "type" and limit not in passing}
    kept = len(chosen)
    while faults := [limits for each, limits in marked if not each.passed and limits.isdisjoint(chosen)]:
        gained, lost = Counter(limit for limits in faults for limit in limits), Counter[Limit]()
        for each, limits in marked:
            if each.passed and limits.isdisjoint(chosen):
                lost.update(dict.fromkeys(limits & gained.keys(), each.cases))
        if not gained:
            return None
        costs = {k: lost[k] + (_UNPROVEN if k in unproven else _COMPLEXITY.get(k[0], 0.5)) for k in gained}
        chosen[max(gained, key=lambda k: (gained[k] / costs[k], _width(k), repr(k)))] = None
    for limit in [*chosen][kept:]:
        others = chosen.keys() - {limit}
        if not any(limits.isdisjoint(others) for each, limits in marked if not each.passed):
            del chosen[limit]
    return set(chosen)


def _width(limit: Limit) -> int:
    """Among limits that do the same to the cases seen, the one that claims most comes first."""
    return int(_WIDER[limit[0]] * limit[1]) if limit[0] in _WIDER else 0


def _of(kind: str, chosen: set[Limit]) -> list[Any]:
    return [limit[1] for limit in chosen if limit[0] == kind]


def _attributes(schema: Schema, chosen: set[Limit], inside: list[Seen]) -> str | dict[str, Any]:
    limited: dict[str, Any] = dict.fromkeys(_of("attribute", chosen), DEFAULT)
    for name in set(_of("value", chosen)) - limited.keys():
        values = {each.traits["uses"][0].get("attributes", {}).get(name) for each in inside}
        listed = [DEFAULT] * (None in values) + sorted(value for value in values if value is not None)
        limited[name] = DEFAULT if listed == [DEFAULT] else listed
    optional = schema.attributes.keys() - schema.required
    return DEFAULT if limited and limited == dict.fromkeys(optional, DEFAULT) else dict(sorted(limited.items()))
