"""MultiHeadAttention."""

from functools import partial

import numpy as np
from heads import check_attention_bias, merge_heads, scores_of, split_heads

from opconform.references import Estimate, OutOfReach, constant, either, node, require, unspecified
from opconform.references.blocks import Array, OneOf, joined, select, softmax

Heads = tuple[Estimate, Estimate, Estimate]


def _unpacked(packed: Array, parts: int, heads: int) -> list[Estimate]:
    require(packed.ndim == 5 and packed.shape[2:4] == (heads, parts), "a packed input has its parts inside each head")
    return [Estimate.of(packed[:, :, :, part].swapaxes(1, 2)) for part in range(parts)]


def _in_heads(query: Array, key: Array | None, value: Array | None, heads: int) -> Heads:
    """The queries, keys and values of any of the four layouts, each as (batch, heads, tokens, size)."""
    if key is None:
        require(value is None, "a packed query holds the values")
        q, k, v = _unpacked(query, 3, heads)
    elif value is None:
        q, (k, v) = split_heads(Estimate.of(query), heads), _unpacked(key, 2, heads)
    elif key.ndim == 4:
        require(key.shape == value.shape and key.shape[1] == heads, "keys and values in heads have one shape")
        q, k, v = split_heads(Estimate.of(query), heads), Estimate.of(key), Estimate.of(value)
    else:
        q, k, v = (split_heads(Estimate.of(x), heads) for x in (query, key, value))
    require(q.shape[0] == k.shape[0] and k.shape[:3] == v.shape[:3], "each key has a value, and each sample has keys")
    return q, k, v


def _with_bias(parts: Heads, bias: Array) -> Heads:
    sizes = [x.shape[1] * x.shape[3] for x in parts]
    require(bias.shape == (sum(sizes),), "the bias is as long as the three hidden sizes")
    pieces = np.split(bias, np.cumsum(sizes[:2]))
    q, k, v = (x + own.reshape(x.shape[1], 1, x.shape[3]) for x, own in zip(parts, pieces, strict=True))
    return q, k, v


def _after(past: Array | None, new: Estimate) -> Estimate:
    if past is None:
        return new
    require(past.ndim == 4 and past.shape[:2] + past.shape[3:] == new.shape[:2] + new.shape[3:], "the past fits")
    return joined(partial(np.concatenate, axis=2), [past, new])


def _padding(mask: Array | None, shape: tuple[int, ...], new: int) -> Array:
    """Where a key is padding, in the shape of the scores. `new` of the keys are not of the past."""
    batch, _, queries, keys = shape
    if mask is None:
        return np.zeros(shape, dtype=bool)
    if mask.shape == (3 * batch + 2,):
        raise OutOfReach("the text does not say what a mask of 3 * batch + 2 numbers holds")
    if new < keys and mask.shape == (batch, new):
        raise OutOfReach("the text does not say what a mask of only the new keys does to the past")
    if mask.shape == (batch,):
        require(np.all((mask >= 0) & (mask <= keys)), "no sequence is longer than the keys")
        return np.broadcast_to(np.arange(keys) >= mask.reshape(batch, 1, 1, 1), shape)
    require(mask.shape in ((batch, keys), (batch, queries, keys)), "the mask has an element for each key")
    unspecified(((mask != 0) & (mask != 1)).any(), "the text gives only 0 and 1 a meaning in the mask")
    return np.broadcast_to((mask[:, None, None] if mask.ndim == 2 else mask[:, None]) == 0, shape)


def multi_head_attention(
    query: Array,
    key: Array | None = None,
    value: Array | None = None,
    bias: Array | None = None,
    key_padding_mask: Array | None = None,
    attention_bias: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    past_sequence_length: Array | None = None,
    cache_indirection: Array | None = None,
    *,
    num_heads: int,
    mask_filter_value: float,
    unidirectional: int,
    scale: float | None = None,
) -> tuple[Estimate | OneOf, Estimate, Estimate, Estimate]:
    if past_sequence_length is not None or cache_indirection is not None:
        raise OutOfReach("these inputs are for a past and a present that share one buffer, which no model can ask for")
    require(unidirectional in (0, 1), "unidirectional is 0 or 1")
    require((past_key is None) == (past_value is None), "past keys and values go together")
    _, has_keys, has_values, has_scores = (dtype is not None for dtype in node().output_dtypes)
    unspecified(has_keys != has_values, "the text does not say that one half of the present state may be left out")
    unspecified(has_scores, "the text does not say whether 'normalized Q * K' is before or after the softmax")
    unspecified(scale == 0, "a scale of 0 may count as one that is not specified")
    q, k, v = _in_heads(query, key, value, num_heads)
    if key is not None and key.ndim == 4:
        has_more = bias is not None or past_key is not None or has_keys
        unspecified(has_more, "the text calls keys in heads a past, and gives those no bias, other past or present")
    if bias is not None:
        q, k, v = _with_bias((q, k, v), bias)
    new = k.shape[2]
    k, v = _after(past_key, k), _after(past_value, v)
    require(k.shape[2] == v.shape[2] > 0, "there are keys, and each has a value")
    scores = scores_of(q, k, scale)
    if attention_bias is not None:
        check_attention_bias(attention_bias, scores.shape)
        scores = scores + attention_bias
    queries, keys = scores.shape[2:]
    unspecified(unidirectional and new != queries, "the text does not align queries with another number of keys")
    is_later = (np.arange(keys) > np.arange(queries)[:, None] + keys - new) & bool(unidirectional)
    is_padding = _padding(key_padding_mask, scores.shape, new)
    is_lost = is_later | is_padding | np.isneginf(scores.value)
    unspecified(np.all(is_lost, axis=-1).any(), "the text does not discuss a query with no key left")

    def output(padded: Estimate) -> Estimate:
        return merge_heads(softmax(select(is_later, -np.inf, select(is_padding, padded, scores))) @ v)

    # "Filled in" may mean that the value is added to a score, or that it takes the score's place.
    added = output(scores + constant(mask_filter_value))
    filled = output(constant(mask_filter_value)) if is_padding.any() else added
    is_same = np.array_equal(added.value, filled.value, equal_nan=True)
    return added if is_same else either(added, filled), k, v, scores
