"""A node's input arrays for one value set. They follow from the case's id, less its version and opset."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from opconform.harness import valuesets
from opconform.harness.case import Node
from opconform.harness.declare import Tensor
from opconform.harness.dtypes import numpy_dtype
from opconform.harness.stream import Stream
from opconform.harness.valuesets import Distribution, Listed
from opconform.references.context import require
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, round_to

# Numbers that YAML has no plain spelling for. `min` and `max` are the extremes of the input's dtype.
NAMED_NUMBERS = ("min", "max", "inf", "-inf", "nan")


class Draw(NamedTuple):
    arrays: dict[str, Array]
    featured: dict[str, Array]  # for each drawn input, where it holds what the set is about


def literal_array(value: Any, dtype: DType) -> Array:
    """A literal of a spec in `dtype`. One that the type cannot hold makes the node invalid."""
    cells = np.array(value, dtype=object)
    if dtype.kind == "b":
        require(all(cell in (0, 1) for cell in cells.flat), f"{value} is not boolean")
        return cells.astype(dtype)
    limits = (-float_format(dtype).max, float_format(dtype).max) if is_float(dtype) else integer_range(dtype)
    named = {"min": limits[0], "max": limits[1], "inf": math.inf, "-inf": -math.inf, "nan": math.nan}
    numbers = [named[cell] if isinstance(cell, str) else cell for cell in cells.flat]
    if is_float(dtype):
        return round_to(np.array(numbers, dtype=np.float64), dtype).reshape(cells.shape)
    require(all(limits[0] <= n <= limits[1] and n == int(n) for n in numbers), f"{dtype} cannot hold {value}")
    return np.array([int(n) for n in numbers], dtype=dtype).reshape(cells.shape)


def _sources(node: Node, value_set: str) -> Iterator[tuple[str, Tensor, Listed | Distribution | None]]:
    """Where each drawn input's values come from. None stands for the ordinary ones."""
    for position, (name, given) in enumerate(node.drawn.items()):
        dtype = numpy_dtype(node.dtype(name))
        source: Listed | Distribution | None = None
        if given.values is None or value_set in given.values:
            source = valuesets.listed(value_set, dtype, given.edges) or valuesets.distribution(value_set, dtype)
        if isinstance(source, Distribution) and source.first_input_only and position > 0:
            source = None
        yield name, given, source


def applies(node: Node, value_set: str) -> bool:
    """Whether the set gives this node anything that the ordinary one does not."""
    if value_set == "ordinary":
        return True
    reached = [given for _, given, source in _sources(node, value_set) if source and math.prod(given.shape)]
    return any(given.edges for given in reached) if value_set == "edges" else bool(reached)


def draw(node: Node, value_set: str, *, attempt: int = 0) -> Draw:
    """`attempt` asks for another, independent draw."""
    arrays, featured = {}, {}
    period = 1  # after this many elements, the earlier listed inputs have been through all their combinations
    for name, given, source in _sources(node, value_set):
        dtype, count = numpy_dtype(node.dtype(name)), math.prod(given.shape)
        stream = Stream(f"{node.lineage}/{value_set}/{name}/{attempt}")
        if isinstance(source, Listed):
            length = len(source.values)
            if 1 < period <= count // length:
                picks = np.arange(count) // period % length
            elif period == 1 and count >= length:
                picks = np.resize(stream.permutation(length), count)
            else:  # too few elements to cross: the featured values come first, then all are shuffled
                order = np.concatenate([stream.permutation(source.featured), np.arange(source.featured, length)])
                picks = np.resize(order, count)[stream.permutation(count)]
            period *= length
            values, marks = source.values[picks], picks < source.featured
        else:
            values = (source.draw if source else valuesets.ordinary)(stream, dtype, given)
            marks = np.full(count, source is not None or value_set == "ordinary")
            if source and source.first_input_only and not np.isfinite(values).all():
                marks = ~np.isfinite(values)
        arrays[name], featured[name] = values.reshape(given.shape), marks.reshape(given.shape)
    for name, given in node.inputs.items():
        if name not in arrays:
            arrays[name] = literal_array(given, numpy_dtype(node.dtype(name)))
    return Draw({name: arrays[name] for name in node.inputs}, featured)
