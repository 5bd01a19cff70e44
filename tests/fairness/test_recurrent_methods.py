"""Ways to compute RNN, GRU and LSTM. Each step is rounded to the input's type."""

import numpy as np
import pytest

from support.methods import assert_caught, assert_sound
from support.steps import added_in_turn, only_floats, only_if, ten_bits

CELLS = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}


def logistic(x):
    return np.reciprocal(np.exp(-x) + x.dtype.type(1))


def logistic_by_tanh(x):
    half = x.dtype.type(0.5)
    return half * np.tanh(half * x) + half


def tanh_by_logistic(x):
    doubled = logistic(x + x)
    return doubled + doubled - x.dtype.type(1)


def product(x, weights):
    return added_in_turn(x.T[:, :, None] * weights.T[:, None])


USUAL = {
    "Sigmoid": logistic,
    "Tanh": np.tanh,
    "Relu": lambda x: np.maximum(x, x.dtype.type(0)),
    "Softplus": lambda x: np.logaddexp(x, x.dtype.type(0)),
    "product": product,
    "blend": lambda z, new, old: (z.dtype.type(1) - z) * new + z * old,
}


def layer(op, **changed):
    """A forward layer, made of the usual steps but for those that are changed."""
    steps = USUAL | changed

    def method(
        x,
        w,
        r,
        b=None,
        lengths=None,
        h=None,
        c=None,
        p=None,
        *,
        direction,
        layout,
        outputs,
        activations=None,
        clip=None,
        linear_before_reset=0,
    ):
        only_floats(x)
        names = (activations or CELLS[op])[: len(CELLS[op])]
        only_if(direction == "forward" and not layout and lengths is None and clip is None and set(names) <= set(steps))
        functions, hidden, gates = [steps[name] for name in names], r.shape[-1], r.shape[1] // r.shape[-1]
        h, c = (np.zeros((x.shape[1], hidden), x.dtype) if each is None else each[0] for each in (h, c))
        wb, rb = (np.zeros(2 * gates * hidden, x.dtype) if b is None else b).reshape(2, gates, hidden)
        w, r, ys = w.reshape(gates, hidden, -1), r.reshape(gates, hidden, hidden), []
        peepholes = (np.zeros(3 * hidden, x.dtype) if p is None else p).reshape(3, hidden)
        for xt in x:
            given = [steps["product"](xt, w[i]) + wb[i] for i in range(gates)]
            kept = [steps["product"](h, r[i]) + rb[i] for i in range(gates)]
            sums = [first + second for first, second in zip(given, kept, strict=True)]
            if op == "RNN":
                h = functions[0](sums[0])
            elif op == "GRU":
                update, reset = functions[0](sums[0]), functions[0](sums[1])
                again = reset * kept[2] if linear_before_reset else steps["product"](reset * h, r[2]) + rb[2]
                h = steps["blend"](update, functions[1](given[2] + again), h)
            else:
                admit, forget = (functions[0](sums[i] + peepholes[i] * c) for i in (0, 2))
                c = forget * c + admit * functions[1](sums[3])
                h = functions[0](sums[1] + peepholes[1] * c) * functions[2](c)
            ys.append(h[None])
        results = {"Y": np.stack(ys), "Y_h": h[None], "Y_c": c[None]}
        return tuple(results[name] for name in outputs)

    return method


SOUND = {
    "as the text has it": {},
    "each function by the other": {"Sigmoid": logistic_by_tanh, "Tanh": tanh_by_logistic},
    "a blend by one product": {"blend": lambda z, new, old: new + z * (old - new)},
    "Softplus as written": {"Softplus": lambda x: np.log(np.exp(x) + x.dtype.type(1))},
}
UNSOUND = {
    "tanh that overflows": {"Tanh": lambda x: (np.exp(2 * x) - 1) / (np.exp(2 * x) + 1)},
    "tanh by a short fraction": {"Tanh": lambda x: np.clip(x * (27 + x * x) / (27 + 9 * x * x), -1, 1)},
    "ten-bit products": {"product": lambda x, weights: product(ten_bits(x), ten_bits(weights))},
    "NaN read as zero": {"product": lambda x, weights: product(np.nan_to_num(x), weights)},
    "Softplus that stops at 88": {"Softplus": lambda x: np.log1p(np.exp(np.minimum(x, 88)))},
}


@pytest.mark.parametrize("op", CELLS)
@pytest.mark.parametrize("name", SOUND)
def test_a_sound_recurrence_passes(op, name):
    assert_sound(layer(op, **SOUND[name]), f"{op}-22/*")


@pytest.mark.parametrize("op", CELLS)
@pytest.mark.parametrize("name", UNSOUND)
def test_an_unsound_recurrence_fails(op, name):
    assert_caught(layer(op, **UNSOUND[name]), f"{op}-22/float32")


@pytest.mark.parametrize("op", CELLS)
def test_the_strict_profile_does_not_admit_a_softplus_that_overflows(op):
    assert_sound(layer(op), f"{op}-22/float32/saturated_softplus", profile="strict")
    assert_caught(layer(op, **SOUND["Softplus as written"]), f"{op}-22/float32/saturated_softplus", profile="strict")
