"""Choosing few combinations in which every pair of values from two different axes still meets."""

import itertools
from collections.abc import Callable, Iterator, Sequence

Choice = tuple[int | None, ...]  # a value's position on each axis, or None where the axis stays at its baseline


def cover_pairs(sizes: Sequence[int], is_valid: Callable[[Choice], bool]) -> Iterator[Choice]:
    """Valid choices for axes of these sizes, found greedily. A pair that is not valid by itself stays uncovered."""
    axes = range(len(sizes))
    uncovered = dict.fromkeys(
        (a, i, b, j) for a, b in itertools.combinations(axes, 2) for i in range(sizes[a]) for j in range(sizes[b])
    )

    def pairs(choice: Choice) -> list[tuple[int, int, int, int]]:
        chosen = [(axis, value) for axis, value in enumerate(choice) if value is not None]
        return [(*first, *second) for first, second in itertools.combinations(chosen, 2)]

    while uncovered:
        seed = a, i, b, j = next(iter(uncovered))
        choice: Choice = tuple(i if axis == a else j if axis == b else None for axis in axes)
        if not is_valid(choice):
            del uncovered[seed]
            continue
        for axis in (axis for axis in axes if choice[axis] is None):
            gained = sum(pair in uncovered for pair in pairs(choice))
            options = [(*choice[:axis], value, *choice[axis + 1 :]) for value in range(sizes[axis])]
            scored = sorted(((sum(pair in uncovered for pair in pairs(o)), o) for o in options), key=lambda s: -s[0])
            choice = next((option for score, option in scored if score > gained and is_valid(option)), choice)
        for pair in pairs(choice):
            uncovered.pop(pair, None)
        yield choice
