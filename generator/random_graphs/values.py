"""The values of a random graph's inputs."""

import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from opconform.cases.declare import Shape, Tensor
from opconform.cases.functions import find_function
from opconform.cases.inputs import value_sets
from opconform.cases.inputs.dice import Dice
from opconform.cases.inputs.draw import with_keys
from opconform.cases.inputs.literals import literal_array
from opconform.cases.types import ValueType
from opconform.cases.values import Value, tensors, widened
from opconform.generator.random_graphs.draft import MOST_ELEMENTS
from opconform.references.context import require
from opconform.references.numbers import Array, DType, is_float, is_integer

SHORT = "short"  # small multiples of a half, on which arithmetic is exact and roundings meet their ties

# How often a graph draws from each set. Most of the others make some result unspecified, which wastes the graph.
SETS = {"ordinary": 50, SHORT: 32, "simple": 4, "specials": 4, "ties": 2, "extremes": 2, "wide": 2, "edges": 1}
SETS |= {"nan": 1, "infinities": 1, "subnormals": 1}

_REWRITTEN = (0, 1, 1, -1, 2, 0.5, 6)  # the constants that optimisers look for
_LARGEST_TAME = 2.0**12


def sets_like(value_set: str) -> tuple[str, ...]:
    """The suite's value sets that a graph's set stands for."""
    return ("ordinary", "simple", "ties", "exact_sums") if value_set == SHORT else (value_set,)


def drawn_value(dice: Dice, kind: ValueType, given: Tensor, value_set: str, tested_sets: Collection[str]) -> Value:
    """Draws an input's value: from the graph's value set if the spec tests the input on that, or else ordinary."""
    held = _drawn_tensors(dice, kind, given, value_set, tested_sets)
    return with_keys(held, kind, given, dice.stream()) if kind.holds_maps else held


def _drawn_tensors(dice: Dice, kind: ValueType, given: Tensor, value_set: str, tested_sets: Collection[str]) -> Value:
    if given.made_by:
        return np.asarray(find_function(given.made_by)()).astype(kind.numpy)
    require(kind.is_optional or not given.empty, "only an optional can hold nothing")
    require(kind.is_sequence or given.sequence is None, "only a sequence holds several tensors")
    if given.empty:
        return None
    if value_set != SHORT and value_set not in (tested_sets if given.values is None else given.values):
        value_set = "ordinary"
    if not kind.is_sequence:
        return _tensor(dice, kind.numpy, given, value_set)
    shapes = [given.shape] * dice.between(1, 3) if given.sequence is None else given.sequence
    return [_tensor(dice, kind.numpy, replace(given, shape=shape), value_set) for shape in shapes]


def _tensor(dice: Dice, dtype: DType, given: Tensor, value_set: str) -> Array:
    count, stream = math.prod(given.shape), dice.stream()
    require(count <= MOST_ELEMENTS, "an input is small")
    if value_set == SHORT and not given.multiple_of and all(end * 2 % 1 == 0 for end in given.range or ()):
        given = replace(given, multiple_of=0.5)
    values = value_sets.ordinary(stream, dtype, given)
    if listed := value_sets.listed(value_set, dtype, given.edges):
        values = np.where(stream.below(3, count), values, listed.values[stream.below(len(listed.values), count)])
    elif distribution := value_sets.distribution(value_set, dtype):
        values = distribution.draw(stream, dtype, given)
    return values.reshape(given.shape)


def rewritten_constant(dice: Dice, dtype: DType, shape: Shape) -> Array:
    """A tensor that is all zeros, all ones or the like. Raises Invalid if the dtype cannot hold the number."""
    require(is_float(dtype) or is_integer(dtype), "the dtype is one of numbers")
    return np.full(shape, literal_array(dice.pick(_REWRITTEN), dtype))


def as_powers_of_two(x: Array) -> Array:
    """Each float with a fraction becomes the power of two above it, by which a product or a quotient is exact."""
    if not is_float(x.dtype) or x.dtype.itemsize == 1:
        return x
    wide = widened(x)
    return np.asarray(np.where(wide % 1 > 0, np.ldexp(np.sign(wide), np.frexp(wide * 0.999)[1]), wide).astype(x.dtype))


def is_tame(value: Value) -> bool:
    """Whether every float in the value is finite and of a moderate size."""
    return all(bool(np.all(np.abs(widened(x)) <= _LARGEST_TAME)) for x in tensors(value) if is_float(x.dtype))
