"""How a search that goes by the clock spends its time: more on new and rare rewrites, and less on what keeps failing.

A search of a given count is not steered, since its graphs may not depend on the backend.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from opconform.cases.inputs.dice import Dice
from opconform.generator.random_graphs.aim import Aim
from opconform.workflows.search.causes import Cause, Outline

Rewrite = tuple[str, ...]  # a word, and the operators that it is about
_Feature = tuple[str, str]

_VARIATIONS = 8  # of each graph that shows a new rewrite
_MOST_WAITING = 2000
_LEAST_TRIED = 6  # graphs, before anything is concluded from their failures
_LEAST_KEPT = 0.08  # of the graphs that are likely to fail


def rewrites_of(outline: Outline, left: Sequence[str] | None) -> frozenset[Rewrite]:
    """The optimiser's rewrites, inferred from the operators `left`: which it made from which, and the links it cut."""
    if left is None:
        return frozenset()
    gone, new = outline.ops.difference(left), set(left) - outline.ops
    made = (("made", old, other) for old in gone for other in new)
    return frozenset([*made, *(("cut", *link) for link in outline.links if not gone.isdisjoint(link))])


def _features(aim: Aim) -> Iterator[_Feature]:
    yield from (("opset", str(aim.opset)), ("dtype", aim.dtype), (aim.style, aim.dtype))
    for part in aim.parts:
        yield from ((part, ""), (part, aim.dtype))


class Avoidance(NamedTuple):
    """The operators, dtypes and opsets on which most graphs have not passed, each with that share."""

    shares: dict[_Feature, float]

    def is_worthwhile(self, aim: Aim) -> bool:
        worst = max(self.shares.get(feature, 0.0) for feature in _features(aim))
        return not worst or Dice(f"avoid {aim.seed}").chance(max(1 - worst**2, _LEAST_KEPT))


class _Fusions:
    """The operators that the optimiser has made, each with graphs that led to it. The rarest is tried again.

    A fusion of five nodes hardly ever fires by chance, although it has the most conditions to get wrong.
    """

    def __init__(self) -> None:
        self._aims = defaultdict[str, dict[str, Aim]](dict)  # by the new operator, and by one that it replaced
        self._effort = Counter[str]()  # the graphs that made it, and those that were meant to
        self._count = 0

    def add(self, aim: Aim, rewrites: Iterable[Rewrite]) -> None:
        made = sorted(each[1:] for each in rewrites if each[0] == "made")
        for old, new in made:
            self._aims[new][old] = aim
        self._effort.update({new for _, new in made})

    def retries(self, count: int) -> Iterator[Aim]:
        """Aims for the rarest fusions: near misses of a graph that showed one, or new graphs of the same parts."""
        for _ in range(count if self._aims else 0):
            self._count += 1
            new, dice = min(self._aims, key=self._effort.__getitem__), Dice(f"retry {self._count}")
            self._effort[new] += 1
            aim = dice.pick([*self._aims[new].values()])
            if dice.chance(0.4):
                yield aim._replace(variation=self._count)
            else:
                yield aim._replace(seed=f"{aim.seed.partition('.')[0]}.r{self._count}", variation=0)


class Steering:
    """Chooses what to try next from the graphs that have run. Its memory does not grow with their number."""

    def __init__(self) -> None:
        self._tried, self._failed = Counter[_Feature](), Counter[_Feature]()
        self._waiting = deque[Aim](maxlen=_MOST_WAITING)
        self._fusions = _Fusions()
        self.rewrites: set[Rewrite] = set()

    def add(self, aim: Aim, *, passed: bool, rewrites: frozenset[Rewrite]) -> None:
        self._tried.update(_features(aim))
        if not passed:
            self._failed.update(_features(aim))
        self._fusions.add(aim, rewrites)
        if not rewrites <= self.rewrites:
            self.rewrites |= rewrites
            first = aim.variation * _VARIATIONS + 1
            self._waiting.extend(aim._replace(variation=first + each) for each in range(_VARIATIONS) if first < 10**6)

    def avoidance(self, causes: Iterable[Cause] = ()) -> Avoidance:
        """What has mostly failed. An operator that has hung alone counts as always failing, since hangs are slow."""
        hung = (each.ops for each in causes if each.symptom.outcome == "timeout")
        hanging = {(ops[0], ""): 1.0 for ops in hung if len(ops) == 1}
        tried = self._tried
        failing = (each for each in self._failed.items() if _LEAST_TRIED <= tried[each[0]] < 2 * each[1])
        return Avoidance({feature: failed / tried[feature] for feature, failed in failing} | hanging)

    def variations(self, most: int) -> list[Aim]:
        """At most `most` aims. Up to half are near misses of a new rewrite, and the others retry rare fusions."""
        new = [self._waiting.pop() for _ in range(min((most + 1) // 2, len(self._waiting)))]
        return [*new, *self._fusions.retries(most // 2)]
