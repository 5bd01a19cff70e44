"""Choosing few combinations in which every pair of values from different axes still meets, or every three."""

import itertools
from collections.abc import Callable, Iterator, Sequence

Choice = tuple[int | None, ...]  # a value's position on each axis, or None where the axis stays at its baseline
_Group = tuple[tuple[int, int], ...]  # values that have to meet, each as its axis and its position


def cover(sizes: Sequence[int], is_valid: Callable[[Choice], bool], strength: int = 2) -> Iterator[Choice]:
    """Valid choices for axes of these sizes, found greedily, in which each group of `strength` values meets.

    A group that is not valid by itself stays uncovered.
    """
    axes = range(len(sizes))
    uncovered: dict[_Group, None] = dict.fromkeys(
        tuple(zip(chosen, values, strict=True))
        for chosen in itertools.combinations(axes, strength)
        for values in itertools.product(*(range(sizes[axis]) for axis in chosen))
    )

    def groups(choice: Choice) -> Iterator[_Group]:
        chosen = [(axis, value) for axis, value in enumerate(choice) if value is not None]
        return itertools.combinations(chosen, strength)

    def gain(choice: Choice) -> int:
        return sum(group in uncovered for group in groups(choice))

    while uncovered:
        seed = next(iter(uncovered))
        choice: Choice = tuple(map(dict(seed).get, axes))
        if not is_valid(choice):
            del uncovered[seed]
            continue
        for axis in (axis for axis in axes if choice[axis] is None):
            gained = gain(choice)
            options = [(*choice[:axis], value, *choice[axis + 1 :]) for value in range(sizes[axis])]
            scored = sorted(((gain(option), option) for option in options), key=lambda each: -each[0])
            choice = next((option for score, option in scored if score > gained and is_valid(option)), choice)
        for group in groups(choice):
            uncovered.pop(group, None)
        yield choice
