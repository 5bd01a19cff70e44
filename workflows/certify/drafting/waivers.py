"""Describing some faults by a few narrow waivers.

A limit can name only what a model asks for. A waiver can also name what a case is about: its scenario and its values.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opconform.workflows.certify.drafting.judged import Feature, Judged

MOST_SELECTED = 2 / 3  # of the cases of a type. A waiver that selects more says little of where the fault is.
_MOST_TRIED = 12  # faults whose selectors are weighed at a time
_MOST_KEYS = 3  # of a selector, beside `op`
# What a selector costs besides the passing cases that it selects, counted in such cases. One that fits too closely
# would miss the same fault in a certificate's fresh cases.
_COST_OF_A_SELECTOR = 8.0
_COST_OF_KEYS, _COST_OF_OTHER_KEYS = {"version": 5.0}, 1.0  # the suite tries many things at only one version
_ORDER = ("version", "types", "scenario", "values", "attributes")  # in which keys are written. The others follow.


class DraftWaiver(NamedTuple):
    """One selector of an operator's cases, with the plainest fault that it selects."""

    keys: Mapping[tuple[str, str], frozenset[Feature]]  # by key and name. A case needs one feature of each.
    example: Judged

    def selects(self, case: Judged) -> bool:
        """Whether the waiver selects the case. It never selects one that did not run."""
        return case.outcome != "not_run" and all(not each.isdisjoint(case.features) for each in self.keys.values())

    def where(self, op: str) -> dict[str, Any]:
        """The selector, as a claim writes it."""
        where: dict[str, Any] = {"op": op}
        for key, name in sorted(self.keys, key=lambda each: ((*_ORDER, each[0]).index(each[0]), each)):
            values = sorted(feature.value for feature in self.keys[key, name])
            holder = where.setdefault(key, {}) if name else where
            holder[name or key] = values[0] if len(values) == 1 else values
        return where

    def written(self, op: str) -> dict[str, Any]:
        """The waiver, as a claim writes it. Its reason is the symptom, for the vendor to replace with the cause."""
        return {"where": self.where(op), "reason": f"Not yet explained. {self.example.id}: {self.example.words}"}


def waivers_for(faults: Sequence[Judged], passes: Sequence[Judged]) -> list[DraftWaiver]:
    """Waivers that select all these faults of one operator, and few of its passes.

    It greedily takes the selector that finds most of the remaining faults for its cost. One that selects most
    passes of some type is taken only if there is no other.
    """
    faults = sorted(faults, key=lambda case: (case.is_drawn, len(case.id), case.id))
    failing, passing = _masks(faults), _masks(passes)
    left, every_pass, found = 2 ** len(faults) - 1, 2 ** len(passes) - 1, list[DraftWaiver]()

    def finds(features: tuple[Feature, ...]) -> int:
        return _with_all(features, failing, left)

    def worth(features: tuple[Feature, ...]) -> tuple[bool, float]:
        lost = _with_all(features, passing, every_pass)
        of_types = [passing[each] for each in features if each.key == "types"] or [every_pass]
        is_narrow = all(lost.bit_count() <= MOST_SELECTED * each.bit_count() for each in of_types)
        cost = _COST_OF_A_SELECTOR + sum(_COST_OF_KEYS.get(each.key, _COST_OF_OTHER_KEYS) for each in features)
        return is_narrow, finds(features).bit_count() / (lost.bit_count() + cost)

    while left:
        plainest = itertools.islice((case for at, case in enumerate(faults) if left >> at & 1), _MOST_TRIED)
        best = max(dict.fromkeys(each for case in plainest for each in _selectors_of(case)), key=worth)
        example = next(case for case in faults if case.features.issuperset(best))
        left &= ~finds(best)
        _add(found, DraftWaiver({(each.key, each.name): frozenset([each]) for each in best}, example))
    return found


def _masks(cases: Sequence[Judged]) -> Mapping[Feature, int]:
    """For each feature, a number whose bits say which of the cases have it."""
    masks = defaultdict[Feature, int](int)
    for position, case in enumerate(cases):
        for feature in case.features:
            masks[feature] |= 1 << position
    return masks


def _with_all(features: tuple[Feature, ...], masks: Mapping[Feature, int], cases: int) -> int:
    """The bits of those cases that have every one of the features."""
    for feature in features:
        cases &= masks[feature]
    return cases


def _selectors_of(case: Judged) -> Iterator[tuple[Feature, ...]]:
    """Each combination of a few of the case's features. No key comes twice, since two values would mean either."""
    for count in range(_MOST_KEYS + 1):
        for features in itertools.combinations(sorted(case.features, key=repr), count):
            if len({(each.key, each.name) for each in features}) == count:
                yield features


def _add(waivers: list[DraftWaiver], new: DraftWaiver) -> None:
    """Appends a waiver, or else joins it to one from which it differs in the values of just one key."""
    for position, old in enumerate(waivers):
        if old.keys.keys() == new.keys.keys() and sum(old.keys[key] != new.keys[key] for key in old.keys) == 1:
            waivers[position] = old._replace(keys={key: old.keys[key] | new.keys[key] for key in old.keys})
            return
    waivers.append(new)
