"""Operators that choose or repeat a body: If, Loop and SequenceMap."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.references.context import Body, OutOfReach, node, require, unspecified
from opconform.references.numbers import Array

_MOST_ITERATIONS = 2_000  # a loop that runs longer is taken for an endless one


def output_count() -> int:
    """The number of outputs that the node has."""
    return sum(kind is not None for kind in node().output_types)


def require_arity(body: Body, inputs: int, outputs: int) -> None:
    require(body.input_count == inputs, f"the body takes {inputs} inputs here, not {body.input_count}")
    require(body.output_count == outputs, f"the body returns {outputs} outputs here, not {body.output_count}")


def stacked(elements: Sequence[Array], body: Body, position: int, dtype: Any) -> Array:
    """A scan output: what each iteration gave for one of the body's outputs, along a new first axis."""
    if elements:
        require(len({x.shape for x in elements}) == 1, "a scan output has the same shape in each iteration")
        return np.stack(elements)
    declared = body.declared_shape(position)
    unspecified(
        declared is None or None in declared,
        "with no iteration and no declared shape, ONNX does not give the shape of a scan output",
        shape_too=True,
    )
    return np.empty((0, *(size or 0 for size in declared or ())), dtype)


def _single(x: Array, what: str) -> Any:
    require(x.size == 1, f"{what} has a single element")
    return x.item()


def if_(cond: Array, *, then_branch: Body, else_branch: Body) -> tuple[Any, ...]:
    for branch in (then_branch, else_branch):
        require_arity(branch, 0, output_count())
    node().shape_from_values = not _declare_the_same_shapes(then_branch, else_branch)
    return (then_branch if _single(cond, "the condition") else else_branch)()


def if_of_one_shape(cond: Array, *, then_branch: Body, else_branch: Body) -> tuple[Any, ...]:
    """If before opset 11, whose two branches must return the same shapes."""
    outputs = if_(cond, then_branch=then_branch, else_branch=else_branch)
    for ours, theirs in zip(then_branch(), else_branch(), strict=True):
        require(ours.shape == theirs.shape, "both branches return the same shapes")
    return outputs


def _declare_the_same_shapes(one: Body, other: Body) -> bool:
    shapes = [(one.declared_shape(k), other.declared_shape(k)) for k in range(one.output_count)]
    return all(ours is not None and None not in ours and ours == theirs for ours, theirs in shapes)


def loop(trip_count: Array | None = None, cond: Array | None = None, *initial: Any, body: Body) -> tuple[Any, ...]:
    """Loop, after the text's table of modes: without `cond`, the condition that the body returns is ignored."""
    if trip_count is None and cond is None:
        raise OutOfReach("a loop with neither a trip count nor a condition never ends")
    require(output_count() >= len(initial), "each carried value has an output")
    require_arity(body, 2 + len(initial), 1 + output_count())
    node().shape_from_values = True
    limit = np.inf if trip_count is None else _single(trip_count, "the trip count")
    going = np.array(True) if cond is None else cond
    carried, scanned = initial, list[Sequence[Array]]()
    while len(scanned) < limit and (cond is None or _single(going, "the condition")):
        if len(scanned) == _MOST_ITERATIONS:
            raise OutOfReach(f"a loop ends within {_MOST_ITERATIONS} iterations")
        going, *results = body(np.array(len(scanned), np.int64), going, *carried)
        carried = tuple(results[: len(initial)])
        scanned.append(results)
    positions = range(len(initial), output_count())
    require(all(map(node().output_is_tensor, positions)), "scan outputs are tensors")
    return *carried, *(stacked([row[k] for row in scanned], body, 1 + k, node().output_dtype(k)) for k in positions)


def sequence_map(sequence: list[Array], *others: Array | list[Array], body: Body) -> tuple[list[Array], ...]:
    """SequenceMap. Each call of the body gets one tensor of each sequence, and the whole of each plain tensor."""
    require_arity(body, 1 + len(others), output_count())
    columns = [each if isinstance(each, list) else [each] * len(sequence) for each in (sequence, *others)]
    require(all(len(column) == len(sequence) for column in columns), "the sequences have the same length")
    samples = [body(*inputs) for inputs in zip(*columns, strict=True)]
    return tuple([sample[k] for sample in samples] for k in range(body.output_count))
