"""Tests of a random sample, each with a proven bound on how often it accuses a sound generator.

All are one inequality, Hoeffding's first. Among n independent events whose chances average p, a share of q or beyond
occurs with a probability of at most exp(-n * KL(q, p)), where KL is the relative entropy of two coins. It holds for
every n, and the chances need not be equal.

The full tier has under 4,000 cases that make such tests. With the two limits below, a run on three backends therefore
raises a false alarm less than once in 80 million.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft, special

from opconform.references.context import Rejected, node, several_answers
from opconform.references.numbers import Array, DType, float_format

FALSE_ALARMS_PER_TEST = 1e-14  # the chance that one call of `demand_counts` accuses a sound generator
MOST_TESTS_PER_CASE = 100

_BANDS = 16  # events are grouped into this many bands by their chance
_MOST_SLICES = 256  # on a longer axis, the slices are not compared in pairs


def typical_uniform(shape: tuple[int, ...]) -> Array:
    """A fixed sample of the uniform distribution on (0, 1).

    It is made from a generator's raw words, which numpy keeps the same in every version.
    """
    several_answers(0 not in shape, "the output is drawn at random")
    words = np.random.PCG64(0).random_raw(math.prod(shape))
    return np.asarray(((words >> np.uint64(12)) + 0.5) * 2.0**-52).reshape(shape)


@lru_cache(maxsize=32)
def pairs(count: int) -> tuple[Array, Array]:
    """The indices i and j of every pair with i < j < `count`."""
    first, second = np.triu_indices(count, k=1)
    return first, second


def resolution(*dtypes: DType) -> float:
    """The step of the coarsest uniform numbers that a sound generator may start from. It is at least float32's."""
    return max(float_format(np.dtype(np.float32)).epsilon, *(float_format(node().held(x)).epsilon for x in dtypes))


def demand_counts(
    count: ArrayLike, total: ArrayLike, low: ArrayLike, high: ArrayLike, what: Callable[[int], str], *, classes: int = 1
) -> None:
    """Rejects counts that are too far from what chance would give.

    Each count is of `total` events, whose chances average between `low` and `high`. `what(i)` describes the i-th count.

    The rate of false alarms is shared among both tails of all the counts. Events that are independent only within
    each of some `classes` divide the exponent by that number, by Hölder's inequality.
    """
    count, total, low, high = map(np.ravel, np.broadcast_arrays(count, total, np.clip(low, 0, 1), np.clip(high, 0, 1)))
    if not count.size:
        return
    share = np.where(total > 0, count / np.maximum(total, 1), low)
    nearest = np.clip(share, low, high)
    limit = classes * math.log(2 * count.size / FALSE_ALARMS_PER_TEST)
    # KL(q, p) <= (q - p)^2 / (p (1 - p)), which clears nearly every count without a logarithm.
    suspects = np.flatnonzero(total * (share - nearest) ** 2 > limit * nearest * (1 - nearest))
    q, p = share[suspects], nearest[suspects]
    surprise = total[suspects] * (special.rel_entr(q, p) + special.rel_entr(1 - q, 1 - p))
    if (surprise > limit).any():
        worst = int(suspects[np.argmax(surprise)])
        wanted = total[worst] * (low[worst] + high[worst]) / 2
        raise Rejected(f"{count[worst]:.0f} of {total[worst]:.0f} {what(worst)}, where about {wanted:.0f} should")


def demand_coins(heads: Array, chance: Array | float, slack: float, event: str) -> None:
    """Rejects booleans that are not independent tosses, each with a chance within `slack` of the given one.

    `event` says what heads means, as in "are kept".
    """
    chances = np.broadcast_to(chance, heads.shape)
    if heads.size:
        _demand_frequencies(heads.ravel(), chances.ravel(), slack, event)
    if heads.size > 1:
        signs, means = 2.0 * heads - 1, 2.0 * chances - 1
        _demand_no_period(signs.ravel(), means.ravel(), slack, event)
        for axis in range(heads.ndim):
            _demand_unrelated_slices(signs, means, axis, slack, event)


def _demand_frequencies(heads: Array, chances: Array, slack: float, event: str) -> None:
    """Groups the tosses into bands by their chance, and tests the heads in each run of adjacent bands.

    A chance of 0 and a chance of 1 have bands of their own.
    """
    band = np.ceil(chances * _BANDS).astype(np.intp) + (chances == 1)
    first, last = pairs(_BANDS + 3)
    running = (np.cumsum(np.bincount(band + 1, weights, _BANDS + 3)) for weights in (heads, None, chances))
    count, total, wanted = (each[last] - each[first] for each in running)
    mean = wanted / np.maximum(total, 1)

    def what(i: int) -> str:
        within = chances[(first[i] <= band) & (band < last[i])]
        which = "" if within.size == chances.size else f" with a chance from {within.min():.3g} to {within.max():.3g}"
        return f"elements{which} {event}"

    demand_counts(count, total, mean - slack, mean + slack, what)


def _demand_agreement(
    products: Array, wanted: Array, total: Array | int, slack: float, what: Callable[[int], str], classes: int = 1
) -> None:
    """Tests how often pairs of tosses agree, given as signs.

    Two signs agree when their product is 1, and the mean product of independent signs is the product of their means.
    """
    chance = (1 + wanted / total) / 2
    count = np.rint((total + products) / 2)
    demand_counts(count, total, chance - 2 * slack, chance + 2 * slack, what, classes=classes)


def _lagged_products(x: Array) -> Array:
    """The sum of x[i] * x[i + lag], for each lag from 1."""
    if (x == x[0]).all():
        return np.asarray(x[0] ** 2 * np.arange(x.size - 1, 0, -1))
    length = fft.next_fast_len(2 * x.size, real=True)
    spectrum = fft.rfft(x, length)
    return np.asarray(fft.irfft(spectrum.real**2 + spectrum.imag**2, length)[1 : x.size])


def _demand_no_period(signs: Array, means: Array, slack: float, event: str) -> None:
    """Tests that tosses at any fixed distance from each other are unrelated.

    The pairs at one distance form chains. Alternate links of a chain share no element, which makes two classes.
    """

    def what(i: int) -> str:
        return f"pairs of elements {i + 1} apart agree in whether they {event}"

    total = np.arange(signs.size - 1, 0, -1)
    _demand_agreement(_lagged_products(signs), _lagged_products(means), total, slack, what, classes=2)


def _demand_unrelated_slices(signs: Array, means: Array, axis: int, slack: float, event: str) -> None:
    """Tests that every two slices along an axis are unrelated.

    The test by distance would miss two equal rows among many, since they make too few of its pairs.
    """
    count = signs.shape[axis]
    if not 1 < count <= _MOST_SLICES or count == signs.size:
        return
    first, second = pairs(count)
    slices = (np.moveaxis(x, axis, 0).reshape(count, -1) for x in (signs, means))
    products, wanted = ((x @ x.T)[first, second] for x in slices)

    def what(i: int) -> str:
        return f"pairs of elements at {first[i]} and {second[i]} on axis {axis} agree in whether they {event}"

    _demand_agreement(products, wanted, signs.size // count, slack, what)
