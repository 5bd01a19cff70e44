"""Ways to compute attention. Each sound one passes every required case, and each unsound one fails some."""

import numpy as np

from support.methods import each_is_caught, each_is_sound


def widened(x):
    return x.astype(np.float32) if x.itemsize == 2 else x


def heads_of(x, count):
    return x.reshape(*x.shape[:2], count, x.shape[2] // count).swapaxes(1, 2)


def product(a, b):
    return (widened(a) @ widened(b)).astype(a.dtype)


def peak(scores):
    """Finite even in a row that is all -inf."""
    largest = np.max(scores, -1, keepdims=True)
    return np.where(np.isneginf(largest), np.zeros_like(largest), largest)


def divided(x, total):
    return np.where(total == 0, np.zeros_like(x), x * (np.ones_like(total) / total))


def plain(scores, v, shift=peak):
    powers = np.exp(scores - shift(scores))
    return product(divided(powers, powers.sum(-1, keepdims=True)), v)


def in_tiles(scores, v, rescales=True):
    """FlashAttention: a running maximum and sum in float32, weights in the type of V, and one division at the end."""
    scores = widened(scores)
    largest = np.full((*scores.shape[:3], 1), np.finfo(scores.dtype).min)
    total, y = np.zeros_like(largest), np.zeros((*scores.shape[:3], v.shape[3]), scores.dtype)
    for start in range(0, scores.shape[3], 2):
        tile = scores[..., start : start + 2]
        grown = np.maximum(largest, tile.max(-1, keepdims=True))
        powers, kept = np.exp2((tile - grown) * 1.4426950408889634), np.exp(largest - grown)
        weighted = widened(powers.astype(v.dtype)) @ widened(v[:, :, start : start + 2])
        largest, total, y = (
            grown,
            total * kept + powers.sum(-1, keepdims=True),
            y * (kept if rescales else 1) + weighted,
        )
    return divided(y, total).astype(v.dtype)


def attention(mix=plain, *, scales_queries=False, forbidden=-np.inf, from_the_end=False):
    """Without a cache or a softmax_precision."""

    def call(q, k, v, mask=None, *cache, is_causal, softcap, scale=None, softmax_precision=None, outputs):
        is_short = mask is not None and mask.shape[-1] != k.shape[-2]
        if cache or q.ndim == 3 or len(outputs) > 1 or is_short or softmax_precision:
            raise NotImplementedError
        held, (queries, keys) = q.dtype.type, (q.shape[2], k.shape[2])
        k, v = (np.repeat(each, q.shape[1] // k.shape[1], 1) for each in (k, v))
        factor = held(q.shape[3] ** -0.5 if scale is None else scale)
        scores = product(q * factor, k.mT) if scales_queries else product(q, k.mT) * factor
        if softcap:
            scores = held(softcap) * np.tanh(scores * held(1 / softcap))
        if mask is not None:
            scores = np.where(mask, scores, held(forbidden)) if mask.dtype == bool else scores + mask
        if is_causal:
            scores = np.where(np.tri(queries, keys, (keys - queries) * from_the_end, bool), scores, held(forbidden))
        return mix(scores, v)

    return call


def linear_attention(between):
    """The parallel form: each token's share of each later output, from the accumulated decay."""

    def call(query, key, value, past=None, decay=None, beta=None, *, q_num_heads, kv_num_heads, scale, outputs):
        q, k, v = (heads_of(widened(x), kv_num_heads) for x in (query, key, value))
        if q_num_heads != kv_num_heads or v.shape[3] > 5 or len(outputs) > 2 or not query.size:
            raise NotImplementedError
        if decay is not None and decay.shape[2] != kv_num_heads:
            raise NotImplementedError
        state = np.zeros((*k.shape[:2], k.shape[3], v.shape[3]), q.dtype) if past is None else widened(past)
        so_far = np.zeros_like(v[..., :1]) if decay is None else heads_of(widened(decay), kv_num_heads).cumsum(2)
        shares = np.where(np.tri(q.shape[2], dtype=bool), between(so_far, so_far.mT), 0)
        if beta is not None:  # the delta rule is a triangular system in what each token writes
            rate = heads_of(widened(beta), beta.shape[2])
            system = np.eye(q.shape[2], dtype=q.dtype) + np.tril(rate * (k @ k.mT) * shares, -1)
            v = np.linalg.inv(system) @ (rate * (v - (k * np.exp(so_far)) @ state))
        y = ((q @ k.mT * shares) @ v + (q * np.exp(so_far)) @ state) * (scale or q.shape[3] ** -0.5)
        state = state * np.exp(so_far[:, :, -1:]) + (k * shares[:, :, -1:].mT).mT @ v
        kept_as = query.dtype if past is None else past.dtype
        return y.swapaxes(1, 2).reshape(value.shape).astype(query.dtype), state.astype(kept_as)

    return call


def rotary(turn):
    def call(x, cos, sin, ids=None, *, interleaved, rotary_embedding_dim, num_heads=None):
        heads = (heads_of(x, num_heads) if x.ndim == 3 else x).copy()
        cos, sin = ((each if ids is None else each[ids])[:, None] for each in (cos, sin))
        pairs = np.arange(rotary_embedding_dim or heads.shape[3])
        first, second = pairs.reshape(-1, 2).T if interleaved else pairs.reshape(2, -1)
        heads[..., first], heads[..., second] = turn(heads[..., first], heads[..., second], cos, sin)
        return heads.swapaxes(1, 2).reshape(x.shape) if x.ndim == 3 else heads

    return call


def as_complex_numbers(a, b, cos, sin):
    point, angle = (
        np.ascontiguousarray(widened(np.stack(pair, -1))).view(f"c{max(2 * a.itemsize, 8)}")[..., 0]
        for pair in ((a, b), (cos, sin))
    )
    return (point * angle).real, (point * angle).imag


def causal_conv(order):
    def call(x, weight, bias=None, past=None, *, activation, dilation=1):
        taps, length = order(weight[:, 0].T), x.shape[2]
        past = np.zeros((*x.shape[:2], (len(taps) - 1) * dilation), x.dtype) if past is None else past
        padded, y = (
            np.concatenate([past, x], 2),
            np.zeros_like(x) + (x.dtype.type(0) if bias is None else bias[:, None]),
        )
        for position, tap in enumerate(taps):
            y = y + padded[:, :, position * dilation :][:, :, :length] * tap[:, None]
        return y if activation == "none" else y / (np.ones_like(y) + np.exp(-y)), padded[:, :, length:]

    return call


SOUND = {
    "Attention-24: the scores are scaled": attention(),
    "Attention-24: the queries are scaled": attention(scales_queries=True),
    "Attention-24: in tiles": attention(in_tiles),
    "LinearAttention-*: in parallel": linear_attention(lambda later, earlier: np.exp(later - earlier)),
    "RotaryEmbedding-*: the formula": rotary(lambda a, b, cos, sin: (a * cos - b * sin, b * cos + a * sin)),
    "RotaryEmbedding-*: as complex numbers": rotary(as_complex_numbers),
    "CausalConvWithState-*: a tap at a time": causal_conv(np.asarray),
}
UNSOUND = {
    "Attention-24: no shift": attention(lambda scores, v: plain(scores, v, shift=np.zeros_like)),
    "Attention-24: tiles that are not rescaled": attention(lambda scores, v: in_tiles(scores, v, rescales=False)),
    "Attention-24: -10000 for -inf": attention(forbidden=-10000),
    "Attention-24: causal from the last key": attention(from_the_end=True),
    "LinearAttention-27: divides by the decay": linear_attention(lambda a, b: np.exp(a) / np.exp(b)),
    "RotaryEmbedding-23: turns back": rotary(lambda a, b, cos, sin: (a * cos + b * sin, b * cos - a * sin)),
    "CausalConvWithState-27: a flipped kernel": causal_conv(np.flipud),
}


test_a_sound_method_passes = each_is_sound(SOUND)
test_an_unsound_method_fails = each_is_caught(UNSOUND)
