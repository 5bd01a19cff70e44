"""Sums and weighted averages of complex numbers, whose two parts never meet."""

from collections.abc import Callable

import numpy as np

from opconform.references.estimate import Estimate
from opconform.references.numbers import Array


def _complex(real: Array, imaginary: Array) -> Array:
    """`real + 1j * imaginary` would let an infinity or a NaN spoil the other part."""
    return np.stack([real, imaginary], axis=-1).astype(np.float64).view(np.complex128)[..., 0]


def by_parts(linear: Callable[[Array], Estimate], x: Array) -> Estimate:
    """A function with real coefficients, of floats or of complex numbers. Each part gets its own bound."""
    if x.dtype.kind != "c":
        return linear(x)
    real, imaginary = linear(x.real), linear(x.imag)
    return Estimate(_complex(real.value, imaginary.value), _complex(real.errors, imaginary.errors))
