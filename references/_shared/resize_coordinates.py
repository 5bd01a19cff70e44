"""Where in the original tensor each element of a resized one lies."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from opconform.references._shared.interpolation import SINGLE
from opconform.references.numbers import Array, float_format


class ResizedAxis(NamedTuple):
    """One axis that is resized: its two lengths, and the part of it that is cropped."""

    original: int
    resized: int
    width: float  # `resized` before it was made whole
    start: float = 0.0
    end: float = 1.0
    adjustment: float = 1.0  # of half_pixel_symmetric, where `width` no longer shows it
    filter_width: float = 0.0  # by which antialias stretches the filter, if that is not `width`

    def by_lengths(self) -> "ResizedAxis":
        """The same axis under the reading in which the scale is length_resized / length_original."""
        return self._replace(width=self.resized, adjustment=self.resized / self.width)


def _line(axis: ResizedAxis, transformation: str) -> tuple[float, float, float, float]:
    """The shift, over, under and offset with which x_original = (x_resized + shift) * over / under + offset."""
    original, resized, width, start, end, adjustment, _ = axis
    match transformation:
        case "pytorch_half_pixel" | "align_corners" if resized == 1:
            return 0, 0, 1, 0
        case "half_pixel" | "pytorch_half_pixel":
            return 0.5, original, width, -0.5
        case "half_pixel_symmetric":
            return 0.5, original, width, original / 2 * (1 - adjustment * resized / width) - 0.5
        case "align_corners":
            return 0, original - 1, width - 1, 0
        case "asymmetric":
            return 0, original, width, 0
        case "tf_half_pixel_for_nn":
            return 0.5, original, width, 0
        case "tf_crop_and_resize" if resized == 1:
            return 0, 0, 1, 0.5 * (start + end) * (original - 1)
    return 0, (end - start) * (original - 1), width - 1, start * (original - 1)


@cache
def coordinates(axis: ResizedAxis, transformation: str) -> Array:
    """The x_original of each output pixel, in several rows.

    The first row is in float64. The others have it as a backend may compute it: in float32, by a reciprocal, or fused.
    """
    rows = []
    for kind in (np.float64, np.float32):
        shift, over, under, offset = np.array(_line(axis, transformation), dtype=kind)
        x = np.arange(axis.resized, dtype=kind) + shift
        rows += [x * over / under + offset, x * (over / under) + offset, x / (under / over) + offset]
        rows += [(x.astype(np.longdouble) * (over / under) + offset).astype(kind)]
    return np.array(rows, dtype=np.float64)


def scale_readings(axes: dict[int, ResizedAxis], transformation: str, antialias: int) -> list[dict[int, ResizedAxis]]:
    """The axes under each reading of the scale.

    Where the length times the scale is not whole, ONNX has two scales: the given one, and the lengths' ratio.

    The text defines the ratio. The operator's examples take the given scale, except with align_corners.
    A transformation that names only the lengths leaves antialias free to stretch its filter by the given scale.
    """
    if all(axis.width == axis.resized for axis in axes.values()):
        return [axes]
    by_lengths = {position: axis.by_lengths() for position, axis in axes.items()}
    readings = [by_lengths, axes] if transformation == "align_corners" else [axes, by_lengths]
    if antialias and transformation in ("align_corners", "tf_crop_and_resize"):
        readings.append({at: by_lengths[at]._replace(filter_width=axis.width) for at, axis in axes.items()})
    return readings


def decisions(axis: ResizedAxis, transformation: str, decide: Callable[[Array], Array]) -> list[Array]:
    """Applies `decide` to the coordinates, and if their rounding matters, also to those a little to either side."""
    rows = coordinates(axis, transformation)
    shift, over, under, offset = _line(axis, transformation)
    # A backend may also hold the scale in float32, as `scales` does, and divide by it in float64.
    mixed = (np.arange(axis.resized) + shift) / float(np.float32(under / over)) + offset if over and under else rows[0]
    at, choices = rows[0], decide(np.vstack([rows, mixed]))
    if (choices == choices[0]).all():
        return [choices[0]]
    margin = 4 * float_format(SINGLE).epsilon * (np.abs(at) + np.abs(at[0]) + 1)
    return [choices[0], decide(at - margin), decide(at + margin)]
