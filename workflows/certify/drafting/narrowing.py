"""Choosing the widest simple clause for one operator version that leaves out every case that did not pass."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from opconform.cases.operators.schemas import Schema
from opconform.claims.file import DEFAULT
from opconform.workflows.certify.drafting.judged import Judged
from opconform.workflows.certify.drafting.limits import (
    OF_OPSETS,
    Limit,
    Marked,
    baseless_limits,
    faults_of_values,
    limits_against,
    observed,
    types_to_blame,
    unproven_limits,
)

_SMALLEST_SIZE = 64  # a limit on size below this only steps around a fault
_LARGEST_SMALL = 4096  # so does one below this, if the fault needs special values
# What a limit costs besides the passing cases that it leaves out, counted in such cases.
_COST_OF_KIND, _COST_OF_OTHERS = {"value": 2.0, "size": 8.0, "least_rank": 1.0, "rank": 1.0}, 0.5
_COST_IF_UNPROVEN = 1_000_000.0
_GAIN_IF_NOT_TO_BLAME = 0.01  # what a fault counts for a limit on a type in which it merely happened to be tried
_WIDENS = {"rank": 1, "size": 1, "from": 1, "least_rank": -1, "until": -1}  # 1 where a higher value claims more


class NarrowedVersion(NamedTuple):
    """The part of an operator version that a draft claims."""

    schema: Schema
    opsets: range
    types: dict[str, set[str]]  # of each type parameter that a passing case had
    limits: dict[str, Any]  # the clause's other keys


class Narrowing(NamedTuple):
    """What a draft claims of an operator version, and the faults that keep it from claiming more."""

    schema: Schema
    claimed: NarrowedVersion | None
    inside: list[Judged]  # the cases that passed, and that it keeps
    causes: dict[Limit, list[Judged]]  # the faults that need each limit. A type that never passed is not among them
    stubborn: list[Judged]  # the faults that no limit leaves out, but one on a type that has passed elsewhere
    of_values: Sequence[Judged] = ()  # the faults that show only on special values

    @property
    def costing_types(self) -> list[Judged]:
        """The faults because of which a type that has passed is left out."""
        return [fault for limit, faults in self.causes.items() if limit.kind == "type" for fault in faults]


def narrow(schema: Schema, opsets: range, cases: Sequence[Judged], *, is_sparse: bool, may_guess: bool) -> Narrowing:
    """Chooses the part of a version that can be claimed at these opsets.

    `is_sparse` says that the run left out some of the operator's cases. `may_guess` allows limits that only a run of
    the draft can bear out. A type that never passed is left out at once, and its faults are evidence of nothing else.
    """
    opsets = range(max(schema.in_force.start, opsets.start), min(schema.in_force.stop, opsets.stop))
    cases = [case for case in cases if case.opset in opsets and case.version == schema.version]
    if not (passes := [case for case in cases if case.passed]):
        return Narrowing(schema, None, [], {}, [])
    passing = {item for case in passes for item in case.types.items()}
    hopeless = {Limit("type", *item) for case in cases for item in case.types.items() if item not in passing}
    cases = [case for case in cases if passing.issuperset(case.types.items())]
    if len(cases) == len(passes):
        return Narrowing(
            schema, _written(schema, opsets, hopeless, passes, passes, is_sparse=is_sparse), passes, {}, []
        )
    sizes = {case.traits["size"] for case in passes if case.traits["size"] >= _SMALLEST_SIZE}
    of_values = faults_of_values(cases)
    least = min(_LARGEST_SMALL, max((case.traits["size"] for case in of_values), default=0))
    sizes = {size for size in sizes if size >= least}
    marked = [(each, frozenset(limits_against(each, schema, opsets, sizes))) for each in observed(cases)]
    unproven = unproven_limits(marked)
    barred = baseless_limits(marked, may_guess=may_guess) | {limit for limit in unproven if limit.kind in OF_OPSETS}
    blamed, marked = types_to_blame(marked), [(each, limits - barred) for each, limits in marked]
    faults = [(each, limits) for each, limits in marked if not each.passed]
    stubborn = [c for each, limits in faults if all(k.kind == "type" for k in limits - unproven) for c in each.cases]
    if (chosen := _choose(marked, unproven, blamed)) is None:
        return Narrowing(schema, None, [], {}, stubborn, of_values)
    inside = [case for each, limits in marked if each.passed and limits.isdisjoint(chosen) for case in each.cases]
    causes = {
        k: [c for each, limits in faults if limits & chosen == {k} for c in each.cases]
        for k in sorted(chosen, key=repr)
    }
    claimed = _written(schema, opsets, chosen | hopeless, inside, passes, is_sparse=is_sparse) if inside else None
    return Narrowing(schema, claimed, inside, causes, stubborn, of_values)


def _choose(marked: Marked, unproven: set[Limit], blamed: Sequence[frozenset[Limit]]) -> set[Limit] | None:
    """Limits that leave out every fault, or None if there are none.

    It greedily takes the limit that leaves out most faults for its cost, and then drops any that later ones made
    needless. `blamed` is what `types_to_blame` gives. Any other type is left out only as a last resort.
    """
    chosen: dict[Limit, None] = {}
    faults = [(limits, types) for (each, limits), types in zip(marked, blamed, strict=True) if not each.passed]
    while faults := [(limits, types) for limits, types in faults if limits.isdisjoint(chosen)]:
        gained, lost = defaultdict[Limit, float](float), Counter[Limit]()
        for limits, types in faults:
            for limit in limits:
                gained[limit] += _GAIN_IF_NOT_TO_BLAME if limit.kind == "type" and limit not in types else 1
        for each, limits in marked:
            if each.passed and limits.isdisjoint(chosen):
                lost.update(dict.fromkeys(limits & gained.keys(), len(each.cases)))
        if not gained:
            return None
        costs = {k: _COST_IF_UNPROVEN if k in unproven else _COST_OF_KIND.get(k.kind, _COST_OF_OTHERS) for k in gained}
        chosen[max(gained, key=lambda k: (gained[k] / (lost[k] + costs[k]), _width(k), repr(k)))] = None
    for limit in [*chosen]:
        others = chosen.keys() - {limit}
        if not any(limits.isdisjoint(others) for each, limits in marked if not each.passed):
            del chosen[limit]
    return set(chosen)


def _width(limit: Limit) -> int:
    """Breaks ties between limits: it is highest for the one that claims most."""
    return int(_WIDENS[limit.kind] * limit.value) if limit.kind in _WIDENS else 0


def _written(
    schema: Schema, opsets: range, chosen: set[Limit], inside: list[Judged], passes: list[Judged], *, is_sparse: bool
) -> NarrowedVersion:
    """The chosen limits in the words of a claim. `inside` are those of the `passes` that they keep.

    A type stays although it has passed only outside the other limits, since the claim has its cases moved inside.
    """

    def names(kind: str) -> set[str]:
        return {limit.name for limit in chosen if limit.kind == kind}

    def values(kind: str) -> list[int]:
        return [limit.value for limit in chosen if limit.kind == kind]

    types: dict[str, set[str]] = {}
    used = {parameter for case in inside for parameter in case.types}
    for items in dict.fromkeys(tuple(case.types.items()) for case in passes):
        if chosen.isdisjoint(Limit("type", *item) for item in items):
            for parameter, dtype in (item for item in items if item[0] in used):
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


def _attributes(schema: Schema, at_default: set[str], listed: set[str], inside: list[Judged]) -> str | dict[str, Any]:
    """A clause's `attributes`. Those that are `listed` keep the values that passed."""
    limited: dict[str, Any] = dict.fromkeys(at_default, DEFAULT)
    for name in listed - at_default:
        values = {each.traits["uses"][0].get("attributes", {}).get(name) for each in inside}
        given = sorted(value for value in values if value is not None)
        limited[name] = ([DEFAULT, *given] if None in values else given) if given else DEFAULT
    optional = schema.attributes.keys() - schema.required
    return DEFAULT if limited and limited == dict.fromkeys(optional, DEFAULT) else dict(sorted(limited.items()))
