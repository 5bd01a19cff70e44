"""Splitting and merging the heads that the attention operators pack into a last axis."""

from opconform.references.context import require
from opconform.references.numbers import Array


def split_heads(x: Array, heads: int | None) -> Array:
    """Reshapes (batch, sequence, heads * size) to (batch, heads, sequence, size)."""
    count = heads or 0
    require(x.ndim == 3 and count > 0 and x.shape[2] % count == 0, "the number of heads divides a 3D input's last axis")
    return x.reshape(*x.shape[:2], count, x.shape[2] // count).swapaxes(1, 2)


def merge_heads(x: Array) -> Array:
    batch, heads, length, size = x.shape
    return x.swapaxes(1, 2).reshape(batch, length, heads * size)
