"""TfIdfVectorizer: counting the n-grams of a pool in each row of tokens."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array

Gram = tuple[int | str, ...]
Skips = Callable[[int, int], Iterable[Sequence[int]]]  # for n and max_skip_count: the skips between an n-gram's tokens


def _alike(n: int, most: int) -> Iterable[Sequence[int]]:
    """One reading of max_skip_count: the same number of tokens is skipped at each step. A 1-gram has no step."""
    return {(skip,) * (n - 1) for skip in range(most + 1)}


def _in_all(n: int, most: int) -> Iterable[Sequence[int]]:
    """The other reading: the "maximum number of items to be skipped when constructing an n-gram" is a total."""
    return [skips for skips in itertools.product(range(most + 1), repeat=n - 1) if sum(skips) <= most]


def _grams_of_pool(pool: Sequence[int | str], starts: Sequence[int]) -> list[Gram]:
    grams = []
    for n, (start, end) in enumerate(itertools.pairwise([*starts, len(pool)]), 1):
        require(start <= end and (end - start) % n == 0, "each part of the pool holds whole n-grams")
        grams += [tuple(pool[i : i + n]) for i in range(start, end, n)]
    return grams


def _counts(x: Array, grams: Sequence[Gram], lengths: range, most: int, reading: Skips) -> Array:
    """How often each n-gram of the pool is found in each row."""
    patterns = [
        list(itertools.accumulate((s + 1 for s in skips), initial=0)) for n in lengths for skips in reading(n, most)
    ]
    counts = []
    for row in np.atleast_2d(x).tolist():
        found = Counter(gram for offsets in patterns for gram in zip(*(row[i:] for i in offsets), strict=False))
        counts.append([found[gram] for gram in grams])
    return np.array(counts, dtype=np.float64).reshape(*x.shape[:-1], len(grams))


def tf_idf(
    x: Array,
    *,
    mode: str,
    min_gram_length: int,
    max_gram_length: int,
    max_skip_count: int,
    ngram_counts: Sequence[int],
    ngram_indexes: Sequence[int],
    pool_int64s: Sequence[int] | None = None,
    pool_strings: Sequence[str] | None = None,
    weights: Sequence[float] | None = None,
) -> Estimate:
    pool, other = (pool_strings, pool_int64s) if x.dtype.kind == "O" else (pool_int64s, pool_strings)
    require(pool is not None and other is None, "one pool is set, of the input's kind")
    require(x.ndim in (1, 2), "X has the shape [C] or [N, C]")
    require(mode in ("TF", "IDF", "TFIDF"), "mode is TF, IDF or TFIDF")
    require(1 <= min_gram_length <= max_gram_length and max_skip_count >= 0, "lengths and skips are counts")
    grams = _grams_of_pool(pool or (), ngram_counts)
    scales = np.ones(len(grams)) if weights is None else np.array(weights)
    require(len(grams) == len(ngram_indexes) == len(scales), "each n-gram has one index and one weight")
    require(min(ngram_indexes) >= 0, "an index is a coordinate of Y")
    unspecified(len(set(ngram_indexes)) < len(grams), "the text does not say how n-grams share a coordinate")
    unspecified(len(set(grams)) < len(grams), "the text does not say whether a pool may hold an n-gram twice")

    lengths = range(min_gram_length, max_gram_length + 1)
    counts = _counts(x, grams, lengths, max_skip_count, _alike)
    if max_gram_length > 2 and max_skip_count:
        unspecified(
            (counts != _counts(x, grams, lengths, max_skip_count, _in_all)).any(),
            "the text does not say whether max_skip_count limits each step of a longer n-gram, or all together",
        )
    terms = np.minimum(counts, 1) if mode == "IDF" else counts
    values = terms if mode == "TF" else terms * scales  # a weight goes by the place in the pool, not that in Y
    # A backend may add the weight once for each find, and round each time.
    errors = np.abs(values) * np.maximum(terms - 1, 0) * node().format.epsilon / 2 * (mode == "TFIDF")
    places = np.equal.outer(ngram_indexes, np.arange(max(ngram_indexes) + 1))
    return Estimate(values @ places, errors @ places)
