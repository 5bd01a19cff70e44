"""Scaled dot product attention. Opset 24 added short masks and an external cache, and 25 sliding windows."""

import math
from typing import Any

import ml_dtypes
import numpy as np

from opconform.references._shared.heads import merge_heads, split_heads
from opconform.references._shared.moments import cast, computing_in, rounded
from opconform.references.blocks import softmax
from opconform.references.context import Body, node, require, unspecified
from opconform.references.estimate import Estimate, constant, finite_part, select
from opconform.references.numbers import Array, DType, float_format, round_to, ulp
from opconform.references.transcendental import tanh

Outputs = tuple[Estimate, Array, Array, Estimate]

_PRECISIONS = {1: np.float32, 10: np.float16, 11: np.float64, 16: ml_dtypes.bfloat16}


def _with_cache(k: Array, v: Array, past_key: Array | None, past_value: Array | None) -> tuple[Array, Array]:
    """The present keys and values: the past ones, if any, followed by the new ones."""
    _, has_key, has_value, _ = (dtype is not None for dtype in node().output_dtypes)
    require((past_key is None) == (past_value is None) and has_key == has_value, "keys and values go together")
    unspecified(
        has_key != (past_key is not None),
        "'past and present shall be used together' may forbid this node, which the function body admits",
    )
    if past_key is None or past_value is None:
        return k, v
    return np.concatenate([past_key, k], axis=2), np.concatenate([past_value, v], axis=2)


def _mask_bias(mask: Array | None, shape: tuple[int, ...], *, may_be_short: bool) -> Array:
    """The mask as numbers to add to the scores, broadcast to their shape."""
    if mask is None:
        return np.zeros(shape)
    unspecified(
        mask.dtype != bool and node().input_dtype(3) != node().input_dtype(0),
        "the schema admits this mask, while the text supports only bool and the type of the query",
    )
    bias = np.where(mask, 0.0, -np.inf) if mask.dtype == bool else mask.astype(np.float64)
    if may_be_short and bias.ndim and (missing := shape[-1] - bias.shape[-1]) > 0:
        unspecified(bias.shape[-1] == 1, "a mask's last axis of 1 is both broadcast and padded with -inf by the text")
        bias = np.concatenate([bias, np.full((*bias.shape[:-1], missing), -np.inf)], axis=-1)
    fits = all(size in (1, full) for size, full in zip(bias.shape[::-1], shape[::-1], strict=False))
    require(fits and bias.ndim <= len(shape), "the mask broadcasts to the scores")
    return np.broadcast_to(bias, shape)


def _visible(shape: tuple[int, ...], past: int, nonpad: Array | None, left: int, right: int) -> Array:
    """Whether each query may see each key, by their positions alone. A window size of -1 means no limit."""
    batch, _, queries, keys = shape
    valid = np.full(batch, keys) if nonpad is None else nonpad
    require(valid.shape == (batch,) and np.all((valid >= 0) & (valid <= keys)), "the cache holds each sample's tokens")
    valid, key = valid.reshape(batch, 1, 1, 1), np.arange(keys)
    ahead = key - (np.arange(queries)[:, None] + (past if nonpad is None else valid - queries))
    return np.asarray((key < valid) & ((left < 0) | (-ahead <= left)) & ((right < 0) | (ahead <= right)))


def _scale(scale: float) -> Estimate:
    """The scale of the scores, with its error.

    The function body takes its square root in float32, whatever the type, and rounds that once for Q and once for K.
    """
    unspecified(scale < 0, "the text multiplies by the scale, and also Q and K by its square root")
    is_exact = math.frexp(math.sqrt(abs(scale)))[0] in (0, 0.5)
    slack = 0.0 if is_exact else abs(scale) * (node().format.epsilon + float(np.finfo(np.float32).eps))
    return Estimate(np.asarray(scale), slack)


def _cast(x: Estimate, dtype: DType, *, stated: bool) -> Estimate:
    """Casts scores to the softmax's type. Unless the text states that cast, a backend may keep more digits.

    ONNX names no rounding for a cast, so a backend may cut the digits off instead of taking the nearest number.
    """
    finite, step = np.isfinite(x.value), ulp(x.value, dtype)
    too_large = finite & (np.abs(x.value) > float_format(dtype).max)
    unspecified(too_large.any(), "a score overflows the type of the softmax")
    if not stated:
        return Estimate(x.value, x.error + np.where(finite, step, 0))
    low, value, high = (round_to(x.value + by * x.errors, dtype).astype(np.float64) for by in (-4, 0, 4))
    rounds_outwards = np.abs(value) > np.abs(x.value) - 4 * x.errors
    return Estimate(value, np.where(finite & ((low != high) | rounds_outwards), x.error + step, 0))


def _weights(logits: Estimate, precision: int | None, *, cast_is_stated: bool) -> Estimate:
    """The softmax of the logits, in the type that softmax_precision names if that is coarser than the node's."""
    require(precision is None or precision in _PRECISIONS, "softmax_precision names a float type")
    dtype = node().working_dtype if precision is None else np.dtype(_PRECISIONS[precision])
    if float_format(dtype).epsilon <= node().format.epsilon:
        return softmax(logits)
    with computing_in(dtype):
        return softmax(_cast(logits, dtype, stated=cast_is_stated))


def attention(
    q: Array,
    k: Array,
    v: Array,
    attn_mask: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    nonpad_kv_seqlen: Array | None = None,
    *,
    is_causal: int,
    qk_matmul_output_mode: int,
    softcap: float,
    kv_num_heads: int | None = None,
    q_num_heads: int | None = None,
    scale: float | None = None,
    softmax_precision: int | None = None,
    left_window_size: int = -1,
    right_window_size: int = -1,
    mask_may_be_short: bool = True,
    cast_is_stated: bool = True,
) -> Outputs:
    unspecified(
        node().input_dtype(0) != node().input_dtype(2),
        "the schema gives V a type of its own, with which the function body's MatMul is invalid",
    )
    is_packed = q.ndim == 3
    if is_packed:
        q, k, v = split_heads(q, q_num_heads), split_heads(k, kv_num_heads), split_heads(v, kv_num_heads)
    require(q.ndim == k.ndim == v.ndim == 4 and k.shape[:3] == v.shape[:3], "each key has a value")
    require(q.shape[1] % k.shape[1] == 0, "the key heads divide the query heads")
    require(
        nonpad_kv_seqlen is None or (past_key is None and node().output_dtypes[1] is None),
        "the cache is either inside the operator or outside",
    )
    present_key, present_value = _with_cache(k, v, past_key, past_value)
    keys, values = (np.repeat(each, q.shape[1] // k.shape[1], axis=1) for each in (present_key, present_value))

    shape, past = (*q.shape[:3], keys.shape[2]), keys.shape[2] - k.shape[2]
    if attn_mask is not None and nonpad_kv_seqlen is not None:
        require(np.all(nonpad_kv_seqlen <= attn_mask.shape[-1]), "the mask covers every valid token")
    visible = _visible(shape, past, nonpad_kv_seqlen, left_window_size, 0 if is_causal else right_window_size)
    bias = _mask_bias(attn_mask, shape, may_be_short=mask_may_be_short) + np.where(visible, 0.0, -np.inf)

    # Q and K may each be rounded once more, when they are scaled.
    queries = Estimate(q, np.abs(finite_part(q)) * node().format.epsilon)
    scores = (queries @ keys.mT) * _scale(q.shape[3] ** -0.5 if scale is None else scale)
    capped = constant(softcap) * tanh(scores / constant(softcap)) if softcap else scores
    logits = capped + bias
    fully_masked = np.all(np.isneginf(bias), axis=-1, keepdims=True)
    weights = select(fully_masked, 0.0, _weights(logits, softmax_precision, cast_is_stated=cast_is_stated))
    y = weights @ values
    stages = (scores, capped, logits, weights)
    require(0 <= qk_matmul_output_mode < len(stages), "qk_matmul_output_mode is 0 to 3")
    return y.moved(merge_heads) if is_packed else y, present_key, present_value, stages[qk_matmul_output_mode]


def _modified(x: Estimate, modifier: Body | None, dtype: DType) -> Estimate:
    result: Estimate = x if modifier is None else modifier.estimated(x, dtype)
    require(result.shape == x.shape, "a modifier keeps the shape of its input")
    return result


def flex_attention(
    q: Array,
    k: Array,
    v: Array,
    *,
    score_mod: Body | None = None,
    prob_mod: Body | None = None,
    scale: float | None = None,
    softmax_precision: int | None = None,
) -> Estimate:
    """FlexAttention, of ai.onnx.preview. Its function body takes even the last product in the softmax's type."""
    require(q.ndim == k.ndim == v.ndim == 4, "Q, K and V have four axes")
    require(k.shape[:3] == v.shape[:3] and len(q) == len(k), "each key has a value, and each sample has keys")
    require(q.shape[3] == k.shape[3], "queries and keys have one head size")
    require(k.shape[1] and q.shape[1] % k.shape[1] == 0, "the key heads divide the query heads")
    require(softmax_precision is None or softmax_precision in _PRECISIONS, "softmax_precision names a float type")
    usual = np.float64 if node().input_dtype() == np.float64 else np.float32
    dtype = np.dtype(usual if softmax_precision is None else _PRECISIONS[softmax_precision])
    keys, values = (np.repeat(each, q.shape[1] // k.shape[1], axis=1) for each in (k, v))
    queries = Estimate(q, np.abs(finite_part(q)) * node().format.epsilon)  # each side may be scaled, and so rounded
    scores = (queries @ keys.mT) * _scale(q.shape[3] ** -0.5 if scale is None else scale)
    is_coarser = float_format(dtype).epsilon > node().format.epsilon
    logits = _modified(_cast(scores, dtype, stated=False) if is_coarser else scores, score_mod, dtype)
    unspecified(np.all(np.isneginf(logits.value), axis=-1).any(), "the text does not discuss a query with no key left")
    with computing_in(dtype if is_coarser else node().input_dtype()):
        y = _modified(softmax(logits), prob_mod, dtype) @ cast(values)
    return rounded(y)


def attention_24(*inputs: Any, **attributes: Any) -> Outputs:
    """Before opset 25, softmax_precision is "the precision used", and the text speaks of no cast."""
    return attention(*inputs, **attributes, cast_is_stated=False)


def attention_23(*inputs: Any, **attributes: Any) -> Outputs:
    return attention_24(*inputs, **attributes, mask_may_be_short=False)
