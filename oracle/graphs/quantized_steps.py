"""The errors of quantized numbers in a graph on narrow hardware.

There nearly every tensor has an element whose rounding decides which step it is quantized to. So that such graphs can
still be judged, an integer of at most 16 bits has an error, in steps. No operator takes such a type as an index.
"""

import itertools
from dataclasses import replace

import numpy as np

from opconform.cases.values import widened
from opconform.oracle.answer import Expected
from opconform.oracle.graphs.node_call import NodeCall, Operand
from opconform.references.numbers import Array, DType, integer_range, is_float, is_integer

MOST_STEPS = 4  # by which a quantized number may be off and still be judged
_MOST_OPERANDS = 4  # that are inexact. Each doubles the calls of the reference


def is_quantized(dtype: DType) -> bool:
    return is_integer(dtype) and dtype.itemsize <= 2


def quantizes(call: NodeCall) -> bool:
    """Whether the node is on narrow hardware, and all its results are quantized numbers."""
    outputs = call.base.outputs.values()
    return call.narrow.values is not None and bool(outputs) and all(is_quantized(each.dtype) for each in outputs)


def steps_moved(call: NodeCall) -> dict[str, Array]:
    """For a node that `quantizes`, how far from its value any right answer to any of its operands lies.

    A quantized number only rises or only falls with each operand, so the ends of their errors are the worst case.
    """
    inexact = {at: each for at, each in call.operands.items() if np.any(each.error)}
    found, reason = [call.base.outputs], f"the result of {call.op} turns on how an operand was rounded"
    is_monotonic = call.kind == "copy" or all(is_float(each.array.dtype) for each in inexact.values())
    call.leave_open(not is_monotonic or len(inexact) > _MOST_OPERANDS, reason)
    for signs in itertools.product((1, -1), repeat=len(inexact)) if 0 < len(inexact) <= _MOST_OPERANDS else ():
        ends = zip(inexact.items(), signs, strict=True)
        found.append(call.ask({at: shifted(each.array, sign * each.error) for (at, each), sign in ends}))
        call.leave_open(len(found[-1]) < len(call.values), reason)
    moved = {}
    for name, value in call.values.items():
        answers = (x for each in found if name in each for x in (each[name], *each[name].alternatives))
        moved[name] = np.maximum.reduce([np.abs(x.value.astype(np.float64) - widened(value)) for x in answers])
        call.leave_open(moved[name] > MOST_STEPS, reason)
    return moved


def dequantized_moves(call: NodeCall, operand: Operand) -> dict[str, Array]:
    """How far the error of a quantized operand moves a node's floats. Each has to follow from one element of it."""
    x, error = call.operands[operand].array, call.operands[operand].error
    ends = [call.ask({operand: shifted(x, sign * error)}) for sign in (1, -1)]
    is_elementwise = all(is_float(y.dtype) and y.shape == x.shape for y in call.values.values())
    if not is_elementwise or any(len(each) < len(call.values) for each in ends):
        call.leave_open(True, f"the result of {call.op} turns on how an operand was rounded")
        return {}
    moved = {}
    for name, result in call.base.outputs.items():  # at zero the bound is nothing, and one step away it is not
        reaches = (np.abs(x[name].value - result.value) + call.bound(x[name]) for x in ends)
        moved[name] = np.where(error > 0, np.nan_to_num(np.fmax(*reaches)), 0.0)
    return moved


def shifted(x: Array, by: Array | float) -> Array:
    """A tensor with `by` added. Integers are clipped to their type."""
    moved = widened(x) + np.asarray(by)
    return moved if is_float(x.dtype) else np.asarray(np.clip(moved, *integer_range(x.dtype))).astype(x.dtype)


def with_steps_listed(output: Expected) -> Expected:
    """A graph's output, with each number that its error admits as an alternative, which is how integers are judged."""
    if not is_quantized(output.dtype) or not np.any(output.error):
        return output
    reach = range(1, min(int(np.max(output.error)), MOST_STEPS) + 1)
    values = (shifted(output.value, sign * np.minimum(output.error, steps)) for steps in reach for sign in (1, -1))
    return replace(output, error=0.0, alternatives=tuple(Expected(output.dtype, value) for value in values))
