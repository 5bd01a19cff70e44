"""RotaryEmbedding."""

import numpy as np
from heads import merge_heads, rotated, split_heads

from opconform.references import Estimate, either, require, unspecified
from opconform.references.blocks import Array, OneOf


def rotary_embedding(
    x: Array,
    position_ids: Array,
    cos_cache: Array,
    sin_cache: Array,
    *,
    interleaved: int,
    is_packed_batching: int,
    num_heads: int,
    rotary_embedding_dim: int,
    scale: float,
) -> Estimate | OneOf:
    require(x.ndim in (3, 4) and cos_cache.ndim == 2 and cos_cache.size, "the input has 3 or 4 axes, and the caches 2")
    require(num_heads or not rotary_embedding_dim, "rotary_embedding_dim comes with num_heads")
    unspecified(num_heads and not rotary_embedding_dim, "the text wants rotary_embedding_dim with num_heads")
    unspecified(scale != 1, "the text does not say what the scale multiplies")
    unspecified(is_packed_batching != 0, "the text does not give the layout of a ragged batch")
    turned = 2 * cos_cache.shape[1]
    heads = Estimate.of(x) if x.ndim == 4 else split_heads(Estimate.of(x), num_heads or x.shape[2] // turned)
    batch, count, tokens, size = heads.shape
    require(num_heads in (0, count), "the input has num_heads heads")
    require(turned == (rotary_embedding_dim or size), "the caches have a column for each pair that turns")

    def at(positions: Array) -> Estimate:
        result = rotated(heads, cos_cache, sin_cache, np.broadcast_to(positions, (batch, tokens)), interleaved)
        return result if x.ndim == 4 else merge_heads(result)

    require(position_ids.shape in ((1,), (batch, tokens)), "position_ids has the shape (1) or (batch, tokens)")
    if position_ids.ndim == 2 or tokens == 1:
        return at(position_ids)
    # The text does not say whether a lone position is the first token's, or that of them all.
    return either(at(position_ids + np.arange(tokens)), at(position_ids))
