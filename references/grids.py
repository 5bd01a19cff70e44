"""Sampling grids: making one from an affine map, and reading an image through one."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opconform.references._shared.interpolation import (
    LINEAR,
    Weights,
    clamped,
    cubic,
    exact_if_whole,
    in_output_type,
    interpolate,
    weights_at,
)
from opconform.references.alternatives import OneOf, one_of, reading
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate
from opconform.references.layout import zero_like
from opconform.references.numbers import Array, float_format

_CUBIC = cubic(-0.75)  # as in torch's grid_sample, which the text refers to, and in the operator's examples


def affine_grid(theta: Array, size: Array, *, align_corners: int = 0) -> Estimate:
    batch, _, *lengths = size.tolist()
    rank = len(lengths)
    require(rank in (2, 3) and theta.shape == (batch, rank, rank + 1), "theta is (N, 2, 3) or (N, 3, 4)")
    unspecified(align_corners and 1 in lengths, "with align_corners, the centre of a lone pixel is both -1 and 1")
    unspecified(batch == 1 and rank == 2, "the function body squeezes away a 2-D batch of one, and then fails")
    centres = [np.linspace(-1, 1, n) if align_corners else (2 * np.arange(n) + 1) / n - 1 for n in lengths]
    # A position is (x, y, z, 1), and x runs along the last axis. A centre is -1 + i * step, with a rounded step.
    positions = np.stack([*np.meshgrid(*centres, indexing="ij")[::-1], np.ones(lengths)], axis=-1)
    errors = np.array([2 * node().format.epsilon] * rank + [0.0])
    rows = Estimate(positions.reshape(math.prod(lengths), rank + 1), errors)
    return (rows @ theta.transpose(0, 2, 1)).moved(lambda grid: grid.reshape(batch, *lengths, rank))


def _padding(padding_mode: str, length: int, align_corners: int) -> Callable[[Array], Array]:
    """Returns a function that maps any index along an axis to that of the pixel which is read for it.

    Reflection is about the borders -1 and 1: the outer pixels' centres with align_corners, or else their edges.
    """
    if padding_mode == "zeros":
        return lambda index: index
    if padding_mode == "border" or length == 1:
        return clamped(length)
    period, turn = (2 * length - 2, 0) if align_corners else (2 * length, 1)
    return lambda index: np.minimum(index % period, period - turn - index % period)


def _located(grid: Array, lengths: Array, padding_mode: str, align_corners: int) -> tuple[Array, Array]:
    """Each location of the grid in pixels, and its error. A location of only a few binary digits has no error."""
    unspecified(~np.isfinite(grid), "ONNX does not say what a location that is not finite samples")
    unspecified(
        (lengths == 1) & (np.abs(grid) > 1) & bool(align_corners and padding_mode == "zeros"),
        "with align_corners, an axis of one pixel has no extent, so nothing says what lies outside it",
    )
    grid = np.where(np.isfinite(grid), grid, 0.0)
    at = (grid + 1) / 2 * (lengths - 1) if align_corners else ((grid + 1) * lengths - 1) / 2
    if padding_mode != "reflection":
        at = np.clip(at, -4, lengths + 3)  # no filter reaches the image from there
    epsilon = _epsilon()
    exact = (grid * 16 % 1 == 0) & ((np.abs(grid) + 1) * lengths * np.where(grid * 4 % 1, 16, 4) <= 2 / epsilon)
    return at, np.where(exact, 0.0, epsilon * (np.abs(at) + lengths))


def _other_paddings(
    grid: Array, at: Array, lengths: Array, mode: str, padding_mode: str, align_corners: int
) -> list[tuple[Array, int]]:
    """The readings of padding_mode that differ from torch's grid_sample, to which the text also refers.

    Each reading is the locations in pixels, and the align_corners by which indices are then reflected.
    """
    if padding_mode == "reflection" and not align_corners:
        # The border takes index -1 to 0, while the text also takes it to 1, before or after it reflects the location.
        inside = lengths - np.abs((at + 0.5) % (2 * lengths) - lengths) - 0.5
        return [(at, 1), (inside, 1)]
    if padding_mode == "border" and mode == "cubic":
        # A location outside may itself be moved, to the image's edge or to the outer pixels' centres.
        margins = {0.0, 0.0 if align_corners else 0.5}
        moved = [
            np.where(np.abs(grid) > 1, np.clip(at, -margin, lengths - 1 + margin), at) for margin in sorted(margins)
        ]
        return [(each, align_corners) for each in moved]
    return []


def _epsilon() -> float:
    """The epsilon of the locations, which a backend may compute in the grid's type or in the image's."""
    return max(node().format.epsilon, float_format(node().held(node().input_dtype(1))).epsilon)


def _either_side(at: Array, error: Array, lengths: Array, padding_mode: str, *, ties_to_even: bool) -> list[Array]:
    """The locations for nearest, followed by each way to settle those that may go to either of two pixels.

    Such a location is within its own rounding of halfway. Or it is halfway before opset 20, which brought the rule
    for ties, or outside the pixels' centres, where it may be rounded or padded first.
    """
    is_padded = ((at < 0) | (at > lengths - 1)) & (padding_mode != "border")
    is_open = (np.abs(at % 1 - 0.5) <= error) & ((error > 0) | is_padded | (not ties_to_even))
    if not is_open.any():
        return [at]
    sides = itertools.product((0, 1), repeat=len(lengths))
    return [at, *(np.where(is_open, np.floor(at) + side, at) for side in sides)]


def _nearest(x: Array, at: Array, padding_mode: str, align_corners: int) -> Array:
    lengths = np.array(x.shape[:1:-1])
    rounded = np.moveaxis(np.rint(at).astype(np.int64), -1, 0)
    index = [_padding(padding_mode, n, align_corners)(each) for n, each in zip(lengths, rounded, strict=True)]
    held = [np.clip(each, 0, n - 1) for n, each in zip(lengths, index, strict=True)]
    batch = np.arange(len(x)).reshape(-1, *[1] * len(lengths))
    picked = np.moveaxis(x, 1, -1)[(batch, *held[::-1])]
    inside = np.all(np.equal(index, held), axis=0)[..., None]
    if x.dtype.kind in "iu":
        unspecified(
            (np.abs(x.astype(np.float64)) > 2**24).any(), "integers pass through a float whose precision is not stated"
        )
    unspecified(x.dtype.kind == "O" and not inside.all(), "the text does not say which string is zero")
    y: Array = np.where(inside, picked, zero_like(x))
    return np.moveaxis(y, -1, 1)


def _filtered(x: Array, at: Array, error: Array, mode: str, padding_mode: str, align_corners: int) -> Estimate | Array:
    """Samples with a linear or a cubic filter. Padding supplies the pixels outside, as in the operator's examples."""
    batch, points = len(x), math.prod(at.shape[1:-1])
    weights: Sequence[Weights] = [
        weights_at(
            at[..., i].reshape(batch, points),
            error[..., i].reshape(batch, points),
            length,
            LINEAR if mode == "linear" else _CUBIC,
            padding=_padding(padding_mode, length, align_corners),
            epsilon=_epsilon(),
        )
        for i, length in enumerate(x.shape[:1:-1])
    ]
    if mode == "linear" and not error.any():
        weights = exact_if_whole(x, weights, _epsilon())
    for_each_point = np.broadcast_to(x[:, None], (batch, points, *x.shape[1:]))
    y = interpolate(for_each_point, weights, lambda _, matrix, tensor: np.einsum("np...l,npl->np...", tensor, matrix))
    shape = (*x.shape[:2], *at.shape[1:-1])
    return in_output_type(y.moved(lambda each: each.transpose(0, 2, 1).reshape(shape)), exact=not error.any())


def _sample(x: Array, grid: Array, mode: str, *, align_corners: int, padding_mode: str, ties_to_even: bool) -> OneOf:
    batch, _, *image = x.shape
    require(grid.ndim == x.ndim and (grid.shape[0], grid.shape[-1]) == (batch, len(image)), "grid is (N, ..., r)")
    require(all(image), "an empty image has nothing to sample")
    lengths = np.array(image[::-1])  # a location lists the innermost axis first
    at, error = _located(grid, lengths, padding_mode, align_corners)
    answers: list[Estimate | Array] = []
    for place, corners in [(at, align_corners), *_other_paddings(grid, at, lengths, mode, padding_mode, align_corners)]:
        if mode == "nearest":
            sides = _either_side(place, error, lengths, padding_mode, ties_to_even=ties_to_even)
            answers += [_nearest(x, side, padding_mode, corners) for side in sides]
        else:
            answers.append(_filtered(x, place, error, mode, padding_mode, corners))
    # Just outside [-1, 1], zeros may give 0 for the location, or only for the pixels that lie outside.
    is_outside = np.expand_dims((np.abs(grid) > 1).any(axis=-1), 1) & (padding_mode == "zeros")
    return one_of(answers[0], *map(reading, answers[1:]), reading(zero_like(x), is_outside))


def grid_sample(x: Array, grid: Array, *, mode: str, **attributes: Any) -> OneOf:
    require(mode in ("linear", "nearest", "cubic"), "the modes are linear, nearest and cubic")
    return _sample(x, grid, mode, ties_to_even=True, **attributes)


def grid_sample_16(x: Array, grid: Array, *, mode: str, **attributes: Any) -> OneOf:
    require(x.ndim == 4, "only 4-D inputs are supported")
    require(mode in ("bilinear", "nearest", "bicubic"), "the modes are bilinear, nearest and bicubic")
    return _sample(x, grid, mode.removeprefix("bi"), ties_to_even=False, **attributes)
