"""The optimizers of ai.onnx.preview.training: one step of Momentum, Adagrad or Adam, as their pseudocode has it."""

from collections.abc import Callable, Iterator

import numpy as np

from opconform.references._shared.moments import computing_in, squares
from opconform.references.context import OutOfReach, node, require, unspecified
from opconform.references.estimate import Estimate, constant, function
from opconform.references.numbers import Array

Results = tuple[Estimate, ...]


def _broadcasts_to(x: Array, full: Array) -> bool:
    return x.ndim <= full.ndim and all(m in (1, n) for m, n in zip(x.shape[::-1], full.shape[::-1], strict=False))


def _updated(
    rate: Array, count: Array, tensors: tuple[Array, ...], roles: int, step: Callable[..., Results]
) -> Results:
    """Takes a step for each variable. `tensors` holds all the variables, then all their gradients, and so on.

    `step` gets one tensor of each of the `roles`, and gives the new variable and its new state.
    """
    require(count.ndim == 0, "the update count is a scalar")
    require(tensors and len(tensors) % roles == 0, "each variable has its gradient and its state")
    variables = len(tensors) // roles
    outputs = [dtype for dtype in node().output_dtypes if dtype is not None]
    require(len(outputs) == variables * (roles - 1), "each variable and each state has an output")
    unspecified(rate.ndim > 0, "the text calls the learning rate a factor, and does not say that it may be a tensor")
    unspecified(count < 0, "the text gives a negative count of updates no meaning")

    def steps() -> Iterator[Results]:
        for at in range(variables):
            x, gradient, *states = tensors[at::variables]
            require(all(_broadcasts_to(each, x) for each in states), "a state broadcasts to its variable")
            require(_broadcasts_to(gradient, x), "a gradient broadcasts to its variable")
            if any(each.shape != x.shape for each in states):
                raise OutOfReach("a smaller state grows by the text, and keeps its shape by ONNX's inference")
            # The text names no type for the steps in which the rate meets a variable of another type.
            with computing_in(node().input_dtype(0), node().input_dtype(2 + at)):
                results = step(Estimate.of(x), Estimate.of(gradient), *map(Estimate.of, states))
            yield results

    return tuple(result for of_role in zip(*steps(), strict=True) for result in of_role)


def _complement(coefficient: float) -> Estimate:
    """1 - coefficient. The attribute is a float32, so a backend may subtract in that type."""
    difference = 1 - constant(coefficient)
    return Estimate(difference.value, difference.error + abs(float(np.float32(1 - coefficient)) - (1 - coefficient)))


def _root(x: Estimate, epsilon: float) -> Estimate:
    unspecified(x.value < 0, "a sum of squared gradients cannot be negative")
    return x.sqrt() + constant(epsilon)


def momentum(
    rate: Array, count: Array, *tensors: Array, alpha: float, beta: float, mode: str, norm_coefficient: float
) -> Results:
    require(mode in ("standard", "nesterov"), "the mode is standard or nesterov")

    def step(x: Estimate, gradient: Estimate, velocity: Estimate) -> Results:
        regularized = constant(norm_coefficient) * x + gradient
        new_velocity = constant(alpha) * velocity + constant(beta if count > 0 else 1) * regularized
        direction = regularized + constant(alpha) * new_velocity if mode == "nesterov" else new_velocity
        return x - rate * direction, new_velocity

    return _updated(rate, count, tensors, 3, step)


def adagrad(
    rate: Array, count: Array, *tensors: Array, decay_factor: float, epsilon: float, norm_coefficient: float
) -> Results:
    def step(x: Estimate, gradient: Estimate, total: Estimate) -> Results:
        decayed = rate / (1 + Estimate.of(count) * constant(decay_factor))
        regularized = constant(norm_coefficient) * x + gradient
        new_total = total + squares(regularized)
        return x - decayed * regularized / _root(new_total, epsilon), new_total

    return _updated(rate, count, tensors, 3, step)


def adam(
    rate: Array,
    count: Array,
    *tensors: Array,
    alpha: float,
    beta: float,
    epsilon: float,
    norm_coefficient: float,
    norm_coefficient_post: float,
) -> Results:
    """The first output is the pseudocode's X_final, which is the only use that norm_coefficient_post has."""

    def corrected(coefficient: float) -> Estimate:
        n = float(count)
        return 1 - function(lambda c: c**n, constant(coefficient), slope=lambda c: n * c ** (n - 1))

    def step(x: Estimate, gradient: Estimate, mean: Estimate, mean_square: Estimate) -> Results:
        regularized = constant(norm_coefficient) * x + gradient
        new_mean = constant(alpha) * mean + _complement(alpha) * regularized
        new_square = constant(beta) * mean_square + _complement(beta) * squares(regularized)
        adjusted = rate * corrected(beta).sqrt() / corrected(alpha) if count > 0 else Estimate.of(rate)
        moved = x - adjusted * new_mean / _root(new_square, epsilon)
        return _complement(norm_coefficient_post) * moved, new_mean, new_square

    return _updated(rate, count, tensors, 4, step)
