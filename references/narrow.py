"""Narrow hardware: a device that computes float32 tensors, or only their products, with fewer digits."""

from dataclasses import dataclass

import numpy as np

from opconform.references.numbers import Array, DType, FloatFormat, float_format, spacing

SINGLE = np.dtype(np.float32)
# The range of float32 with the digits of float16. No tensor has this type, so numpy has no dtype for it.
TF32 = FloatFormat(bits=19, precision=11, epsilon=2.0**-10, tiny=2.0**-126, max=(2 - 2.0**-10) * 2.0**127)


@dataclass(frozen=True)
class Narrow:
    """What a device may do to float32. It may also keep more digits than this, in any value and at any step."""

    values: DType | None = None  # the type that holds every float32 input, constant, inner value and result
    products: FloatFormat | None = None  # what the factors of matrix products and convolutions are rounded to
    truncates: bool = False  # a conversion to `values` may cut digits off, instead of taking the nearest number
    flushes: bool = False  # it may take a subnormal number of `values` for zero

    def held(self, dtype: DType) -> DType:
        """The type in which the device holds a tensor of this dtype."""
        return self.values if self.values is not None and dtype == SINGLE else dtype

    def narrows(self, dtype: DType) -> bool:
        return self.values is not None and dtype == SINGLE

    def roundings(self, x: Array) -> list[Array]:
        """Each way in which the device may hold a float32 tensor, in float64. Two ways may give the same numbers."""
        form = float_format(self.held(SINGLE))
        with np.errstate(all="ignore"):
            wide = np.asarray(x, dtype=np.float64)
            step = spacing(wide, form)
            ways = [np.rint(wide / step) * step, *([np.trunc(wide / step) * step] if self.truncates else [])]
            ways = [np.where(np.abs(each) > form.max, np.copysign(np.inf, wide), each) for each in ways]
            if self.flushes:
                ways += [np.where(np.abs(wide) < form.tiny, np.copysign(0.0, wide), each) for each in ways]
        return ways

    def rounding_error(self, x: Array) -> Array:
        """How far from each element the device may hold it. It is 0 outside the narrow type's range."""
        with np.errstate(all="ignore"):
            error = np.maximum.reduce([np.abs(each - x) for each in self.roundings(x)])
        return np.where(np.isfinite(error), error, 0.0)

    def flushing_error(self, x: Array, error: Array | float) -> Array | float:
        """How much further than its error an element may be off, because the device writes a subnormal one as zero."""
        tiny = float_format(self.held(SINGLE)).tiny
        return np.where(np.abs(x) - error < tiny, np.fmin(np.abs(x), tiny), 0.0) if self.flushes else 0.0

    def overflows(self, x: Array, error: Array | float = 0.0) -> Array:
        """The finite elements that lie beyond the narrow type's largest number, or may do so by their error."""
        with np.errstate(all="ignore"):
            return np.asarray(np.isfinite(x) & (np.abs(x) + error > np.float64(float_format(self.held(SINGLE)).max)))


FULL_WIDTH = Narrow()  # a device that computes every type as the model states it
