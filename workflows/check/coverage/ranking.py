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


class BackendLacks:
    """Tells what one backend lacks, by setting the nodes that it refuses beside those that it takes in any model."""

    def __init__(self) -> None:
        self._taken: dict[str, set[Lack]] = defaultdict(set)  # by operator, the features of the nodes that have run
        self._refused: list[list[tuple[str, list[Lack]]]] = []  # by model, each refused operator with its features
        self._faults: list[set[Lack]] = []

    def add(self, outcome: ModelOutcome, uses: Sequence[Use], opset: int) -> None:
        """`uses` are those of the outcome's nodes."""
        refused, faults = [], set()
        for node, use in zip(outcome.nodes, uses, strict=True):
            features = list(_features(use, opset))
            if node.state in ("right", "wrong"):
                self._taken[node.op].update(features)
            if node.state == "refused":
                refused.append((node.op, features))
            elif node.state in ("wrong", "crashed"):
                faults.add(Lack("fault", node.op))
        self._refused.append(refused)
        self._faults.append(faults if faults or refused or outcome.is_green else {Lack("whole")})

    def by_model(self) -> list[set[Lack]]:
        return [
            faults.union(*(self._explained(op, features) for op, features in refused))
            for refused, faults in zip(self._refused, self._faults, strict=True)
        ]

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
