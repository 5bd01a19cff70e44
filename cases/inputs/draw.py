"""A row's input arrays for one value set. They follow from the case's id, less its version and opset."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from opconform.cases.declare import Shape, Tensor
from opconform.cases.functions import describe, find_function, parameters_of
from opconform.cases.inputs import value_sets
from opconform.cases.inputs.literals import literal_array
from opconform.cases.inputs.prng import Stream
from opconform.cases.inputs.value_sets import Distribution, Listed
from opconform.cases.rows import ModelDef
from opconform.cases.types import MapType, TensorType, ValueType
from opconform.cases.values import Map, Value, each_tensor
from opconform.references.context import Invalid, require
from opconform.references.numbers import Array


class Draw(NamedTuple):
    """The values of a model's inputs, literals included."""

    arrays: dict[str, Value]
    featured: dict[str, Array]  # for each drawn input, where it holds what the set is about


def _shapes(model_def: ModelDef, name: str, given: Tensor) -> Sequence[Shape]:
    """The shapes of the tensors that a drawn input holds."""
    if given.empty:
        return []
    if not model_def.type_of(name).is_sequence:
        return [given.shape]
    return [given.shape] * 3 if given.sequence is None else given.sequence


def _sources(model_def: ModelDef, value_set: str) -> Iterator[tuple[str, Tensor, int, Listed | Distribution | None]]:
    """Each drawn input, its number of elements, and where they come from. None stands for the ordinary values."""
    for position, (name, given) in enumerate(model_def.drawn.items()):
        dtype, count = model_def.type_of(name).numpy, sum(map(math.prod, _shapes(model_def, name, given)))
        source: Listed | Distribution | None = None
        if given.made_by or not (given.values is None or value_set in given.values):
            pass
        elif value_set in value_sets.EXHAUSTIVE:
            source = value_sets.exhaustive(value_set, dtype, model_def.type_of(model_def.outputs[0]).numpy)
            source = source if source and len(source.values) <= count else None
        else:
            source = value_sets.listed(value_set, dtype, given.edges) or value_sets.distribution(value_set, dtype)
        if isinstance(source, Distribution) and source.first_input_only and position > 0:
            source = None
        yield name, given, count, source


def applies(model_def: ModelDef, value_set: str) -> bool:
    """Whether the set gives this model anything that the ordinary one does not."""
    if value_set == "ordinary":
        return True
    reached = [given for _, given, count, source in _sources(model_def, value_set) if source and count]
    return any(given.edges for given in reached) if value_set == "edges" else bool(reached)


def draw(model_def: ModelDef, value_set: str, *, attempt: int = 0, seed: str = "") -> Draw:
    """Draws the inputs from a value set. Each `attempt` and each `seed` gives another, independent draw."""
    arrays, featured = dict[str, Value](), {}
    period = 1  # after this many elements, the earlier listed inputs have been through all their combinations
    for name, given, count, source in _sources(model_def, value_set):
        dtype = model_def.type_of(name).numpy
        stream = Stream(f"{model_def.lineage}/{value_set}/{name}/{attempt}" + (f"/{seed}" if seed else ""))
        if given.made_by:
            values, marks = _made(given, model_def.scenario.given[name]).astype(dtype), np.ones(count, dtype=bool)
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
        held = _held(model_def, name, given, values)
        arrays[name] = held = with_keys(held, model_def.type_of(name), given, stream)
        featured[name] = marks.reshape(held.shape) if isinstance(held, np.ndarray) else marks
    for name, given in model_def.inputs.items():
        if name not in arrays:
            require(isinstance(model_def.type_of(name), TensorType), "a literal is a tensor")
            arrays[name] = literal_array(given, model_def.type_of(name).numpy)
    for name, value in model_def.row.last_element.items():
        arrays[name] = changed = np.array(arrays[name])
        changed.flat[-1] = literal_array(value, changed.dtype)
    return Draw({name: arrays[name] for name in model_def.inputs}, featured)


def is_resizable(given: Tensor) -> bool:
    """Whether an input can be given another shape. One that a function makes can if that takes a `shape`."""
    if given.sequence is not None or given.keys is not None:
        return False
    return not given.made_by or "shape" in parameters_of(find_function(given.made_by))


def with_keys(held: Value, kind: ValueType, given: Tensor, stream: Stream) -> Value:
    """If the input's type holds maps, each tensor becomes the values of one. Any other input stays as it is.

    Without keys from the spec, a map of n values has 0 to n - 1, or their numerals, in a random order.
    """
    if not isinstance(member := kind.member, MapType):
        require(given.keys is None, "only a map has keys")
        return held

    def keyed(values: Array) -> Any:
        keys = stream.permutation(values.size).tolist() if given.keys is None else given.keys
        require(values.shape == (len(keys),), "a map has one value for each key")
        require(member.has_text or str not in map(type, keys), "only a map with keys of strings has text for a key")
        return Map(tuple(map(str, keys) if member.has_text else keys), values)

    return each_tensor(keyed, held)


def _made(given: Tensor, baseline: Tensor) -> Array:
    """What an input's function returns. It is told the shape only where a row departs from that of its own choice."""
    make = find_function(given.made_by)
    if given.shape == baseline.shape or not is_resizable(given):
        return np.asarray(make())
    try:
        made = np.asarray(make(shape=given.shape))
    except Exception as error:
        raise Invalid(f"{given.made_by} can make that shape ({describe(error)})") from None
    require(made.shape == given.shape, f"{given.made_by} can make that shape")
    return made


def _picks(source: Listed, count: int, period: int, stream: Stream) -> Array:
    """Which of the listed values each element takes, so that every pair from two inputs meets if there is room."""
    length = len(source.values)
    if 1 < period <= count // length:
        return np.arange(count) // period % length
    if period == 1 and count >= length:
        return np.resize(stream.permutation(length), count)
    # Too few elements to cross: the featured values come first, then all are shuffled.
    order = np.concatenate([stream.permutation(source.featured), np.arange(source.featured, length)])
    return np.asarray(np.resize(order, count)[stream.permutation(count)])


def _held(model_def: ModelDef, name: str, given: Tensor, values: Array) -> Value:
    """Shapes an input's flat values into its tensor, its sequence or its empty optional."""
    kind = model_def.type_of(name)
    require(kind.is_optional or not given.empty, "only an optional can hold nothing")
    require(kind.is_sequence or given.sequence is None, "only a sequence holds several tensors")
    if given.empty or not kind.is_sequence:
        return None if given.empty else values.reshape(given.shape)
    shapes = _shapes(model_def, name, given)
    pieces = np.split(values, list(itertools.accumulate(map(math.prod, shapes))))
    return [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=False)]
