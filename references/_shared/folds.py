"""Sums and products of many elements, for reductions, scans and scatters. ONNX fixes no order for either."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.references.context import node, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array, exactly, integer_range, is_integer

Fold = Callable[[Array], Any]  # numpy's sum or product of whichever elements make up each result

_INTEGER_OVERFLOW = "a partial {} can overflow, and ONNX does not say whether integers wrap"


def integer_sum(add: Fold, terms: Array) -> Array:
    """An exact sum, which is unspecified where some order of the terms would overflow the input's type."""
    lowest, highest = integer_range(node().input_dtype())
    terms = exactly(terms)
    gains, losses = (np.asarray(add(np.where(side, terms, 0)), dtype=object) for side in (terms > 0, terms < 0))
    unspecified((gains > highest) | (losses < lowest), _INTEGER_OVERFLOW.format("sum"))
    return np.asarray(gains + losses, dtype=object)


def product(multiply: Fold, factors: Array) -> Estimate | Array:
    return _integer_product(multiply, factors) if is_integer(factors.dtype) else _float_product(multiply, factors)


def _integer_product(multiply: Fold, factors: Array) -> Array:
    _, highest = integer_range(factors.dtype)
    factors = exactly(factors)
    largest = abs(multiply(np.where(factors == 0, 1, factors)))
    unspecified(largest > highest, _INTEGER_OVERFLOW.format("product"))
    return np.asarray(multiply(factors), dtype=object)


def _float_product(multiply: Fold, factors: Array) -> Estimate:
    """A product of floats. Each factor costs one rounding, except a power of two, which moves only the exponent."""
    form = node().format
    sizes = np.where(np.isfinite(factors) & (factors != 0), np.abs(factors), 1.0)
    unspecified(
        (multiply(np.maximum(sizes, 1.0)) > form.max / 2) | (multiply(np.minimum(sizes, 1.0)) < 2 * form.tiny),
        "a partial product can overflow or underflow, and ONNX fixes no order of multiplication",
    )
    # Counted with the fold itself. The unit is wider than float64's epsilon, so that 1 + unit is not rounded to 1.
    unit = 2.0**-30
    roundings = (multiply(np.where(np.frexp(sizes)[0] == 0.5, 1.0, 1 + unit)) - 1) / unit
    value = np.asarray(multiply(factors))
    return Estimate(value, np.abs(finite_part(value)) * np.expm1(roundings * form.epsilon / 2))
