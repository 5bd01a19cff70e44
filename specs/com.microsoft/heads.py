"""What the attention operators and the rotary embedding do with heads."""

import numpy as np

from opconform.references import Estimate, constant, require
from opconform.references.blocks import Array, joined


def split_heads(x: Estimate, heads: int) -> Estimate:
    """From (batch, tokens, heads * size) to (batch, heads, tokens, size)."""
    require(len(x.shape) == 3, "the input has the shape (batch, tokens, hidden size)")
    batch, tokens, hidden = x.shape
    require(heads > 0 and hidden > 0 and hidden % heads == 0, "the heads divide the hidden size")
    return x.moved(lambda y: y.reshape(batch, tokens, heads, hidden // heads).swapaxes(1, 2))


def merge_heads(x: Estimate) -> Estimate:
    batch, heads, tokens, size = x.shape
    return x.moved(lambda y: y.swapaxes(1, 2).reshape(batch, tokens, heads * size))


def rotated(x: Estimate, cos_cache: Array, sin_cache: Array, positions: Array, interleaved: int) -> Estimate:
    """Turns the leading pairs of each head, one for each column of the caches. `positions` is (batch, tokens)."""
    require(interleaved in (0, 1), "the flag for interleaving is 0 or 1")
    require(cos_cache.ndim == 2 and cos_cache.shape == sin_cache.shape, "the caches are matrices of one shape")
    require(np.all((positions >= 0) & (positions < len(cos_cache))), "the caches hold each position")
    turned = 2 * cos_cache.shape[1]
    require(0 < turned <= x.shape[-1], "the rotated part lies inside a head")
    real, imaginary = np.arange(turned).reshape(-1, 2).T if interleaved else np.arange(turned).reshape(2, -1)
    cos, sin = cos_cache[positions][:, None], sin_cache[positions][:, None]
    parts = [
        x[..., real] * cos - x[..., imaginary] * sin,
        x[..., real] * sin + x[..., imaginary] * cos,
        x[..., turned:],
    ]
    order = np.argsort(np.concatenate([real, imaginary, np.arange(turned, x.shape[-1])]))
    return joined(lambda each: np.concatenate(each, axis=-1)[..., order], parts)


def scores_of(q: Estimate, k: Estimate, scale: float | None) -> Estimate:
    """The scaled products of queries and keys. The scale may also be applied to a factor, which then rounds."""
    require(q.shape[-1] == k.shape[-1], "queries and keys have one head size")
    return ((q * 1.0) @ k.moved(np.matrix_transpose)) * constant(q.shape[-1] ** -0.5 if scale is None else scale)


def check_attention_bias(bias: Array, shape: tuple[int, ...]) -> None:
    """`shape` is that of the scores."""
    fits = bias.shape[2:] == shape[2:] and bias.shape[0] in (1, shape[0]) and bias.shape[1] in (1, shape[1])
    require(fits, "attention_bias has the shape of the scores, but may have one batch or one head")
