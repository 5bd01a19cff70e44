"""Rotary position embeddings."""

import numpy as np

from opconform.references._shared.heads import merge_heads, split_heads
from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import Array


def rotary_embedding(
    x: Array,
    cos_cache: Array,
    sin_cache: Array,
    position_ids: Array | None = None,
    *,
    interleaved: int,
    rotary_embedding_dim: int,
    num_heads: int | None = None,
) -> Estimate:
    """Each pair of a head's leading elements turns by its token's angle. The rest pass through."""
    heads = split_heads(x, num_heads) if x.ndim == 3 else x
    batch, _, length, size = heads.shape
    turned = rotary_embedding_dim or size
    require(size % 2 == turned % 2 == 0 and 0 <= turned <= size, "the rotated part is whole pairs of a head")
    if position_ids is not None:
        require(np.all((-len(cos_cache) <= position_ids) & (position_ids < len(cos_cache))), "the caches hold each id")
        unspecified(position_ids < 0, "the text gives a negative position no meaning, though its indexing wraps one")
        cos_cache, sin_cache = cos_cache[position_ids], sin_cache[position_ids]
    require(cos_cache.shape == sin_cache.shape == (batch, length, turned // 2), "each token has an angle a pair")
    cos, sin = Estimate.of(cos_cache[:, None]), Estimate.of(sin_cache[:, None])
    pairs = np.arange(turned)
    first, second = pairs.reshape(-1, 2).T if interleaved else pairs.reshape(2, -1)
    x1, x2 = heads[..., first], heads[..., second]
    value, error = heads.copy(), np.zeros(heads.shape)
    for where, part in ((first, cos * x1 - sin * x2), (second, sin * x1 + cos * x2)):
        value[..., where], error[..., where] = part.value, part.error
    return Estimate(value, error).moved(merge_heads) if x.ndim == 3 else Estimate(value, error)
