"""Finding the numbers that rounding may have made equal, which a test of equality depends on."""

from collections.abc import Iterator, Sequence

import numpy as np

from opconform.references.numbers import Array


def made_equal(x: Array, reach: Array, others: Sequence[Array]) -> Iterator[Array]:
    """`x` with each element moved onto the next of the other numbers above it, and then below it, within its reach."""
    numbers = np.unique(np.concatenate([np.array([-np.inf, np.inf]), *(each[np.isfinite(each)] for each in others)]))
    for positions in (np.searchsorted(numbers, x, "right"), np.searchsorted(numbers, x, "left") - 1):
        nearest = numbers[np.clip(positions, 0, len(numbers) - 1)]
        if (is_reached := np.abs(nearest - x) <= reach).any():
            yield np.where(is_reached, nearest, x)
