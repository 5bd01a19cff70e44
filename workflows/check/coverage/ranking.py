"""What to build next: the lacks of several models, ranked by how many of the models each would unlock."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from opconform.cases.uses import Use
from opconform.common.text import printable, table
from opconform.workflows.check.coverage.lacks import Lack
from opconform.workflows.check.outcome import ModelOutcome

_MOST_RANKED = 40


class RankedLack(NamedTuple):
    """One lack, with numbers of models."""

    lack: Lack
    unlocks: int  # that lack nothing else
    needed_by: int
    with_those_above: int  # that lack nothing but this and what is ranked above it


def ranked(models: Sequence[Collection[Lack]]) -> list[RankedLack]:
    """Each model is given as its lacks. Ties go to the lack that most need, and then to that of the nearest model."""
    unlocks = Counter(lack for lacks in models if len(lacks) == 1 for lack in lacks)
    needed_by = Counter(lack for lacks in models for lack in lacks)
    fewest = {lack: len(lacks) for lacks in sorted(models, key=len, reverse=True) for lack in lacks}
    order = sorted(needed_by, key=lambda lack: (-unlocks[lack], -needed_by[lack], fewest[lack], str(lack)))
    places = {lack: place for place, lack in enumerate(order)}
    last_needed = [max(map(places.__getitem__, lacks)) for lacks in models if lacks]
    return [
        RankedLack(lack, unlocks[lack], needed_by[lack], sum(last <= place for last in last_needed))
        for place, lack in enumerate(order)
    ]


def ranking_lines(models: Sequence[Collection[Lack]], source: str) -> list[str]:
    """A table for the terminal. `source` says whose lacks they are, as in "by the claim"."""
    blocked, rows = sum(map(bool, models)), ranked(models)
    if not rows:
        return [f"nothing to build {source}: none of the {len(models)} models lacks anything"]
    cells = [(printable(row.lack), *row[1:]) for row in rows[:_MOST_RANKED]]
    return [
        f"what to build next, {source}: {blocked} of {len(models)} models lack something",
        *(f"  {line}" for line in table([("missing", "unlocks", "needed by", "with those above"), *cells])),
        *([f"  and {len(rows) - _MOST_RANKED} more"] if len(rows) > _MOST_RANKED else []),
    ]


class _Seen(NamedTuple):
    """What one model has shown of a backend."""

    refused: list[tuple[str, list[Lack]]]  # each refused node's operator, with its features
    faults: set[Lack]
    unknown: set[str]  # the operators without a reference, if the model does not run
    is_broken: bool


class BackendLacks:
    """Tells what one backend lacks, by setting the nodes that it refuses beside those that it takes in any model."""

    def __init__(self) -> None:
        self._taken: dict[str, set[Lack]] = defaultdict(set)  # by operator, the features of the nodes that have run
        self._models: list[_Seen] = []

    def add(self, outcome: ModelOutcome, uses: Sequence[Use], opset: int) -> None:
        """`uses` are those of the outcome's nodes."""
        refused, faults, unknown = [], set(), set()
        for node, use in zip(outcome.nodes, uses, strict=True):
            features = list(_features(use, opset))
            is_unknown = node.version is None  # to the suite. It is never judged, so the whole model speaks for it
            if node.state in ("right", "wrong") or (is_unknown and outcome.whole.state in ("right", "wrong")):
                self._taken[node.op].update(features)
            if node.state == "refused":
                refused.append((node.op, features))
            elif node.state in ("wrong", "crashed"):
                faults.add(Lack("fault", node.op))
            elif is_unknown and outcome.whole.state in ("refused", "crashed"):
                unknown.add(node.op)
        self._models.append(_Seen(refused, faults, unknown, outcome.has_judged_anything and not outcome.is_green))

    def by_model(self) -> list[set[Lack]]:
        found = []
        for seen in self._models:
            lacks = seen.faults.union(*(self._explained(op, features) for op, features in seen.refused))
            lacks |= {Lack("operator", op) for op in seen.unknown if op not in self._taken}
            found.append({Lack("whole")} if seen.is_broken and not lacks else lacks)
        return found

    def _explained(self, op: str, features: list[Lack]) -> list[Lack]:
        """The features of the likeliest kind that no node which has run shares."""
        if op not in self._taken:
            return [Lack("operator", op)]
        new = [each for each in features if each not in self._taken[op]]
        return [each for each in new if each.kind == new[0].kind] or [Lack("refused", op)]


def _features(use: Use, opset: int) -> Iterator[Lack]:
    """What a refusal of a node might be for, the likeliest first."""
    op = use["op"]
    yield from (Lack("types", op, name, dtype) for name, dtype in use["types"].items())
    yield from (Lack("attributes", op, name, str(value)) for name, value in use.get("attributes", {}).items())
    yield from (Lack("without", op, name) for name in use.get("optional", ()))
    yield from (Lack("constant", op, name) for name in use.get("runtime", ()))
    yield Lack("opsets", op, value=str(opset))
