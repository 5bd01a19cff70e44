"""Finding a few selectors that select exactly some cases of an operator, and none of its others.

A set of cases is an integer with a bit for each, as in `reporting.grouping.conditions`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import reduce
from operator import and_, or_
from typing import Any, NamedTuple

from opconform.cases.ids import CaseId
from opconform.cases.inputs.value_sets import VALUE_SETS
from opconform.cases.types import GROUPS, TYPES, is_among
from opconform.reporting.grouping.features import in_order

_FEWEST_FOR_A_SELECTOR = 3  # cases. Fewer are plainer as their ids

SelectorData = dict[str, Any]  # a selector as a file has it
_Box = dict[str, set[str]]  # the values that each key admits. A type parameter's key is `types.NAME`


class Coordinates(NamedTuple):
    """What a selector can ask of a case. A field is None if the results file does not record it."""

    version: int | None
    types: Mapping[str, str]
    scenario: str | None


class Universe:
    """All the known required cases of one operator or pattern, among which selectors are found."""

    def __init__(self, op: str, cases: Mapping[str, Coordinates]) -> None:
        self._op, self._ids = op, [CaseId(each) for each in cases]
        self._places = {each: place for place, each in enumerate(cases)}
        self._everything = (1 << len(cases)) - 1
        self._keys = [_keys_of(case, cases[case]) for case in self._ids]
        self._with: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))  # by key and value
        self._with_part: dict[str, int] = defaultdict(int)  # by each part of an id
        for place, case in enumerate(self._ids):
            for key, value in self._keys[place].items():
                self._with[key][value] |= 1 << place
            for part in case.split("/"):
                self._with_part[part] |= 1 << place
        for key in [key for key in self._with if key.startswith("types.")]:  # a dtype also selects sequences of it
            held = self._with[key]
            self._with[key] = {t: sum(held[other] for other in held if is_among(other, [t])) for t in held}
        if any(each.version is None or each.scenario is None for each in cases.values()):
            self._keys = [{} for _ in cases]  # nothing tells which selectors such a case meets, so only ids are safe

    def selectors(self, ids: Collection[str]) -> list[SelectorData]:
        """Selectors for just these cases: some that add up to them, or one with exceptions if that is shorter."""
        wanted = sum(1 << self._places[each] for each in {*ids})
        others = self._everything & ~wanted
        around = self._around(wanted)
        whole = self._without_needless_keys(around, others & ~self._cases(around))
        exceptions, named = self._cases(whole) & others, {"op": [self._op]}
        if not exceptions and wanted.bit_count() >= _FEWEST_FOR_A_SELECTOR:
            return [named | self._data(whole)]
        ways = [[named | each for each in self._covering(wanted, others)]]
        if 0 < exceptions.bit_count() < wanted.bit_count():
            ways.append([named | self._data(whole) | {"unless": self._covering(exceptions, wanted)}])
        return min(ways, key=lambda way: len(repr(way)))

    def _covering(self, wanted: int, others: int) -> list[SelectorData]:
        """Selectors without `op`, which between them have all the wanted cases and none of the others."""
        found, left, by_id = [], wanted, 0
        while left:
            place = (left & -left).bit_length() - 1
            grown = (self._grown(box, left, others) for box in self._seeds(place) if not self._cases(box) & others)
            box = max(grown, key=lambda each: (self._cases(each) & left).bit_count(), default=None)
            if box is not None and (self._cases(box) & left).bit_count() >= _FEWEST_FOR_A_SELECTOR:
                found.append(self._data(box))
                left, by_id = left & ~self._cases(box), by_id & ~self._cases(box)
            else:
                left, by_id = left & ~(1 << place), by_id | 1 << place
        return merged([*found, *self._by_id(by_id, others)], "id")

    def _around(self, cases: int) -> _Box:
        """The smallest box that holds these cases, and does not ask for ids."""
        members = [self._keys[place] for place in _places_in(cases)]
        return {key: {each[key] for each in members} for key in members[0] if all(key in each for each in members)}

    def _seeds(self, place: int) -> Iterator[_Box]:
        """The narrowest boxes around a case, each with another part of its id."""
        own, parts = {key: {value} for key, value in self._keys[place].items()}, self._ids[place].split("/")[1:]
        yield own
        row = parts[1:-1] if any(key.startswith("types.") for key in own) else parts[:-1]
        for stretch in dict.fromkeys([*row, "/".join(row), "/".join([*row, parts[-1]]), "/".join(parts[-2:])]):
            if stretch:
                yield own | {"id": {stretch}}

    def _grown(self, box: _Box, wanted: int, others: int) -> _Box:
        """Drops the keys that are not needed, and admits further values that bring wanted cases and no others."""
        box = self._without_needless_keys(box, others)
        for key in list(box):
            rest = self._cases({other: values for other, values in box.items() if other != key})
            choices = self._with_part if key == "id" else self._with[key]
            for value, cases in choices.items():
                is_a_head = key == "id" and value.startswith(f"{self._op}-")
                is_safe = cases & rest & wanted and not cases & rest & others and not is_a_head
                if is_safe and cases & rest & wanted & ~self._admitted(key, box[key]):
                    box = box | {key: box[key] | {value}}
        return box

    def _without_needless_keys(self, box: _Box, others: int) -> _Box:
        for key in list(box):
            if not self._cases(wider := {other: values for other, values in box.items() if other != key}) & others:
                box = wider
        return box

    def _cases(self, box: _Box) -> int:
        return reduce(and_, (self._admitted(key, values) for key, values in box.items()), self._everything)

    def _admitted(self, key: str, values: Iterable[str]) -> int:
        return reduce(or_, (self._holding(each) if key == "id" else self._with[key][each] for each in values), 0)

    def _holding(self, stretch: str) -> int:
        """The cases whose ids have these parts in a row, after their first."""
        if stretch not in self._with["id"]:
            suspects = reduce(and_, (self._with_part[part] for part in stretch.split("/")))
            places = (place for place in _places_in(suspects) if f"/{stretch}/" in f"{self._ids[place]}/")
            self._with["id"][stretch] = sum(1 << place for place in places)
        return self._with["id"][stretch]

    def _continuing(self, case: str) -> int:
        """The cases whose ids begin with this one, as when a scenario has the name of a value set."""
        suspects = reduce(and_, (self._with_part[part] for part in case.split("/")))
        return sum(1 << place for place in _places_in(suspects) if self._ids[place].startswith(f"{case}/"))

    def _by_id(self, cases: int, others: int) -> Iterator[SelectorData]:
        """Names each case, or all its versions at once."""
        by_tail: dict[str, list[str]] = defaultdict(list)
        for case in in_order([str(self._ids[place]) for place in _places_in(cases)]):
            by_tail[case.partition("/")[2]].append(case)
        for tail, ids in by_tail.items():
            if tail and len(ids) > 1 and not self._holding(tail) & others:
                yield {"id": [f"*/{tail}"]}
                continue
            for case in ids:
                yield {"id": [case]} | ({"unless": [{"id": [f"{case}/*"]}]} if self._continuing(case) & others else {})

    def _data(self, box: _Box) -> SelectorData:
        data: SelectorData = {}
        has_one_parameter = sum(key.startswith("types.") for key in self._with) == 1
        for key, values in box.items():
            if key.startswith("types.") and has_one_parameter:
                data["dtype"] = self._type_names(key, values)
            elif key.startswith("types."):
                data.setdefault("types", {})[key.removeprefix("types.")] = self._type_names(key, values)
            elif key == "version":
                data[key] = sorted(map(int, values))
            else:
                data[key] = [f"*/{each}" if key == "id" else each for each in in_order(values)]
        return data

    def _type_names(self, key: str, types: set[str]) -> list[str]:
        """The types, with a group's name in place of its members where that selects no more."""
        names = []
        for name, group in sorted(GROUPS.items(), key=lambda each: -len(each[1])):
            reached = {each for each in self._with[key] if is_among(each, group)}
            if len(reached) > _FEWEST_FOR_A_SELECTOR and reached <= types:
                names.append(name)
                types = types - reached
        return names + in_order(types)


def _keys_of(case: CaseId, coordinates: Coordinates) -> dict[str, str]:
    keys = {"version": str(coordinates.version)}
    keys |= {f"types.{parameter}": name for parameter, name in coordinates.types.items() if name in TYPES}
    keys["scenario"] = coordinates.scenario or ""
    return keys | {"values": case.value_set} if case.value_set in VALUE_SETS else keys


def _places_in(cases: int) -> Iterator[int]:
    digits = bin(cases)[:1:-1]
    place = -1
    while (place := digits.find("1", place + 1)) >= 0:
        yield place


def merged(selectors: Iterable[SelectorData], key: str) -> list[SelectorData]:
    """Merges the selectors that differ only in their lists under this key."""
    found: dict[str, SelectorData] = {}
    for selector in selectors:
        rest = repr(selector | {key: key in selector})
        found[rest] = (
            selector | {key: found[rest][key] + selector[key]} if rest in found and key in selector else selector
        )
    return list(found.values())
