"""GroupQueryAttention. Each sample has its own count of cached tokens and of new ones, so each is computed alone."""

import math
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from heads import check_attention_bias, merge_heads, rotated, scores_of, split_heads

from opconform.references import Estimate, OutOfReach, anything, constant, either, node, one_of, require, unspecified
from opconform.references.blocks import Array, OneOf, joined, rms_normalized, select, softmax, tanh

Heads = tuple[Estimate, Estimate, Estimate]
_stacked = partial(joined, np.stack)


class _Cache(NamedTuple):
    """How many tokens a cache has room for, and the window if it drops older ones."""

    capacity: int
    window: int = 0

    def resident(self, total: int) -> int:
        """How many of so many tokens it holds. They are the latest, and lie in its first rows."""
        if not self.window or total <= self.capacity:
            return total
        step = self.capacity - self.window + 1
        return total - step * math.ceil((total - self.capacity) / step)


def _in_heads(query: Array, key: Array | None, value: Array | None, heads: int, kv_heads: int) -> Heads:
    require(0 < kv_heads <= heads and heads % kv_heads == 0, "the key heads divide the query heads")
    require((key is None) == (value is None), "keys and values go together")
    if key is None or value is None:
        packed = split_heads(Estimate.of(query), heads + 2 * kv_heads)
        return packed[:, :heads], packed[:, heads : heads + kv_heads], packed[:, heads + kv_heads :]
    q = split_heads(Estimate.of(query), heads)
    k, v = (split_heads(Estimate.of(x), kv_heads) for x in (key, value))
    require(k.shape == v.shape and (k.shape[0], k.shape[3]) == (q.shape[0], q.shape[3]), "all have one head size")
    if k.shape[2] != q.shape[2]:
        raise OutOfReach("the text does not say where queries lie among another number of new keys")
    return q, k, v


def _counts(seqlens_k: Array, bound: Array, query_seqlens: Array | None, q: Estimate) -> tuple[Array, Array]:
    """For each sample: the tokens that were cached before, and the new ones that are no padding."""
    batch, _, tokens, _ = q.shape
    require(batch and tokens, "there is a query")
    require(seqlens_k.shape in ((batch,), (batch, 1)) and bound.size == 1, "there is a length for each sample")
    totals = seqlens_k.reshape(batch).astype(np.int64) + 1
    require(np.all((totals >= 1) & (totals <= bound.item())), "total_sequence_length is at least each sample's")
    if query_seqlens is None:
        new = np.minimum(tokens, totals)
        require(totals.max() == bound.item(), "total_sequence_length is that of the longest sample")
        require(batch == 1 or tokens == 1 or bound.item() == tokens, "several tokens after a past are of one sample")
    else:
        new = query_seqlens.astype(np.int64)
        require(new.shape == (batch,) and np.all((new >= 0) & (new <= np.minimum(tokens, totals))), "the chunk fits")
    return totals - new, new


def _cache(past: Array | None, k: Estimate, before: Array, bound: int, window: int) -> _Cache:
    """`window` is 0 for a cache that grows."""
    tokens, length = k.shape[2], 0 if past is None else past.shape[2]
    if window:
        require(window > 0, "a windowed cache has a window")
        require(window <= length, "a windowed cache has room for the window")
        return _Cache(length, window)
    require(bound >= tokens and np.all(before <= length), "the past holds each sample's earlier tokens")
    unspecified(
        bound != length + tokens,
        "the present is as long as the past only if the two share one buffer, which no model can ask for",
        shape_too=True,
    )
    capacity = max(bound, length)
    require(np.all(before + tokens <= capacity), "the present has room for the whole chunk")
    return _Cache(capacity)


def _positions(given: Array | None, before: Array, is_padding: Array) -> Array:
    """Where each token lies for the rotary embedding. Padding gets a position that any cache has."""
    own = before[:, None] + np.arange(is_padding.shape[1])
    if given is not None:
        require(given.shape == own.shape, "position_ids has the shape (batch, tokens)")
        differs = not before.any() and np.any(given != given.flat[0] + own)
        unspecified(differs, "in a first prompt only the first position counts, and the text does not say how")
    return np.where(is_padding, 0, own if given is None else given)


def _normed(x: Estimate, weight: Array, epsilon: float) -> Estimate:
    require(
        weight.shape == x.shape[-1:] and 0 < epsilon < np.inf, "a norm has a head's weights, and a positive epsilon"
    )
    return rms_normalized(x, epsilon)[0] * weight


def _padded(x: Estimate, axis: int, before: int, length: int) -> Estimate:
    """Puts zeros around x along an axis: so many before it, and after it as many as give the length."""
    widths = [(0, 0)] * len(x.shape)
    widths[axis] = before, length - before - x.shape[axis]
    return x.moved(partial(np.pad, pad_width=widths))


def _weights(logits: Estimate, sink: Array | None) -> Estimate:
    """The softmax, in which each head's sink is one more logit that stands for no key."""
    if sink is None:
        return softmax(logits)
    column = np.broadcast_to(sink[:, None, None], (*logits.shape[:2], 1))
    return softmax(joined(partial(np.concatenate, axis=-1), [logits, column]))[..., :-1]


def _check_settings(settings: dict[str, Any], past_key: Array | None) -> None:
    is_plain = past_key is None or node().input_dtype(3) == node().input_dtype(0)
    if not is_plain or {settings["k_quant_type"], settings["v_quant_type"]} != {"NONE"}:
        raise OutOfReach("the text gives no formula for a quantized cache")
    unspecified("kv_cache_bit_width" in settings, "the text gives a bit width only to a quantized cache")
    require(
        all(each in (None, node().input_dtype(0)) for each in node().output_dtypes), "the cache has the query's type"
    )
    flags = ("causal", "do_rotary", "rotary_interleaved", "sliding_window_cache")
    require(all(settings[name] in (0, 1) for name in flags), "each flag is 0 or 1")
    window = settings["local_window_size"]
    if window == 0 or window < -1:
        raise OutOfReach("the text gives only a positive window a meaning, and -1")
    require(window == -1 or settings["causal"], "a window is causal")
    _, has_keys, has_values, has_scores = (dtype is not None for dtype in node().output_dtypes)
    require(settings["qk_output"] in ((1, 2) if has_scores else (0,)), "qk_output asks for the output of that name")
    unspecified(has_keys != has_values, "the text does not say that one half of the present state may be left out")
    unspecified(settings["qk_output"] == 1, "the text does not say whether the scores are scaled or masked")
    unspecified(settings["smooth_softmax"] == 1, "the text does not say what the smooth factor is")
    unspecified(settings.get("scale") == 0, "a scale of 0 may count as one that is not specified")
    unspecified(settings["softcap"] < 0, "the text gives a negative softcap no meaning")


def group_query_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    seqlens_k: Array,
    total_sequence_length: Array,
    cos_cache: Array | None = None,
    sin_cache: Array | None = None,
    position_ids: Array | None = None,
    attention_bias: Array | None = None,
    head_sink: Array | None = None,
    k_scale: Array | None = None,
    v_scale: Array | None = None,
    q_norm_weight: Array | None = None,
    k_norm_weight: Array | None = None,
    query_seqlens: Array | None = None,
    **settings: Any,
) -> tuple[OneOf, OneOf, OneOf, OneOf]:
    _check_settings(settings, past_key)
    require(k_scale is None and v_scale is None, "only a quantized cache has scales")
    q, k, v = _in_heads(query, key, value, settings["num_heads"], settings["kv_num_heads"])
    (batch, heads, tokens, size), window = q.shape, settings["local_window_size"]
    require((past_key is None) == (past_value is None), "past keys and values go together")
    require(query_seqlens is None or (past_key is not None and settings["causal"]), "a chunk is causal, and has a past")
    pasts = [np.zeros((*k.shape[:2], 0, size)) if each is None else each for each in (past_key, past_value)]
    require(all(x.ndim == 4 and x.shape == (*k.shape[:2], pasts[0].shape[2], size) for x in pasts), "the past fits")
    before, new = _counts(seqlens_k, total_sequence_length, query_seqlens, q)
    bound, is_padding = int(total_sequence_length.item()), np.arange(tokens) >= new[:, None]
    cache = _cache(past_key, k, before, bound, window if settings["sliding_window_cache"] else 0)

    require((q_norm_weight is None) == (k_norm_weight is None), "the weights of the two norms go together")
    if q_norm_weight is not None and k_norm_weight is not None:
        q = _normed(q, q_norm_weight, settings.get("q_norm_epsilon", settings["qk_norm_epsilon"]))
        k = _normed(k, k_norm_weight, settings.get("k_norm_epsilon", settings["qk_norm_epsilon"]))
    if settings["do_rotary"]:
        require(cos_cache is not None and sin_cache is not None, "the rotary embedding has its caches")
        assert cos_cache is not None
        assert sin_cache is not None
        unspecified(cos_cache.shape[-1:] != (size // 2,), "the text does not let only a part of a head turn")
        positions = _positions(position_ids, before, is_padding)
        q, k = (rotated(x, cos_cache, sin_cache, positions, settings["rotary_interleaved"]) for x in (q, k))
    else:
        is_idle = any(each is not None for each in (cos_cache, sin_cache, position_ids))
        unspecified(is_idle, "the text does not say that a node without do_rotary may have these inputs")
    if attention_bias is not None:
        check_attention_bias(attention_bias, (batch, heads, tokens, bound))
        unspecified(settings["softcap"] != 0, "the text does not say whether the softcap comes before the bias")
    require(head_sink is None or head_sink.shape == (heads,), "each head has a sink")
    # The text adds a sink "to the denominator", which may mean its exponential or the number itself.
    sinks = [np.zeros(heads) if settings["smooth_softmax"] == 1 else None]
    if head_sink is not None:
        unspecified(np.any(head_sink <= 0), "a sink that is added as it is may take the denominator to zero")
        sinks = [head_sink, np.log(np.where(head_sink > 0, head_sink, np.exp(head_sink)))]

    outputs, presents = ([list[Estimate]() for _ in range(count)] for count in (len(sinks), 2))
    scores: list[Estimate] = []
    for at in range(batch):
        total, held = int(before[at] + new[at]), cache.resident(int(before[at]))
        keys, values = (
            joined(partial(np.concatenate, axis=1), [past[at, :, :held], x[at, :, : new[at]]])
            for past, x in zip(pasts, (k, v), strict=True)
        )
        for present, x in zip(presents, (keys, values), strict=True):
            present.append(_padded(x[:, -cache.resident(total) :], 1, 0, cache.capacity))
        keys, values = (x[np.arange(heads) // (heads // k.shape[1])] for x in (keys, values))
        first = total - keys.shape[1]  # the position of the first key
        logits = scores_of(q[at], keys, settings.get("scale"))
        if cap := settings["softcap"]:
            logits = constant(cap) * tanh(logits / constant(cap))
        if attention_bias is not None:
            logits = logits + attention_bias[at % len(attention_bias), ..., first:total]
        behind = np.minimum(before[at] + np.arange(tokens), total - 1)[:, None] - np.arange(first, total)
        # A window counts the query's own token, since a cache of just its size holds all of it.
        is_seen = ((behind >= 0) | (not settings["causal"])) & ((behind < window) | (window == -1))
        masked = select(is_seen, logits, -np.inf)
        unspecified(np.all(np.isneginf(masked.value), axis=-1).any(), "the text does not discuss a query with no key")
        weights = [_weights(masked, sink) for sink in sinks]
        for output, each in zip(outputs, weights, strict=True):
            output.append(each @ values)
        scores.append(_padded(logits if settings["qk_output"] == 1 else weights[0], 2, first, bound))
    unspecified(settings["qk_output"] and len(sinks) > 1, "the text leaves open how a sink enters the softmax")

    is_unused = np.arange(cache.capacity) >= np.array([[cache.resident(int(n))] for n in before + new])
    present_key, present_value = (one_of(_stacked(each), anything(is_unused[:, None, :, None])) for each in presents)
    is_beyond = is_padding[:, None, :, None] | (np.arange(bound) >= (before + new)[:, None, None, None])
    return (
        one_of(either(*(merge_heads(_stacked(each)) for each in outputs)), anything(is_padding[..., None])),
        present_key,
        present_value,
        one_of(_stacked(scores), anything(is_beyond)),
    )
