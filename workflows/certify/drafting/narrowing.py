"""Choosing the widest simple clause for one operator version that leaves out every case that did not pass."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from opconform.cases.schemas import Schema
from opconform.claims.file import DEFAULT
from opconform.workflows.certify.drafting.limits import (
    OF_OPSETS,
    Limit,
    Marked,
    Observed,
    baseless_limits,
    limits_against,
    unproven_limits,
)

_SMALLEST_SIZE = 64  # a limit on size below this only steps around a fault
# What a limit costs besides the passing cases that it leaves out, counted in such cases.
_COST_OF_KIND, _COST_OF_OTHERS = {"value": 2.0, "size": 8.0, "least_rank": 1.0, "rank": 1.0}, 0.5
_COST_IF_UNPROVEN = 10_000.0
_WIDENS = {"rank": 1, "size": 1, "from": 1, "least_rank": -1, "until": -1}  # 1 where a higher value claims more


class NarrowedVersion(NamedTuple):
    """The part of an operator version that a draft claims."""

    schema: Schema
    opsets: range
    types: dict[str, set[str]]  # of each type parameter that a passing case had
    limits: dict[str, Any]  # the clause's other keys


def narrow(
    schema: Schema, opsets: range, seen: Sequence[Observed], *, is_sparse: bool, may_guess: bool
) -> NarrowedVersion | None:
    """The part of a version that can be claimed at these opsets, if any can. The flags are those of `Evidence`."""
    opsets = range(max(schema.in_force.start, opsets.start), min(schema.in_force.stop, opsets.stop))
    seen = [each for each in seen if each.opset in opsets]
    sizes = {each.traits["size"] for each in seen if each.passed and each.traits["size"] >= _SMALLEST_SIZE}
    marked = [(each, frozenset(limits_against(each, schema, opsets, sizes))) for each in seen]
    unproven = unproven_limits(marked)
    barred = baseless_limits(marked, may_guess=may_guess) | {limit for limit in unproven if limit.kind in OF_OPSETS}
    marked = [(each, limits - barred) for each, limits in marked]
    if (chosen := _choose(marked, unproven)) is None:
        return None
    inside = [each for each, limits in marked if each.passed and limits.isdisjoint(chosen)]
    return _written(schema, opsets, chosen, inside, is_sparse=is_sparse) if inside else None


def _choose(marked: Marked, unproven: set[Limit]) -> set[Limit] | None:
    """Limits that leave out every fault, or None if there are none.

    The types that never passed go first. Then it takes, again and again, the limit that leaves out most faults for its
    cost, and at last gives up those that later ones have made needless.
    """
    passing = {limit for each, limits in marked if each.passed for limit in limits}
    chosen = {limit: None for _, limits in marked for limit in limits if limit.kind == "type" and limit not in passing}
    kept = len(chosen)
    while faults := [limits for each, limits in marked if not each.passed and limits.isdisjoint(chosen)]:
        gained, lost = Counter(limit for limits in faults for limit in limits), Counter[Limit]()
        for each, limits in marked:
            if each.passed and limits.isdisjoint(chosen):
                lost.update(dict.fromkeys(limits & gained.keys(), each.cases))
        if not gained:
            return None
        costs = {k: _COST_IF_UNPROVEN if k in unproven else _COST_OF_KIND.get(k.kind, _COST_OF_OTHERS) for k in gained}
        chosen[max(gained, key=lambda k: (gained[k] / (lost[k] + costs[k]), _width(k), repr(k)))] = None
    for limit in [*chosen][kept:]:
        others = chosen.keys() - {limit}
        if not any(limits.isdisjoint(others) for each, limits in marked if not each.passed):
            del chosen[limit]
    return set(chosen)


def _width(limit: Limit) -> int:
    """Among limits that do the same to the cases seen, this is highest for the one that claims most."""
    return int(_WIDENS[limit.kind] * limit.value) if limit.kind in _WIDENS else 0


def _written(
    schema: Schema, opsets: range, chosen: set[Limit], inside: list[Observed], *, is_sparse: bool
) -> NarrowedVersion:
    """The chosen limits in the words of a claim. `inside` are the passing cases that they keep."""

    def names(kind: str) -> set[str]:
        return {limit.name for limit in chosen if limit.kind == kind}

    def values(kind: str) -> list[int]:
        return [limit.value for limit in chosen if limit.kind == kind]

    types: dict[str, set[str]] = {}
    for each in inside:
        for parameter, dtype in each.traits["uses"][0]["types"].items():
            types.setdefault(parameter, set()).add(dtype)
    constant, runtime = names("runtime"), names("constant")  # leaving out one way of supply demands the other
    without = names("optional") | (constant & runtime)
    # A clause cannot list no type at all, so it does without the operands of a parameter that has none left.
    without |= {name for name, kind in schema.optional.items() if kind in names("type") and kind not in types}
    limits: dict[str, Any] = {
        "attributes": _attributes(schema, names("attribute"), names("value"), inside),
        "constant": [name for name in schema.input_names if name in constant - without],
        "runtime": [name for name in schema.input_names if name in runtime - without],
        "without": [name for name in schema.optional if name in without],
        "except_spellings": sorted(names("spelling")),
        "min_rank": max(values("least_rank"), default=0),
        "max_rank": min(values("rank"), default=0),
        "max_size": min(values("size"), default=0),
    }
    limits = {key: value for key, value in limits.items() if value}
    for flag in ("symbolic", "empty"):  # a sparse run may not claim what it did not show
        if Limit(flag) in chosen or (is_sparse and not any(each.traits.get(flag) for each in inside)):
            limits[flag] = False
    first = max([opsets.start, *(opset + 1 for opset in values("until"))])
    return NarrowedVersion(schema, range(first, min([opsets.stop, *values("from")])), types, limits)


def _attributes(schema: Schema, at_default: set[str], listed: set[str], inside: list[Observed]) -> str | dict[str, Any]:
    """A clause's `attributes`. Those that are `listed` keep the values that passed."""
    limited: dict[str, Any] = dict.fromkeys(at_default, DEFAULT)
    for name in listed - at_default:
        values = {each.traits["uses"][0].get("attributes", {}).get(name) for each in inside}
        given = sorted(value for value in values if value is not None)
        limited[name] = ([DEFAULT, *given] if None in values else given) if given else DEFAULT
    optional = schema.attributes.keys() - schema.required
    return DEFAULT if limited and limited == dict.fromkeys(optional, DEFAULT) else dict(sorted(limited.items()))
