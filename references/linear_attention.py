"""Linear attention: a recurrence in which each head keeps one matrix of shape (key size, value size)."""

from typing import Any

import numpy as np

from opconform.references._shared.heads import merge_heads, split_heads
from opconform.references._shared.moments import computing_in
from opconform.references.context import node, require
from opconform.references.estimate import Estimate, constant, joined
from opconform.references.numbers import Array
from opconform.references.transcendental import exp

Outputs = tuple[Estimate, Estimate, Estimate]


def _updated(state: Estimate, k: Array, v: Array, decay: Array | None, beta: Array | None) -> Estimate:
    """The state after one more token. The other operands have the shape (batch, heads, size)."""
    if decay is not None:
        state = exp(decay[..., None]) * state
    written = Estimate.of(v[..., None, :])
    if beta is not None:
        written = (written - Estimate.of(k[..., None, :]) @ state) * beta[..., None]
    return state + written * k[..., None]


def _recurrence(
    query: Array,
    key: Array,
    value: Array,
    past_state: Array | None = None,
    decay: Array | None = None,
    beta: Array | None = None,
    *,
    q_num_heads: int,
    kv_num_heads: int,
    scale: float,
    update_rule: str,
    chunk_size: int,  # a hint that "does not change results"
    v_num_heads: int = 0,
) -> Outputs:
    require(update_rule in ("linear", "gated", "delta", "gated_delta"), "update_rule has one of four values")
    require((decay is not None) == ("gated" in update_rule), "the gated rules take decay, and no others")
    require((beta is not None) == ("delta" in update_rule), "the delta rules take beta, and no others")
    heads = v_num_heads or kv_num_heads  # of the state
    q, k, v = split_heads(query, q_num_heads), split_heads(key, kv_num_heads), split_heads(value, heads)
    require(not v_num_heads or q_num_heads == kv_num_heads, "either queries or values are grouped, never both")
    require(q_num_heads % kv_num_heads == heads % kv_num_heads == 0, "the key heads divide the others")
    q, k = (np.repeat(each, heads // kv_num_heads, axis=1) for each in (q, k))
    batch, _, length, size = k.shape
    shape = (batch, heads, size, v.shape[3])
    require(q.shape[3] == size and (past_state is None or past_state.shape == shape), "the heads' sizes agree")
    require(decay is None or decay.shape[2] in (heads, heads * size), "decay is by head or by key element")
    require(beta is None or beta.shape[2] in (heads, 1), "beta is by head or shared")
    gates = [
        None if decay is None else split_heads(decay, heads),
        None if beta is None else split_heads(beta, beta.shape[2]),
    ]

    trajectory = [Estimate.of(np.zeros(shape) if past_state is None else past_state)]
    for t in range(length):
        decay_t, beta_t = (None if gate is None else gate[:, :, t] for gate in gates)
        trajectory.append(_updated(trajectory[-1], k[:, :, t], v[:, :, t], decay_t, beta_t))
    states = joined(lambda each: np.stack(each, axis=2)[:, :, 1:], trajectory)
    read = states.moved(lambda each: np.repeat(each, q.shape[1] // heads, axis=1))
    factor = constant(scale) if scale else 1 / Estimate.of(size).sqrt()
    output = (Estimate.of(q[..., None, :]) @ read)[..., 0, :] * factor
    return output.moved(merge_heads), trajectory[-1], states.moved(lambda each: each.swapaxes(1, 2))


def _require_state_type() -> None:
    evaluation = node()
    has_past = evaluation.input_dtypes[3] is not None
    require(has_past or evaluation.output_dtype(1) == evaluation.input_dtype(0), "a new state has the query's type")


def linear_attention_27(*inputs: Any, **attributes: Any) -> Outputs:
    """LinearAttention-27. The text names no type for the recurrence, and invites other algorithms."""
    _require_state_type()
    return _recurrence(*inputs, **attributes)


def linear_attention(*inputs: Any, **attributes: Any) -> Outputs:
    """From opset 29 the recurrence is in float32, and only what it returns is rounded."""
    _require_state_type()
    with computing_in(np.dtype(np.float32)):
        return _recurrence(*inputs, **attributes)
