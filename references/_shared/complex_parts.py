"""Sums and weighted averages of complex numbers, computed on the real and the imaginary parts separately."""

from collections.abc import Callable

import numpy as np

from opconform.references.estimate import Estimate
from opconform.references.numbers import Array


def _complex(real: Array, imaginary: Array) -> Array:
    """Joins two parts. With `real + 1j * imaginary`, an infinity or a NaN in one would spoil the other."""
    return np.stack([real, imaginary], axis=-1).astype(np.float64).view(np.complex128)[..., 0]


def by_parts(linear: Callable[[Array], Estimate], x: Array) -> Estimate:
    """Applies a linear function with real coefficients to floats, or to each part of complex numbers."""
    if x.dtype.kind != "c":
        return linear(x)
    real, imaginary = linear(x.real), linear(x.imag)
    return Estimate(_complex(real.value, imaginary.value), _complex(real.errors, imaginary.errors))
