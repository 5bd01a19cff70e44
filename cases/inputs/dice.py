"""Random choices that depend on a key alone."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import TypeVar

from opconform.cases.inputs.prng import Stream

T = TypeVar("T")

_REROLLED = 0.06  # the share of the rolls that a variation changes

# Mostly small, with the widths of vector registers and their neighbours.
_SIZES = {1: 14, 2: 24, 3: 22, 4: 14, 5: 7, 6: 4, 7: 3, 8: 5, 9: 1, 16: 4, 17: 1, 32: 1}


class Dice:
    """Makes choices. Every one comes from `random()`, the one method whose numbers Python promises never to change.

    Dice with a `variation` make nearly the same choices as those without, and so give a near miss of the same graph.
    """

    def __init__(self, key: str, variation: int = 0) -> None:
        self._key, self._variation = key, variation
        self._usual = random.Random(key).random
        self._other = random.Random(f"{key} {variation}").random if variation else None

    def part(self, name: object) -> Dice:
        """Dice for one part of the work. How often they are rolled has no effect on any other part."""
        return Dice(f"{self._key}/{name}", self._variation)

    def roll(self) -> float:
        """A number from 0 up to 1."""
        usual = self._usual()
        return self._other() if self._other and self._other() < _REROLLED else usual

    def stream(self) -> Stream:
        """A new source of whole arrays."""
        return Stream(repr(self.roll()))

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number, with both ends included."""
        return low + int(self.roll() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.roll() * len(choices))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        left = self.roll() * sum(weights.values())
        for choice, weight in weights.items():
            if (left := left - weight) < 0:
                return choice
        return choice

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())

    def size(self) -> int:
        """The length of an axis."""
        return self.weighted(_SIZES)

    def shape(self, rank: int, most: int = 400) -> tuple[int, ...]:
        """A shape of at most so many elements. Sizes often repeat, so that a mix-up of two axes still fits."""
        sizes, left = list[int](), most
        for _ in range(rank):
            size = self.pick(sizes) if sizes and self.chance(0.2) else self.size()
            sizes.append(size if size <= left else min(left, self.between(1, 2)))
            left //= sizes[-1]
        return tuple(self.shuffled(sizes))

    def within(self, shape: Sequence[int]) -> tuple[int, ...]:
        """A shape that broadcasts to this one, and does not widen it."""
        kind = self.weighted({"same": 3, "scalar": 2, "ones": 1, "one axis": 4, "rows": 1.5, "some": 1.5})
        kept = list(shape) if kind == "same" else [1] * len(shape)
        if shape and kind == "one axis":
            axis = self.pick([len(shape) - 1, self.between(0, len(shape) - 1)])
            kept[axis] = shape[axis]
        if shape and kind == "rows":
            kept = [*shape[:-1], 1]
        if kind == "some":
            kept = [self.pick([1, size]) for size in shape]
        droppable = next((at for at, size in enumerate(kept) if size != 1), len(kept))
        dropped = droppable if kind == "scalar" else self.pick([0, droppable, self.between(0, droppable)])
        return tuple(kept[dropped:])

    def beside(self, shape: Sequence[int]) -> tuple[int, ...]:
        """A shape that broadcasts with this one. Now and then it adds an axis, or lengthens one."""
        if self.chance(0.8):
            return self.within(shape)
        wider = [self.between(1, 3) if size == 1 else self.pick([1, size]) for size in shape]
        return tuple(self.pick([wider, [self.between(1, 2), *wider], [1] * (len(shape) + 1)]))
