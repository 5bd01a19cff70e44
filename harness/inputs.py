"""A node's input arrays for one value set. They follow from the case's id, less its version and opset."""

import contextlib
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from opconform.harness import valuesets
from opconform.harness.case import Node
from opconform.harness.declare import Shape, Tensor
from opconform.harness.dtypes import DTYPES, is_optional, is_sequence, numpy_dtype
from opconform.harness.functions import find_function
from opconform.harness.stream import Stream
from opconform.harness.values import Value
from opconform.harness.valuesets import Distribution, Listed
from opconform.references.context import require
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, part_dtype, round_to

# Numbers that YAML has no plain spelling for. `min` and `max` are the extremes of the input's dtype.
NAMED_NUMBERS = ("min", "max", "inf", "-inf", "nan")


class Draw(NamedTuple):
    arrays: dict[str, Value]
    featured: dict[str, Array]  # for each drawn input, where it holds what the set is about


def literal_array(value: Any, dtype: DType) -> Array:
    """A literal of a spec in `dtype`. One that the type cannot hold makes the node invalid."""
    if dtype == np.int64 and _are_plain_integers(value):  # as most attributes, axes and shapes are
        return np.array(value, dtype=dtype)
    cells = np.array(value, dtype=object)
    if dtype.kind == "O":
        return np.array([str(cell) for cell in cells.flat], dtype=object).reshape(cells.shape)
    if dtype.kind == "c":
        return literal_array([*map(_parts, cells.flat)], part_dtype(dtype)).view(dtype).reshape(cells.shape)
    texts = [cell for cell in cells.flat if isinstance(cell, str)]
    require(all(text.lower() in NAMED_NUMBERS for text in texts), "only a tensor of strings holds text")
    if dtype.kind == "b":
        require(all(cell in (0, 1) for cell in cells.flat), f"{value} is not boolean")
        return cells.astype(dtype)
    limits = (-float_format(dtype).max, float_format(dtype).max) if is_float(dtype) else integer_range(dtype)
    named = {"min": limits[0], "max": limits[1], "inf": math.inf, "-inf": -math.inf, "nan": math.nan}
    numbers = [named[cell.lower()] if isinstance(cell, str) else cell for cell in cells.flat]
    if is_float(dtype):
        wide = np.array(numbers, dtype=np.float64).reshape(cells.shape)
        rounded = round_to(wide, dtype)
        if dtype.itemsize == 1:  # it may lack infinities, NaN, zero or a sign
            near = np.isclose(rounded.astype(np.float64), wide, rtol=0.5, atol=0, equal_nan=True)
            require(near.all(), f"{dtype} cannot hold {value}")
        return rounded
    require(all(limits[0] <= n <= limits[1] and n == int(n) for n in numbers), f"{dtype} cannot hold {value}")
    return np.array([int(n) for n in numbers], dtype=dtype).reshape(cells.shape)


def _are_plain_integers(value: Any) -> bool:
    return all(type(cell) is int and abs(cell) < 2**63 for cell in (value if isinstance(value, list) else [value]))


def _parts(cell: Any) -> list[Any]:
    """A complex number is written `1.5-2j`."""
    if isinstance(cell, str) and cell.endswith("j"):
        with contextlib.suppress(ValueError):
            return [complex(cell).real, complex(cell).imag]
    return [cell, 0]


def _shapes(node: Node, name: str, given: Tensor) -> Sequence[Shape]:
    """Of the tensors that a drawn input holds."""
    if given.empty or not is_sequence(node.dtype(name)):
        return [given.shape] * (not given.empty)
    return [given.shape] * 3 if given.sequence is None else given.sequence


def _sources(node: Node, value_set: str) -> Iterator[tuple[str, Tensor, int, Listed | Distribution | None]]:
    """Each drawn input, its number of elements, and where they come from. None stands for the ordinary values."""
    for position, (name, given) in enumerate(node.drawn.items()):
        dtype, count = numpy_dtype(node.dtype(name)), sum(map(math.prod, _shapes(node, name, given)))
        source: Listed | Distribution | None = None
        if given.made_by or not (given.values is None or value_set in given.values):
            pass
        elif value_set in valuesets.EXHAUSTIVE:
            source = valuesets.exhaustive(value_set, dtype, numpy_dtype(node.dtype(node.outputs[0])))
            source = source if source and len(source.values) <= count else None
        else:
            source = valuesets.listed(value_set, dtype, given.edges) or valuesets.distribution(value_set, dtype)
        if isinstance(source, Distribution) and source.first_input_only and position > 0:
            source = None
        yield name, given, count, source


def applies(node: Node, value_set: str) -> bool:
    """Whether the set gives this node anything that the ordinary one does not."""
    if value_set == "ordinary":
        return True
    reached = [given for _, given, count, source in _sources(node, value_set) if source and count]
    return any(given.edges for given in reached) if value_set == "edges" else bool(reached)


def draw(node: Node, value_set: str, *, attempt: int = 0) -> Draw:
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
            values = (source.draw if source else valuesets.ordinary)(stream, dtype, whole)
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


def _held(node: Node, name: str, given: Tensor, values: Array) -> Value:
    kind = node.dtype(name)
    require(is_optional(kind) or not given.empty, "only an optional can hold nothing")
    require(is_sequence(kind) or given.sequence is None, "only a sequence holds several tensors")
    if given.empty or not is_sequence(kind):
        return None if given.empty else values.reshape(given.shape)
    shapes = _shapes(node, name, given)
    pieces = np.split(values, list(itertools.accumulate(map(math.prod, shapes))))
    return [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=False)]
