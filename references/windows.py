"""The geometry of a sliding window over the spatial axes."""

import itertools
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
    size: int
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int

    @property
    def span(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def positions(self) -> int:
        return (self.before + self.size + self.after - self.span) // self.stride + 1


def window_axes(
    sizes: Ints, kernel: Ints, *, auto_pad: str, pads: Ints | None, strides: Ints | None, dilations: Ints | None
) -> list[WindowAxis]:
    rank = len(sizes)
    require(auto_pad in ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"), "auto_pad has one of four values")
    require(pads is None or auto_pad == "NOTSET", "pads cannot be used with auto_pad")
    pads, strides, dilations = pads or [0] * 2 * rank, strides or [1] * rank, dilations or [1] * rank
    require(len(kernel) == len(strides) == len(dilations) == len(pads) / 2 == rank, "one value a spatial axis")
    axes = []
    for i, (size, stride) in enumerate(zip(sizes, strides, strict=True)):
        before, after = pads[i], pads[rank + i]  # all the beginnings, then all the ends
        if auto_pad.startswith("SAME"):  # enough for ceil(size / stride) positions; an odd one goes to the named end
            span = (kernel[i] - 1) * dilations[i] + 1
            needed = max(0, (-(-size // stride) - 1) * stride + span - size)
            before = needed // 2 if auto_pad == "SAME_UPPER" else needed - needed // 2
            after = needed - before
        axes.append(WindowAxis(size, kernel[i], stride, dilations[i], before, after))
    require(all(axis.positions > 0 for axis in axes), "the window fits the padded input")
    return axes


def taps(x: Array, axes: Sequence[WindowAxis]) -> Iterator[tuple[Index, Array]]:
    """Each offset in the kernel as an index of the weights, and what lies under it at every position of the window."""
    padded = np.pad(x, [(0, 0), (0, 0), *((axis.before, axis.after) for axis in axes)])
    for offset in itertools.product(*(range(axis.kernel) for axis in axes)):
        under = [
            slice(k * axis.dilation, k * axis.dilation + (axis.positions - 1) * axis.stride + 1, axis.stride)
            for k, axis in zip(offset, axes, strict=True)
        ]
        yield (*_LEADING, *offset), padded[(*_LEADING, *under)]
