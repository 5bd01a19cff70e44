"""Activation functions. Each formula is read over the real numbers, and an overflow is admitted only where stated."""

import math

import numpy as np
from scipy import special

from opconform.references.alternatives import OneOf, method, one_of, reading
from opconform.references.context import node, of_one_shape, require, unspecified
from opconform.references.estimate import Estimate, Operand, constant, function, select
from opconform.references.numbers import Array, exactly, is_integer
from opconform.references.selection import maximum, unordered
from opconform.references.transcendental import erf, exp_may_overflow, tanh


def _indeterminate(where: Array) -> None:
    """Marks the elements at which the formula multiplies an infinity by zero."""
    unspecified(where, "the formula gives NaN at this infinity, while the function has a limit there")


def _gated(x: Array, gate: Estimate) -> Estimate:
    """Multiplies x by a gate, which falls to zero towards one infinity."""
    _indeterminate(np.isinf(x) & (gate.value == 0))
    return gate * x


def _exp_minus_one(x: Operand) -> Estimate:
    """Computes `exp(x) - 1`. The texts write it that way, so it is only right to within epsilon of 1."""
    return function(np.expm1, x, slope=np.exp, floor=1)


def relu(x: Array) -> OneOf:
    return maximum(x, np.zeros_like(x))


def prelu(x: Array, slope: Array | Estimate) -> Estimate | Array:
    if isinstance(slope, np.ndarray) and is_integer(slope.dtype):
        return np.where(x < 0, np.asarray(exactly(slope) * exactly(x), dtype=object), exactly(x))
    slope = Estimate.of(slope)
    _indeterminate(np.isneginf(x) & (slope.value == 0))
    return select(x < 0, slope * x, x)


def prelu_without_body(x: Array, slope: Array | Estimate) -> Estimate | Array:
    """PRelu before opset 16, which has no function body to say which branch NaN takes."""
    unspecified(x != x, "the text covers x < 0 and x >= 0, and NaN is neither")
    return prelu(x, slope)


def leaky_relu(x: Array, *, alpha: float) -> Estimate | Array:
    return prelu(x, constant(alpha))


def leaky_relu_without_body(x: Array, *, alpha: float) -> Estimate | Array:
    return prelu_without_body(x, constant(alpha))


def thresholded_relu(x: Array, *, alpha: float) -> Array:
    return np.where(x > alpha, x, 0.0)


def shrink(x: Array, *, bias: float, lambd: float) -> Estimate | OneOf:
    if not is_integer(x.dtype):
        return select(x < -lambd, constant(bias) + x, select(x > lambd, x - constant(bias), 0.0))
    whole = exactly(x)
    below, above = np.asarray(whole < -lambd, dtype=bool), np.asarray(whole > lambd, dtype=bool)

    def shrunk(by: int) -> Array:
        shift = np.where(below, by, -by).astype(object)
        return np.where(below | above, np.asarray(whole + shift, dtype=object), 0)

    # The function body casts the bias to an integer, and ONNX does not say which way a fraction goes.
    return one_of(shrunk(int(bias)), reading(shrunk(math.floor(bias))), reading(shrunk(math.ceil(bias))))


def elu(x: Array, *, alpha: float) -> Estimate:
    return select(x < 0, constant(alpha) * _exp_minus_one(x), x)


def selu(x: Array, *, alpha: float, gamma: float) -> Estimate:
    return constant(gamma) * select(x > 0, x, constant(alpha) * _exp_minus_one(x))


def celu(x: Array, *, alpha: float) -> OneOf:
    """Celu.

    `max(0, x) + min(0, alpha * (exp(x / alpha) - 1))`: one of the two terms is always zero.

    The function body is `alpha * Elu(x / alpha)`. Its quotient can overflow, and a negative alpha swaps its branches.
    """
    unordered(x)
    unspecified(alpha == 0, "the text's formula and the function body both divide by alpha")
    quotient = Estimate.of(x) / constant(alpha)
    curve = constant(alpha) * _exp_minus_one(quotient)
    return one_of(
        select(x > 0, x, curve),
        reading(select(x > 0, curve, x), alpha < 0),
        reading(np.inf * np.sign(alpha), quotient.value + quotient.error > node().format.max),
    )


def celu_12(x: Array, *, alpha: float) -> OneOf:
    unspecified(x.ndim == 0, "the function body's alpha has rank 1, and so gives a scalar an axis", shape_too=True)
    return celu(x, alpha=alpha)


def sigmoid(x: Operand) -> Estimate:
    return function(special.expit, x, slope=lambda v: special.expit(v) * special.expit(-v), floor=1)


def _ramp(x: Array, alpha: float, beta: float) -> Estimate:
    return (constant(alpha) * x + constant(beta)).clip(0, 1)


def hard_sigmoid(x: Array, *, alpha: float, beta: float) -> OneOf:
    """HardSigmoid. Its max and its min may each keep a NaN, or give their limit for it."""
    ramp = _ramp(x, alpha, beta)
    return one_of(ramp, reading(0.0, np.isnan(ramp.value)), reading(1.0, np.isnan(ramp.value)))


def _overflows_times(x: Array, factor: int) -> Array:
    """Where x times the factor is too large for the working type."""
    return x >= node().format.max / factor


def hard_swish(x: Array) -> OneOf:
    """HardSwish. Many kernels multiply by relu6 before they divide by 6, and so overflow early.

    NaN has no other reading here: whatever the ramp makes of it, the product with x is NaN.
    """
    return one_of(_gated(x, _ramp(x, 1 / 6, 0.5)), method(np.inf, _overflows_times(x, 6)))


def softplus(x: Array) -> Estimate:
    return function(lambda v: np.logaddexp(v, 0), x, slope=special.expit, floor=1)


def softplus_or_overflow(x: Array) -> OneOf:
    """The operator Softplus, whose function body `Log(Exp(x) + 1)` is infinite where its Exp overflows.

    Vector libraries split e^x into 2^n * r, and add n * ln(2) to ln(2^-n + r). Below zero, those two terms cancel.
    """
    form, result = node().format, softplus(x)
    largest = np.log(form.max)
    return one_of(
        result,
        reading(np.inf, x * (1 + form.epsilon) >= largest),
        method(np.inf, exp_may_overflow(x)),
        method(Estimate(result.value, result.error + form.epsilon * np.fmin(-x, largest) / 2), x < 0),
    )


def softsign(x: Array) -> OneOf:
    """Softsign. A backend that multiplies by a reciprocal gives zero where that is subnormal and gets flushed."""
    _indeterminate(np.isinf(x))
    result = Estimate.of(x) / (Estimate.of(np.abs(x)) + 1)
    return one_of(result, method(0.0, np.abs(x) > 1 / node().format.tiny))


def mish(x: Array) -> Estimate:
    return _gated(x, tanh(softplus(x)))


def swish(x: Array, *, alpha: float) -> Estimate:
    _indeterminate(np.isinf(x) & (alpha == 0))
    return _gated(x, sigmoid(constant(alpha) * x))


def _gelu(x: Array, approximate: str) -> Estimate:
    require(approximate in ("none", "tanh"), "approximate is none or tanh")
    if approximate == "tanh":
        curve = tanh(constant(np.sqrt(2 / np.pi)) * (constant(0.044715) * x * x * x + x))
    else:
        curve = erf(Estimate.of(x) / np.sqrt(2))
    return _gated(x, (curve + 1) * 0.5)


def gelu(x: Array, *, approximate: str) -> OneOf:
    """Gelu. Exporters and kernels often halve last, and so overflow in `x * (1 + erf)`."""
    return one_of(_gelu(x, approximate), method(np.inf, _overflows_times(x, 2)))


def _times_linear(gate: Estimate, b: Array) -> Estimate:
    """The last step of a gated linear unit: the activated gate times the linear input `b`."""
    unspecified(
        np.isinf(b) & (np.abs(gate.value) <= 4 * gate.error + node().format.tiny) & (gate.value != 0),
        "a gate within rounding of zero, times infinity, may be either infinity or NaN",
    )
    # The gate is rounded to the working type before the product, perhaps to a subnormal number or to zero.
    underflow = np.where(np.abs(gate.value) < node().format.tiny, np.abs(gate.value), 0.0)
    return Estimate(gate.value, gate.error + underflow) * b


def swiglu(a: Array, b: Array, *, alpha: float) -> Estimate:
    of_one_shape((a, b))
    return _times_linear(swish(a, alpha=alpha), b)


def geglu(a: Array, b: Array, *, approximate: str) -> OneOf:
    of_one_shape((a, b))
    return one_of(_times_linear(_gelu(a, approximate), b), method(np.inf * b, _overflows_times(a, 2)))
