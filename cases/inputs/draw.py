"""A node's input arrays for one value set. They follow from the case's id, less its version and opset."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from opconform.cases.declare import Shape, Tensor
from opconform.cases.dtypes import DTYPES, is_optional, is_sequence, numpy_dtype
from opconform.cases.functions import find_function
from opconform.cases.inputs import value_sets
from opconform.cases.inputs.literals import literal_array
from opconform.cases.inputs.prng import Stream
from opconform.cases.inputs.value_sets import Distribution, Listed
from opconform.cases.rows import ModelDef
from opconform.cases.values import Value
from opconform.references.context import require
from opconform.references.numbers import Array


class Draw(NamedTuple):
    arrays: dict[str, Value]
    featured: dict[str, Array]  # for each drawn input, where it holds what the set is about


def _shapes(node: ModelDef, name: str, given: Tensor) -> Sequence[Shape]:
    """Of the tensors that a drawn input holds."""
    if given.empty or not is_sequence(node.dtype(name)):
        return [given.shape] * (not given.empty)
    return [given.shape] * 3 if given.sequence is None else given.sequence


def _sources(node: ModelDef, value_set: str) -> Iterator[tuple[str, Tensor, int, Listed | Distribution | None]]:
    """Each drawn input, its number of elements, and where they come from. None stands for the ordinary values."""
    for position, (name, given) in enumerate(node.drawn.items()):
        dtype, count = numpy_dtype(node.dtype(name)), sum(map(math.prod, _shapes(node, name, given)))
        source: Listed | Distribution | None = None
        if given.made_by or not (given.values is None or value_set in given.values):
            pass
        elif value_set in value_sets.EXHAUSTIVE:
            source = value_sets.exhaustive(value_set, dtype, numpy_dtype(node.dtype(node.outputs[0])))
            source = source if source and len(source.values) <= count else None
        else:
            source = value_sets.listed(value_set, dtype, given.edges) or value_sets.distribution(value_set, dtype)
        if isinstance(source, Distribution) and source.first_input_only and position > 0:
            source = None
        yield name, given, count, source


def applies(node: ModelDef, value_set: str) -> bool:
    """Whether the set gives this node anything that the ordinary one does not."""
    if value_set == "ordinary":
        return True
    reached = [given for _, given, count, source in _sources(node, value_set) if source and count]
    return any(given.edges for given in reached) if value_set == "edges" else bool(reached)


def draw(node: ModelDef, value_set: str, *, attempt: int = 0) -> Draw:
    """`attempt` asks for another, independent draw."""
    arrays, featured = dict[str, Value](), {}
    period = 1  # after this many elements, the earlier listed inputs have been through all their combinations
    for name, given, count, source in _sources(node, value_set):
        dtype = numpy_dtype(node.dtype(name))
        stream = Stream(f"{node.lineage}/{value_set}/{name}/{attempt}")
        if given.made_by:
            values, marks = np.asarray(find_function(given.made_by)()).astype(dtype), np.ones(count, dtype=bool)
        elif isinstance(source, Listed):
            picks = _picks(source, count, period, stream)
            period *= len(source.values)
            values, marks = source.values[picks], picks < source.featured
        else:
            whole = given if count == math.prod(given.shape) else replace(given, shape=(count,))
            values = (source.draw if source else value_sets.ordinary)(stream, dtype, whole)
            marks = np.full(count, source is not None or value_set == "ordinary")
            if source and source.first_input_only and not np.isfinite(values).all():
                marks = ~np.isfinite(values)
        arrays[name] = held = _held(node, name, given, values)
        featured[name] = marks.reshape(held.shape) if isinstance(held, np.ndarray) else marks
    for name, given in node.inputs.items():
        if name not in arrays:
            require(node.dtype(name) in DTYPES, "a literal is a tensor")
            arrays[name] = literal_array(given, numpy_dtype(node.dtype(name)))
    return Draw({name: arrays[name] for name in node.inputs}, featured)


def _picks(source: Listed, count: int, period: int, stream: Stream) -> Array:
    length = len(source.values)
    if 1 < period <= count // length:
        return np.arange(count) // period % length
    if period == 1 and count >= length:
        return np.resize(stream.permutation(length), count)
    # Too few elements to cross: the featured values come first, then all are shuffled.
    order = np.concatenate([stream.permutation(source.featured), np.arange(source.featured, length)])
    return np.asarray(np.resize(order, count)[stream.permutation(count)])


def _held(node: ModelDef, name: str, given: Tensor, values: Array) -> Value:
    kind = node.dtype(name)
    require(is_optional(kind) or not given.empty, "only an optional can hold nothing")
    require(is_sequence(kind) or given.sequence is None, "only a sequence holds several tensors")
    if given.empty or not is_sequence(kind):
        return None if given.empty else values.reshape(given.shape)
    shapes = _shapes(node, name, given)
    pieces = np.split(values, list(itertools.accumulate(map(math.prod, shapes))))
    return [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=False)]
