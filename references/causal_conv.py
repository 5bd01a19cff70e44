"""A causal depthwise convolution that carries its last samples from one call to the next."""

import numpy as np

from opconform.references.activation import sigmoid
from opconform.references.context import require, unspecified
from opconform.references.estimate import Estimate, sum_of_products
from opconform.references.numbers import Array


def causal_conv_with_state(
    x: Array,
    weight: Array,
    bias: Array | None = None,
    past_state: Array | None = None,
    *,
    activation: str,
    dilation: int = 1,
) -> tuple[Estimate, Array]:
    require(activation in ("none", "silu", "swish"), "activation has one of three values")
    (batch, channels, length), kernel = x.shape, weight.shape[2]
    require(weight.shape[:2] == (channels, 1) and min(kernel, dilation) >= 1, "each channel has one kernel")
    bias = np.zeros(channels) if bias is None else bias
    history = (batch, channels, (kernel - 1) * dilation)
    past = np.zeros(history) if past_state is None else past_state
    require(past.shape == history and bias.shape == (channels,), "the state and the bias fit the kernels")
    padded = np.concatenate([past, x], axis=2)
    windows = padded[:, :, np.arange(length)[:, None] + np.arange(kernel) * dilation]
    # The bias is one more term of the sum, which may come in any order.
    samples = np.concatenate([windows, np.ones((*x.shape, 1))], axis=3)
    taps = np.concatenate([weight, bias[:, None, None]], axis=2)
    z = sum_of_products(lambda a, b: np.sum(a * b, axis=3), samples, taps)
    if activation != "none":
        unspecified(np.isneginf(z.value), "the formula gives NaN at this infinity, while SiLU has a limit there")
        z = z * sigmoid(z)
    return z, padded[:, :, length:]
