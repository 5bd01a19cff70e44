"""Random numbers that depend on a key alone, so that they are the same on every machine and numpy version.

The n-th word is SplitMix64's output function applied to a counter that starts from the key's BLAKE2 digest.
Everything after that is exact or correctly rounded arithmetic; no math library is involved.
"""

import hashlib

import numpy as np

from opconform.references.numbers import Array

_STEP, _FIRST, _SECOND = (np.array(n, np.uint64) for n in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
_BY_11, _BY_27, _BY_30, _BY_31 = (np.array(n, np.uint64) for n in (11, 27, 30, 31))


class Stream:
    """An endless sequence of random numbers. Each call takes the next ones."""

    def __init__(self, key: str) -> None:
        self._seed = np.uint64(int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest(), "little"))
        self._drawn = 0

    def words(self, count: int) -> Array:
        """Random 64-bit words."""
        z = np.arange(self._drawn + 1, self._drawn + count + 1, dtype=np.uint64)
        self._drawn += count
        z *= _STEP
        z += self._seed
        z ^= z >> _BY_30
        z *= _FIRST
        z ^= z >> _BY_27
        z *= _SECOND
        z ^= z >> _BY_31
        return z

    def uniform(self, count: int) -> Array:
        """Floats in [0, 1), with all 53 bits random."""
        return (self.words(count) >> _BY_11) * 2.0**-53

    def below(self, limit: int, count: int) -> Array:
        """Whole numbers in [0, limit)."""
        return (self.words(count) % np.uint64(limit)).astype(np.int64)

    def signs(self, count: int) -> Array:
        return np.where(self.below(2, count), -1, 1)

    def permutation(self, count: int) -> Array:
        return np.argsort(self.words(count), kind="stable")
