"""Scan: a body run along an axis of its inputs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.references.context import Body, checked_axis, demand, node, require, several_answers, unspecified
from opconform.references.control import output_count, require_arity, stacked
from opconform.references.numbers import Array

Flags = Sequence[int] | None


def _one_each(flags: Flags, count: int) -> Sequence[int]:
    require(flags is None or len(flags) == count, "a list of flags has one for each scan input or output")
    return [0] * count if flags is None else flags


def _directed(arrays: Sequence[Array], directions: Flags) -> list[Array]:
    flags = _one_each(directions, len(arrays))
    require(set(flags) <= {0, 1}, "a direction is 0 or 1")
    return [x[::-1] if flag else x for x, flag in zip(arrays, flags, strict=True)]


def _state_count(inputs: int, num_scan_inputs: int, body: Body) -> int:
    require(1 <= num_scan_inputs <= inputs, "there is at least one scan input")
    require(output_count() >= inputs - num_scan_inputs, "each state has an output")
    require_arity(body, inputs, output_count())
    return inputs - num_scan_inputs


def _along_first_axis(states: Sequence[Array], scanned: Sequence[Array], body: Body) -> tuple[list[Array], list[Array]]:
    """The final states, and the scan outputs."""
    require(len({len(x) for x in scanned}) == 1, "the scan inputs have the same length")
    shapes, steps = [state.shape for state in states], []
    for t in range(len(scanned[0])):
        steps.append(body(*states, *(x[t, ...] for x in scanned)))
        states = steps[-1][: len(shapes)]
        require([state.shape for state in states] == shapes, "a state has the same shape in each iteration")
    positions = range(len(shapes), body.output_count)
    return [*states], [stacked([step[k] for step in steps], body, k, node().output_dtype(k)) for k in positions]


def scan(
    *inputs: Array,
    body: Body,
    num_scan_inputs: int,
    scan_input_axes: Flags = None,
    scan_input_directions: Flags = None,
    scan_output_axes: Flags = None,
    scan_output_directions: Flags = None,
) -> tuple[Array, ...]:
    count = _state_count(len(inputs), num_scan_inputs, body)
    with_axes = zip(inputs[count:], _one_each(scan_input_axes, num_scan_inputs), strict=True)
    scanned = [np.moveaxis(x, checked_axis(axis, x.ndim), 0) for x, axis in with_axes]
    states, outputs = _along_first_axis(inputs[:count], _directed(scanned, scan_input_directions), body)
    with_axes = zip(_directed(outputs, scan_output_directions), _one_each(scan_output_axes, len(outputs)), strict=True)
    return *states, *(np.moveaxis(y, 0, checked_axis(axis, y.ndim)) for y, axis in with_axes)


def scan_with_axes_from_the_front(*inputs: Array, **attributes: Any) -> tuple[Array, ...]:
    """Scan-9, whose text gives a negative axis no meaning."""
    axes = [*attributes.get("scan_input_axes", ()), *attributes.get("scan_output_axes", ())]
    unspecified(min(axes, default=0) < 0, "the text gives a negative axis no meaning before opset 11", shape_too=True)
    return scan(*inputs, **attributes)


def scan_batches(
    sequence_lens: Array | None, *inputs: Array, body: Body, num_scan_inputs: int, directions: Flags = None
) -> tuple[Array, ...]:
    """Scan-8. The states have a batch axis too, as its shape inference and its test vector show.

    What follows a short sequence in a scan output is undefined, so such a case needs `but_for_the_padding`.
    """
    count = _state_count(len(inputs), num_scan_inputs, body)
    require(len({x.shape[:2] for x in inputs[count:]}) == 1, "the scan inputs have the same batch size and length")
    batch_size, longest = inputs[count].shape[:2]
    lengths = np.full(batch_size, longest) if sequence_lens is None else sequence_lens
    require(all(x.shape[:1] == (batch_size,) for x in (lengths, *inputs)), "every input has the same batch size")
    require(np.all((lengths >= 0) & (lengths <= longest)), "no sequence is longer than its axis")
    batches = []
    for batch, length in enumerate(lengths):
        scanned = _directed([x[batch, :length] for x in inputs[count:]], directions)
        states, outputs = _along_first_axis([x[batch, ...] for x in inputs[:count]], scanned, body)
        batches.append([*states, *(_padded(y, longest) for y in outputs)])
    return tuple(np.stack(each) for each in zip(*batches, strict=True))


def _padded(y: Array, length: int) -> Array:
    several_answers(len(y) < length, "what follows a short sequence in a scan output is undefined")
    padding = np.full((length - len(y), *y.shape[1:]), "" if y.dtype.kind == "O" else 0, y.dtype)
    return np.concatenate([y, padding])


def but_for_the_padding(
    got: tuple[Array | None, ...],
    expected: tuple[Array | None, ...],
    sequence_lens: Array | None,
    *inputs: Array,
    num_scan_inputs: int,
) -> None:
    """Checks the outputs of Scan-8 without their padding, since "only first N values will be meaningful"."""
    if sequence_lens is None:
        sequence_lens = np.full(len(inputs[-1]), inputs[-1].shape[1])
    for position, (theirs, ours) in enumerate(zip(got, expected, strict=True)):
        if theirs is not None and ours is not None:
            is_state = position < len(inputs) - num_scan_inputs
            for batch, length in enumerate(sequence_lens):
                meant = (batch, ...) if is_state else (batch, slice(length))
                same = np.array_equal(theirs[meant], ours[meant], equal_nan=ours.dtype.kind in "fc")
                demand(same, f"output {position} is wrong for batch {batch}, whose sequence has the length {length}")
