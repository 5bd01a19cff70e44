"""Random numbers that depend on a key alone, so that they are the same on every machine and numpy version.

The n-th word is SplitMix64's output function applied to a counter that starts from the key's BLAKE2 digest.
Everything after that is exact or correctly rounded arithmetic; no math library is involved.
"""

import hashlib

import numpy as np

from opconform.references.numbers import Array


class Stream:
    def __init__(self, key: str) -> None:
        self._seed = np.uint64(int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest(), "little"))
        self._drawn = 0

    def words(self, count: int) -> Array:
        counter = np.arange(self._drawn + 1, self._drawn + count + 1, dtype=np.uint64)
        self._drawn += count
        z = self._seed + counter * np.uint64(0x9E3779B97F4A7C15)
        z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        return np.asarray(z ^ (z >> np.uint64(31)))

    def uniform(self, count: int) -> Array:
        """In [0, 1), with all 53 bits."""
        return (self.words(count) >> np.uint64(11)) * 2.0**-53

    def below(self, limit: int, count: int) -> Array:
        return (self.words(count) % np.uint64(limit)).astype(np.int64)

    def signs(self, count: int) -> Array:
        return np.where(self.below(2, count), -1, 1)

    def permutation(self, count: int) -> Array:
        return np.argsort(self.words(count), kind="stable")
