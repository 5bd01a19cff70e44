"""Activation functions. Each formula is read over the real numbers: an overflow on the way is the backend's own."""

import numpy as np
from scipy import special

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, Operand, constant, function, select
from opconform.references.numbers import Array, exactly, is_integer
from opconform.references.selection import maximum, unordered
from opconform.references.transcendental import erf, tanh


def _indeterminate(where: Array) -> None:
    unspecified(where, "the formula gives NaN at this infinity, while the function has a limit there")


def _gated(x: Array, gate: Estimate) -> Estimate:
    """x times a gate that closes towards one infinity."""
    _indeterminate(np.isinf(x) & (gate.value == 0))
    return gate * x


def _exp_minus_one(x: Operand) -> Estimate:
    """The texts write `exp(x) - 1`, which is only right to within epsilon of 1."""
    return function(np.expm1, x, slope=np.exp, floor=1)


def relu(x: Array) -> Array:
    return maximum(x, np.zeros_like(x))


def prelu(x: Array, slope: Array | Estimate) -> Estimate | Array:
    if isinstance(slope, np.ndarray) and is_integer(slope.dtype):
        return np.where(x < 0, np.asarray(exactly(slope) * exactly(x), dtype=object), exactly(x))
    slope = Estimate.of(slope)
    _indeterminate(np.isneginf(x) & (slope.value == 0))
    return select(x < 0, slope * x, x)


def prelu_without_body(x: Array, slope: Array | Estimate) -> Estimate | Array:
    """Before opset 16 there is no function body to say which branch NaN takes."""
    unspecified(x != x, "the text covers x < 0 and x >= 0, and NaN is neither")
    return prelu(x, slope)


def leaky_relu(x: Array, *, alpha: float) -> Estimate | Array:
    return prelu(x, constant(alpha))


def leaky_relu_without_body(x: Array, *, alpha: float) -> Estimate | Array:
    return prelu_without_body(x, constant(alpha))


def thresholded_relu(x: Array, *, alpha: float) -> Array:
    return np.where(x > alpha, x, 0.0)


def shrink(x: Array, *, bias: float, lambd: float) -> Estimate | Array:
    if not is_integer(x.dtype):
        return select(x < -lambd, constant(bias) + x, select(x > lambd, x - constant(bias), 0.0))
    whole = exactly(x)
    below, above = np.asarray(whole < -lambd, dtype=bool), np.asarray(whole > lambd, dtype=bool)
    unspecified((below | above) & (bias != int(bias)), "ONNX does not say how a fractional result becomes an integer")
    shift = np.where(below, int(bias), -int(bias)).astype(object)
    return np.where(below | above, np.asarray(whole + shift, dtype=object), 0)


def elu(x: Array, *, alpha: float) -> Estimate:
    return select(x < 0, constant(alpha) * _exp_minus_one(x), x)


def selu(x: Array, *, alpha: float, gamma: float) -> Estimate:
    return constant(gamma) * select(x > 0, x, constant(alpha) * _exp_minus_one(x))


def celu(x: Array, *, alpha: float) -> Estimate:
    """`max(0, x) + min(0, alpha * (exp(x / alpha) - 1))`: one of the two terms is always zero."""
    unordered(x)
    unspecified(alpha <= 0, "the text's formula and the function body agree only for a positive alpha")
    unspecified(
        np.isfinite(x) & (x / alpha > node().format.max),
        "the function body overflows in x / alpha, where the text's formula gives x",
    )
    return select(x > 0, x, constant(alpha) * _exp_minus_one(Estimate.of(x) / constant(alpha)))


def celu_12(x: Array, *, alpha: float) -> Estimate:
    unspecified(x.ndim == 0, "the function body's alpha has rank 1, and so gives a scalar an axis", shape_too=True)
    return celu(x, alpha=alpha)


def sigmoid(x: Operand) -> Estimate:
    return function(special.expit, x, slope=lambda v: special.expit(v) * special.expit(-v), floor=1)


def _ramp(x: Array, alpha: float, beta: float) -> Estimate:
    return (constant(alpha) * x + constant(beta)).clip(0, 1)


def hard_sigmoid(x: Array, *, alpha: float, beta: float) -> Estimate:
    ramp = _ramp(x, alpha, beta)
    unordered(ramp.value)
    return ramp


def hard_swish(x: Array) -> Estimate:
    """Whatever the ramp makes of NaN, the product with x is NaN."""
    return _gated(x, _ramp(x, 1 / 6, 0.5))


def softplus(x: Array) -> Estimate:
    return function(lambda v: np.logaddexp(v, 0), x, slope=special.expit, floor=1)


def softsign(x: Array) -> Estimate:
    _indeterminate(np.isinf(x))
    return Estimate.of(x) / (Estimate.of(np.abs(x)) + 1)


def mish(x: Array) -> Estimate:
    return _gated(x, tanh(softplus(x)))


def swish(x: Array, *, alpha: float) -> Estimate:
    _indeterminate(np.isinf(x) & (alpha == 0))
    return _gated(x, sigmoid(constant(alpha) * x))


def gelu(x: Array, *, approximate: str) -> Estimate:
    require(approximate in ("none", "tanh"), "approximate is none or tanh")
    if approximate == "tanh":
        curve = tanh(constant(np.sqrt(2 / np.pi)) * (constant(0.044715) * x * x * x + x))
    else:
        curve = erf(Estimate.of(x) / np.sqrt(2))
    return _gated(x, (curve + 1) * 0.5)


def _times_linear(gate: Estimate, b: Array) -> Estimate:
    unspecified(
        np.isinf(b) & (np.abs(gate.value) <= 4 * gate.error + node().format.tiny) & (gate.value != 0),
        "a gate within rounding of zero, times infinity, may be either infinity or NaN",
    )
    # The gate is rounded to the working type before the product, perhaps to a subnormal number or to zero.
    underflow = np.where(np.abs(gate.value) < node().format.tiny, np.abs(gate.value), 0.0)
    return Estimate(gate.value, gate.error + underflow) * b


def swiglu(a: Array, b: Array, *, alpha: float) -> Estimate:
    return _times_linear(swish(a, alpha=alpha), b)


def geglu(a: Array, b: Array, *, approximate: str) -> Estimate:
    return _times_linear(gelu(a, approximate=approximate), b)
