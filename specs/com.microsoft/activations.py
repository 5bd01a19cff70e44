"""Gelu and its approximations."""

import numpy as np

from opconform.references import Estimate, constant, method, node, one_of, require, unspecified
from opconform.references.blocks import Array, OneOf, erf, sigmoid, tanh


def _with_bias(x: Array, bias: Array | None) -> Estimate:
    if bias is None:
        return Estimate.of(x)
    require(bias.ndim == 1 and x.shape[-1:] == bias.shape, "the bias is as long as the last axis")
    total = Estimate.of(x) + bias
    overflows = np.isfinite(x) & np.isfinite(bias) & (np.abs(total.value) > node().format.max)
    unspecified(overflows, "the sum may overflow, or be kept in a wider type")
    return total


def _gated(x: Estimate, gate: Estimate) -> Estimate:
    unspecified(np.isinf(x.value) & ~(gate.value > 0), "the formula is infinity times zero, and its limit is zero")
    return x * gate


def _halved(x: Estimate, curve: Estimate) -> OneOf:
    """x * (1 + curve) / 2. A kernel that halves last overflows early."""
    return one_of(_gated(x, (curve + 1) * 0.5), method(np.inf, x.value + x.errors >= node().format.max / 2))


def _printed(figure: float, meant: float) -> Estimate:
    """A coefficient that the text gives to six digits. A backend may take it as it is printed, or in full."""
    return Estimate(np.asarray(figure), constant(figure).error + abs(meant - figure))


def gelu(x: Array, bias: Array | None = None) -> OneOf:
    """Gelu and BiasGelu: x times the normal distribution's share below x."""
    total = _with_bias(x, bias)
    return _halved(total, erf(total / np.sqrt(2)))


def fast_gelu(x: Array, bias: Array | None = None) -> OneOf:
    total, root = _with_bias(x, bias), np.sqrt(2 / np.pi)
    cubed = _printed(0.035677, 0.044715 * root) * total * total * total
    return _halved(total, tanh(_printed(0.797885, root) * total + cubed))


def quick_gelu(x: Array, *, alpha: float) -> Estimate:
    return _gated(Estimate.of(x), sigmoid(constant(alpha) * x))
