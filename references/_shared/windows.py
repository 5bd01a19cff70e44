"""The geometry of a sliding window over the spatial axes."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.references.context import require
from opconform.references.numbers import Array

Ints = Sequence[int]
Index = tuple[slice | int, ...]

_LEADING = (slice(None), slice(None))  # the two axes before the spatial ones


@dataclass(frozen=True)
class WindowAxis:
    """How a window slides along one spatial axis of the input, with the padding `before` and `after` it."""

    size: int
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int
    ceil_mode: bool = False  # a last window may then hang over the end of the padding

    @property
    def span(self) -> int:
        """The length that the dilated kernel covers."""
        return (self.kernel - 1) * self.dilation + 1

    @property
    def positions(self) -> int:
        """The number of windows, which is the length of the output."""
        room = self.before + self.size + self.after - self.span
        return (-(-room // self.stride) if self.ceil_mode else room // self.stride) + 1

    @property
    def last_start(self) -> int:
        """Where the last window begins, counted from the first element of the input."""
        return (self.positions - 1) * self.stride - self.before

    @property
    def coordinates(self) -> Array:
        """The index in the input for each [position, offset in the kernel]. It is negative in leading padding."""
        return np.arange(self.positions)[:, None] * self.stride + np.arange(self.kernel) * self.dilation - self.before


def split_padding(total: int, *, odd_at_end: bool) -> tuple[int, int]:
    half = total // 2
    return (half, total - half) if odd_at_end else (total - half, half)


def require_steps(strides: Ints, dilations: Ints) -> None:
    """The text's formulas divide by a stride, and a dilation is the distance from one element to the next."""
    require(min([*strides, *dilations], default=1) > 0, "strides and dilations are positive")


def window_axes(
    sizes: Ints,
    kernel: Ints,
    *,
    auto_pad: str = "NOTSET",
    pads: Ints | None = None,
    strides: Ints | None = None,
    dilations: Ints | None = None,
    ceil_mode: bool = False,
) -> list[WindowAxis]:
    rank = len(sizes)
    require(auto_pad in ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"), "auto_pad has one of four values")
    require(pads is None or auto_pad == "NOTSET", "pads cannot be used with auto_pad")
    pads, strides, dilations = pads or [0] * 2 * rank, strides or [1] * rank, dilations or [1] * rank
    require(len(kernel) == len(strides) == len(dilations) == len(pads) / 2 == rank, "one value a spatial axis")
    require_steps(strides, dilations)
    require(min(pads, default=0) >= 0, "a pad is not negative")
    axes = []
    for i, (size, stride) in enumerate(zip(sizes, strides, strict=True)):
        before, after = pads[i], pads[rank + i]  # all the beginnings, then all the ends
        if auto_pad.startswith("SAME"):  # enough for ceil(size / stride) positions; an odd one goes to the named end
            span = (kernel[i] - 1) * dilations[i] + 1
            needed = max(0, (-(-size // stride) - 1) * stride + span - size)
            before, after = split_padding(needed, odd_at_end=auto_pad == "SAME_UPPER")
        axes.append(WindowAxis(size, kernel[i], stride, dilations[i], before, after, ceil_mode))
    require(all(axis.positions > 0 for axis in axes), "the window fits the padded input")
    return axes


def taps(x: Array, axes: Sequence[WindowAxis]) -> Iterator[tuple[Index, Array]]:
    """Yields each offset in the kernel as an index of the weights, with what lies under it at every position."""
    padded = np.pad(x, [(0, 0), (0, 0), *((axis.before, axis.after) for axis in axes)])
    for offset in itertools.product(*(range(axis.kernel) for axis in axes)):
        under = [
            slice(k * axis.dilation, k * axis.dilation + (axis.positions - 1) * axis.stride + 1, axis.stride)
            for k, axis in zip(offset, axes, strict=True)
        ]
        yield (*_LEADING, *offset), padded[(*_LEADING, *under)]


def window_coordinates(axes: Sequence[WindowAxis]) -> Array:
    """The input's coordinates for each [axis, position, offset in the kernel], both in row-major order."""
    rank = len(axes)
    each = [
        np.expand_dims(axis.coordinates, [j for j in range(2 * rank) if j % rank != i]) for i, axis in enumerate(axes)
    ]
    return np.stack(np.broadcast_arrays(*each)).reshape(rank, -1, math.prod(axis.kernel for axis in axes))


def flat_places(coordinates: Array, sizes: Ints) -> Array:
    """Row-major indices into one channel for coordinates along the first axis, and -1 for those outside it."""
    inside = np.all([(each >= 0) & (each < size) for each, size in zip(coordinates, sizes, strict=True)], axis=0)
    return np.where(inside, np.ravel_multi_index(tuple(coordinates), tuple(sizes), mode="clip"), -1)


def window_places(axes: Sequence[WindowAxis]) -> Array:
    """The flat index of the element at each [position, offset in the kernel], or -1 for padding."""
    return flat_places(window_coordinates(axes), [axis.size for axis in axes])


def flat_channels(x: Array, *, outside: float) -> Array:
    """Reshapes x to [N, C, place], and appends the element `outside` for the place -1 to find."""
    flat = x.reshape(*x.shape[:2], math.prod(x.shape[2:]))
    return np.concatenate([flat, np.full((*x.shape[:2], 1), outside, dtype=x.dtype)], axis=2)


def overlap_add(blocks: Array, places: Array, sizes: Ints) -> Array:
    """Adds blocks of shape [N, C, offset in the kernel, position] into an image, dropping what falls on padding."""
    image = np.zeros((*blocks.shape[:2], math.prod(sizes) + 1), dtype=blocks.dtype)
    for offset, targets in enumerate(places.T):  # under one offset, no two positions share an element
        image[:, :, targets] += blocks[:, :, offset]
    return image[:, :, :-1].reshape(*blocks.shape[:2], *sizes)
