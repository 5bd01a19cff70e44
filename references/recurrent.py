"""RNN, GRU and LSTM: one step of each, and the walk along the sequence that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from opconform.references._shared.gate_activations import (
    Activation,
    clipped,
    gate_activations,
    lacks_threshold,
    overflowing_softpluses,
)
from opconform.references.alternatives import OneOf, method, one_of
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, Operand, constant, joined, select
from opconform.references.numbers import Array

State = tuple[Estimate, ...]  # the hidden state, and then an LSTM's cell
Outputs = tuple[Estimate | OneOf, ...]


@dataclass(frozen=True)
class _Cell:
    """The weights and the activations of one direction. The first axis of each weight counts the gates."""

    direction: int
    w: Array
    r: Array
    wb: Array
    rb: Array
    activations: Sequence[Activation]
    clip: float | None

    def linear(self, gate: int | slice, x: Array, h: Estimate) -> Estimate:
        """`X*(W^T) + H*(R^T) + Wb + Rb` as a single sum, so that the bound admits its terms in any order."""
        weights = [self.w[gate], self.r[gate], self.wb[gate, :, None], self.rb[gate, :, None]]
        return _affine([x, h, np.ones((len(x), 2))], weights)

    def activate(self, position: int, x: Estimate) -> Estimate:
        if self.clip is not None:
            x = clipped(x, -self.clip, self.clip)
            x = Estimate(x.value, x.error + constant(self.clip).error)
        return self.activations[position](x)


def _affine(operands: Sequence[Operand], weights: Sequence[Array]) -> Estimate:
    return joined(np.hstack, operands) @ np.concatenate(weights, axis=-1).mT


Step = Callable[[_Cell, Array, State], State]


def _walk(step: Step, cell: _Cell, x: Array, lengths: Array, state: State, *, reverse: bool) -> tuple[Estimate, State]:
    """Runs one direction along the sequence, and returns Y and the last state.

    Padding leaves a sequence's state as it is, so a reverse walk starts at the sequence's own last element.
    """
    values, errors = np.zeros((2, len(x), *state[0].shape))
    for t in range(len(x))[:: -1 if reverse else 1]:
        live = (t < lengths)[:, None]
        state = tuple(select(live, new, old) for new, old in zip(step(cell, x[t], state), state, strict=True))
        values[t], errors[t] = np.where(live, state[0].value, 0), state[0].errors
    return Estimate(values, errors), state


def _lengths(sequence_lens: Array | None, steps: int, batch: int) -> Array:
    lengths = np.full(batch, steps) if sequence_lens is None else sequence_lens
    require(lengths.shape == (batch,) and np.all((lengths >= 0) & (lengths <= steps)), "each sequence fits X")
    has_y, *has_last = (dtype is not None for dtype in node().output_dtypes)
    unspecified(has_y and np.any(lengths < steps), "ONNX does not say what Y holds past the end of a sequence")
    unspecified(any(has_last) and np.any(lengths == 0), "a sequence of no elements has no last output value")
    return lengths


def _layer(
    step: Step,
    x: Array,
    weights: tuple[Array, Array, Array | None],
    sequence_lens: Array | None,
    initial: Sequence[Array | None],
    *,
    gates: int,
    usual: Sequence[str],
    direction: str,
    activations: Sequence[str] | None = None,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    clip: float | None = None,
    hidden_size: int | None = None,
    layout: int = 0,
) -> Outputs:
    """Returns Y, and then the last value of each part of the state. `usual` is one direction's default activations."""
    require(direction in ("forward", "reverse", "bidirectional"), "direction has one of three values")
    if layout:
        x, initial = x.swapaxes(0, 1), [None if each is None else each.swapaxes(0, 1) for each in initial]
    w, r, b = weights
    (steps, batch, width), hidden, count = x.shape, r.shape[-1], 2 if direction == "bidirectional" else 1
    b = np.zeros((count, 2 * gates * hidden)) if b is None else b
    starts = [np.zeros((count, batch, hidden)) if each is None else each for each in initial]
    require(hidden_size in (None, hidden), "hidden_size is that of R")
    require(w.shape == (count, gates * hidden, width) and r.shape[:2] == w.shape[:2], "W and R hold every gate")
    require(b.shape == (count, 2 * gates * hidden), "B holds two biases for every gate")
    require(all(each.shape == (count, batch, hidden) for each in starts), "a state has a row for each sequence")
    names = activations or [*usual] * count
    functions = gate_activations(names, activation_alpha, activation_beta)
    require(len(functions) >= count * len(usual), "each direction has its own activations")
    lengths = _lengths(sequence_lens, steps, batch)

    def outputs(functions: Sequence[Activation]) -> tuple[Estimate, ...]:
        walks = []
        for d in range(count):
            wb, rb = b[d].reshape(2, gates, hidden)
            own = functions[d * len(usual) : (d + 1) * len(usual)]
            cell = _Cell(d, w[d].reshape(gates, hidden, width), r[d].reshape(gates, hidden, hidden), wb, rb, own, clip)
            start = tuple(Estimate.of(each[d]) for each in starts)
            walks.append(_walk(step, cell, x, lengths, start, reverse=direction == "reverse" or d == 1))
        y = joined(partial(np.stack, axis=1), [each for each, _ in walks])
        last = [joined(partial(np.stack, axis=layout), [state[i] for _, state in walks]) for i in range(len(starts))]
        return (y.moved(lambda each: each.transpose(2, 0, 1, 3)) if layout else y), *last

    if "Softplus" not in names:
        return outputs(functions)
    overflowed = [
        outputs([softplus if name == "Softplus" else each for name, each in zip(names, functions, strict=True)])
        for softplus in overflowing_softpluses()
    ]
    results = zip(outputs(functions), *overflowed, strict=True)
    return tuple(one_of(y, *(method(_or_infinite(each)) for each in others)) for y, *others in results)


def _or_infinite(overflowed: Estimate) -> OneOf:
    """An infinity times a shut gate is NaN. It stays infinite if the gate is shut only to within its rounding."""
    return one_of(overflowed, *(method(each, np.isnan(overflowed.value)) for each in (np.inf, -np.inf)))


def rnn(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    **attributes: Any,
) -> Outputs:
    def step(cell: _Cell, xt: Array, state: State) -> State:
        return (cell.activate(0, cell.linear(0, xt, state[0])),)

    return _layer(step, x, (w, r, b), sequence_lens, [initial_h], gates=1, usual=["Tanh"], **attributes)


def gru(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    *,
    linear_before_reset: int,
    **attributes: Any,
) -> Outputs:
    def step(cell: _Cell, xt: Array, state: State) -> State:
        (h,), one = state, np.ones((len(xt), 1))
        both = cell.activate(0, cell.linear(slice(2), xt, h))
        update, reset = both[0], both[1]
        if linear_before_reset:
            recurrent = reset * _affine([h, one], [cell.r[2], cell.rb[2, :, None]])
            candidate = _affine([xt, one], [cell.w[2], cell.wb[2, :, None]]) + recurrent
        else:
            candidate = cell.linear(2, xt, reset * h)
        return ((1 - update) * cell.activate(1, candidate) + update * h,)

    return _layer(step, x, (w, r, b), sequence_lens, [initial_h], gates=3, usual=["Sigmoid", "Tanh"], **attributes)


def lstm(
    x: Array,
    w: Array,
    r: Array,
    b: Array | None = None,
    sequence_lens: Array | None = None,
    initial_h: Array | None = None,
    initial_c: Array | None = None,
    p: Array | None = None,
    *,
    input_forget: int,
    **attributes: Any,
) -> Outputs:
    require(p is None or p.shape == (len(r), 3 * r.shape[-1]), "P holds three peepholes for each direction")
    unspecified(input_forget != 0, "no equation says whether coupling makes f = 1 - i or i = 1 - f")

    def step(cell: _Cell, xt: Array, state: State) -> State:
        h, c = state
        sums = cell.linear(slice(4), xt, h)  # in the order i, o, f, c

        def gate(position: int, seen: Estimate) -> Estimate:
            if p is None:
                return cell.activate(0, sums[position])
            return cell.activate(0, sums[position] + seen * p[cell.direction].reshape(3, -1)[position])

        i = gate(0, c)
        f = 1 - i if input_forget else gate(2, c)
        c = f * c + i * cell.activate(1, sums[3])
        unspecified(
            cell.clip is not None and np.any(np.abs(c.value) > cell.clip),
            "ONNX does not say whether the 'cell clip' bounds the cell that is kept, or only what h is given of it",
        )
        return gate(1, c) * cell.activate(2, c), c

    usual = ["Sigmoid", "Tanh", "Tanh"]
    return _layer(step, x, (w, r, b), sequence_lens, [initial_h, initial_c], gates=4, usual=usual, **attributes)


def _from_opset_7(layer: Callable[..., Outputs]) -> Callable[..., Outputs]:
    def reference(*inputs: Array | None, **attributes: Any) -> Outputs:
        unspecified(
            lacks_threshold(attributes.get("activations") or (), attributes.get("activation_alpha")),
            "the default alpha is that of the operator ThresholdedRelu, which this version predates",
        )
        return layer(*inputs, **attributes)

    return reference


rnn_7, gru_7, lstm_7 = _from_opset_7(rnn), _from_opset_7(gru), _from_opset_7(lstm)
