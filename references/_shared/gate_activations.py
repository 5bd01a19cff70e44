"""The activation functions that RNN, GRU and LSTM name in their attributes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import special

from opconform.references.activation import sigmoid
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, constant, function, select
from opconform.references.numbers import float_format
from opconform.references.selection import unordered
from opconform.references.transcendental import tanh

Activation = Callable[[Estimate], Estimate]


def clipped(x: Estimate, low: float, high: float) -> Estimate:
    unordered(x.value)
    return x.clip(low, high)


def _bent(x: Estimate, negative: Estimate) -> Estimate:
    """Gives x where it is not negative, and `negative` elsewhere. Within rounding of zero, either is right."""
    result = select(x.value >= 0, x, negative)
    near = np.abs(x.value) <= 4 * x.error
    return Estimate(result.value, np.where(near, np.maximum(x.error, negative.error), result.error))


def _thresholded(x: Estimate, alpha: Estimate) -> Estimate:
    near = np.abs(x.value - alpha.value) <= 4 * (x.error + alpha.error)
    unspecified(near.any(), "the input of a ThresholdedRelu is within rounding of its threshold")
    return select(x.value >= alpha.value, x, 0.0)


def _softplus(x: Estimate) -> Estimate:
    return function(lambda v: np.logaddexp(v, 0), x, slope=special.expit, floor=1)


def _softplus_as_written(x: Estimate, *, largest: float, overflowed: float) -> Estimate:
    limit = np.log(largest)
    near = np.isfinite(x.value) & (np.abs(x.value - limit) <= 4 * x.error)
    unspecified(near.any(), "the input of a Softplus is within rounding of where its exponential overflows")
    return select(x.value > limit, overflowed, _softplus(x))


def overflowing_softpluses() -> list[Activation]:
    """Forms of Softplus that overflow as the text's log(1 + e^x) does, in the node's type or in float32.

    The infinity comes once as itself and once as NaN, which it becomes when it meets a gate that has underflowed to 0.
    """
    limits = {node().format.max, max(node().format.max, float_format(np.dtype(np.float32)).max)}
    return [
        partial(_softplus_as_written, largest=largest, overflowed=overflowed)
        for largest in sorted(limits)
        for overflowed in (np.inf, np.nan)
    ]


class _Kind(NamedTuple):
    """An activation function, with the defaults of its parameters."""

    formula: Callable[..., Estimate]
    defaults: tuple[float | None, ...] = ()  # of alpha and beta, as far as it has them: those of the ONNX operator


_KINDS = {
    "Relu": _Kind(lambda x: clipped(x, 0, np.inf)),
    "Tanh": _Kind(tanh),
    "Sigmoid": _Kind(sigmoid),
    "Affine": _Kind(lambda x, alpha, beta: alpha * x + beta, (None, None)),
    "LeakyRelu": _Kind(lambda x, alpha: _bent(x, alpha * x), (0.01,)),
    "ThresholdedRelu": _Kind(_thresholded, (1.0,)),
    "ScaledTanh": _Kind(lambda x, alpha, beta: alpha * tanh(beta * x), (None, None)),
    "HardSigmoid": _Kind(lambda x, alpha, beta: clipped(alpha * x + beta, 0, 1), (0.2, 0.5)),
    "Elu": _Kind(lambda x, alpha: _bent(x, alpha * function(np.expm1, x, slope=np.exp, floor=1)), (1.0,)),
    "Softsign": _Kind(lambda x: x / (Estimate(np.abs(x.value), x.error) + 1)),
    "Softplus": _Kind(_softplus),
}


def _consumed(kinds: Sequence[_Kind], given: Sequence[float] | None, parameter: int) -> Iterator[list[Estimate]]:
    """Hands out a list of alphas (parameter 0) or of betas (1): one value to each function that takes one."""
    used = 0
    for position, kind in enumerate(kinds):
        if parameter >= len(kind.defaults):
            yield []
            continue
        unspecified(
            given is not None and used != position,
            "ONNX does not say whether a function that has no alpha or beta consumes a value from the list",
        )
        value = given[used] if given is not None and used < len(given) else kind.defaults[parameter]
        unspecified(value is None, "Affine and ScaledTanh are no ONNX operators, so they have no defaults")
        yield [constant(1.0 if value is None else value)]
        used += 1


def lacks_threshold(names: Sequence[str], alphas: Sequence[float] | None) -> bool:
    """Whether some ThresholdedRelu comes after the alphas have run out."""
    takers = [name for name in names if name in _KINDS and _KINDS[name].defaults]
    return "ThresholdedRelu" in takers[len(alphas or ()) :]


def _bound(kind: _Kind, parameters: list[Estimate]) -> Activation:
    return lambda x: kind.formula(x, *parameters)


def gate_activations(
    names: Sequence[str], alphas: Sequence[float] | None, betas: Sequence[float] | None
) -> list[Activation]:
    """The functions that the attribute `activations` names, each with its alpha and beta."""
    require(set(names) <= set(_KINDS), "an activation is one of those that the text lists")
    kinds = [_KINDS[name] for name in names]
    parameters = zip(_consumed(kinds, alphas, 0), _consumed(kinds, betas, 1), strict=True)
    return [_bound(kind, alpha + beta) for kind, (alpha, beta) in zip(kinds, parameters, strict=True)]
