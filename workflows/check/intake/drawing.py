"""Drawing a model's inputs, so that the model does real work on them. The same model and sizes give the same values."""

import bisect
import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from opconform.cases.attributes import decoded
from opconform.cases.declare import Tensor
from opconform.cases.inputs.draw import with_keys
from opconform.cases.inputs.prng import Stream
from opconform.cases.types import MapType, ValueType
from opconform.cases.values import Value, each_tensor
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.references.numbers import Array, integer_range, is_integer
from opconform.workflows.check.intake.evaluator import Evaluator
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.intake.sizes import Shapes
from opconform.workflows.check.intake.trials import Harm, Trial, Trials

_SEQUENCE_LENGTH = 3
_MOST_SETTINGS = 4  # elements of a float input that is taken for scales or thresholds, if the model has a larger input
_FLOAT_RANGES = ((-2.0, 2.0), (0.05, 1.0), (1.0, 2.0))  # in order of preference
_WORDS = ("the", "quick", "brown", "fox", "Jumps over", "a", "lazy", "dog", "12", "naïve")


class Recipe(NamedTuple):
    """One way to fill a tensor."""

    words: str  # what a user is told of it
    fill: Callable[[Stream, tuple[int, ...]], Array]  # in any dtype


class Drawn(NamedTuple):
    """The value of one input, and in words how it was drawn."""

    value: Value
    words: str


def draw_inputs(model: UserModel, table: DefinitionTable, shapes: Shapes) -> dict[str, Drawn]:
    """Settles the inputs in turn. Until its turn an input holds ones, which suit most uses."""
    inputs = [_Input(name, model.types[name], shape, shapes, _keys(model, name)) for name, shape in shapes.items()]
    trials = Trials(Evaluator(model, table, {each.name: each.value(each.first_guess) for each in inputs}))
    return {each.name: each.draw(trials) for each in inputs}


def _keys(model: UserModel, name: str) -> list[int | str]:
    """The keys that an input of maps may have: the first list of that type among the attributes of its readers."""
    if not isinstance(kind := model.types[name].member, MapType):
        return []
    attributes = (each for node in model.nodes if name in node.input for each in node.attribute)
    listed = next((each for each in attributes if (each.strings if kind.has_text else each.ints)), None)
    return [] if listed is None else [*dict.fromkeys(decoded(listed))]


def may_be_index(kind: ValueType) -> bool:
    """An integer of eight bits or fewer is taken for data, such as a pixel."""
    return is_integer(kind.numpy) and kind.numpy.itemsize > 1 and not kind.holds_maps


def _between(low: float, high: float) -> Recipe:
    def fill(stream: Stream, shape: tuple[int, ...]) -> Array:
        return low + (high - low) * stream.uniform(math.prod(shape))

    return Recipe(f"from {low:g} to {high:g}", fill)


def _whole(low: int, high: int) -> Recipe:
    return Recipe(f"from {low} to {high}", lambda stream, shape: low + stream.below(high - low + 1, math.prod(shape)))


def _all(number: int) -> Recipe:
    return Recipe(f"all {number}", lambda _, shape: np.full(shape, number))


def _indices(top: int) -> Recipe:
    """The highest is always among them, and none comes twice before all have come once."""

    def fill(stream: Stream, shape: tuple[int, ...]) -> Array:
        count = math.prod(shape)
        distinct = np.concatenate([[top], stream.permutation(top)])[:count]
        return np.resize(distinct, count)[stream.permutation(count)]

    return Recipe(f"indices from 0 to {top}", fill)


def _mask(_: Stream, shape: tuple[int, ...]) -> Array:
    """Ones, and then zeros in the last quarter of each row, as padding leaves them."""
    length = shape[-1] if shape else 1
    return np.broadcast_to(np.arange(length) < length - length // 4, shape or (1,))


def _complex(stream: Stream, shape: tuple[int, ...]) -> Array:
    part = partial(_between(*_FLOAT_RANGES[0]).fill, stream, shape)
    return part() + 1j * part()


def _text(stream: Stream, shape: tuple[int, ...]) -> Array:
    return np.array(_WORDS, object)[stream.below(len(_WORDS), math.prod(shape))]


_MASK, _COMPLEX, _TEXT = Recipe("a mask", _mask), Recipe("complex numbers", _complex), Recipe("words", _text)


class _Input:
    """Chooses a recipe for one input: the first that suits its type, name and shape, and that does no harm."""

    def __init__(
        self, name: str, kind: ValueType, shape: tuple[int, ...], all_shapes: Shapes, keys: list[int | str]
    ) -> None:
        self._keys = keys
        self.name, self._kind, self._shape, self._dtype = name, kind, shape, kind.numpy
        self._largest = max(all_shapes.values(), key=math.prod)
        self._may_be_index = may_be_index(kind)

    @property
    def first_guess(self) -> Recipe:
        return _all(1) if self._may_be_index else next(self._data_recipes())

    def value(self, recipe: Recipe) -> Value:
        stream = Stream(f"input {self.name}")

        def tensor() -> Array:
            return recipe.fill(stream, self._shape).astype(self._dtype).reshape(self._shape)

        held = [tensor() for _ in range(_SEQUENCE_LENGTH)] if self._kind.is_sequence else tensor()
        if not self._keys:
            return with_keys(held, self._kind, Tensor(self._shape), stream)
        keys = tuple(self._keys[at] for at in stream.permutation(len(self._keys))[: self._shape[0]])
        fitted = each_tensor(lambda x: x[: len(keys)], held)
        return with_keys(fitted, self._kind, Tensor(self._shape, keys=keys), stream)

    def draw(self, trials: Trials) -> Drawn:
        if self._dtype.kind in "Oc":
            return Drawn(self.value(self.first_guess), self.first_guess.words)
        tried: dict[str, Trial] = {}

        def attempt(recipe: Recipe) -> Trial:
            if recipe.words not in tried:
                tried[recipe.words] = trials.run(self.name, self.value(recipe), may_be_index=self._may_be_index)
            return tried[recipe.words]

        recipes = []
        for recipe in self._integer_recipes(attempt) if self._may_be_index else self._data_recipes():
            recipes.append(recipe)
            if attempt(recipe).harm == Harm.NONE:
                break
        chosen = min(recipes, key=lambda recipe: attempt(recipe).harm)
        trials.settle(attempt(chosen))
        return Drawn(attempt(chosen).values[self.name], chosen.words)

    def _data_recipes(self) -> Iterator[Recipe]:
        if self._dtype.kind in "Oc":
            yield _TEXT if self._dtype.kind == "O" else _COMPLEX
            return
        if self._dtype.kind == "b" or "mask" in self.name.lower():
            yield from (_MASK, _all(1), _all(0)) if self._shape else (_all(1), _all(0))
        elif is_integer(self._dtype):
            yield from (_whole(*integer_range(self._dtype)), _whole(0, 1), _all(1))
        else:
            if len(self._shape) < 2 and math.prod(self._shape) <= _MOST_SETTINGS < math.prod(self._largest):
                yield _between(0.5, 1)
            yield from (_between(*each) for each in _FLOAT_RANGES)

    def _integer_recipes(self, attempt: Callable[[Recipe], Trial]) -> Iterator[Recipe]:
        """An integer is an index if a node refuses large ones. Otherwise it is a length, a mask or plain data."""
        if "mask" in self.name.lower():
            yield _MASK
        ones = attempt(_all(1))
        largest = integer_range(self._dtype)[1]
        bounds = sorted({min(size + step, largest) for size in ones.sizes | {1} for step in (-1, 0, 1) if size})
        for tolerated in (Harm.NONE, Harm.IDLE):
            for family in (_indices, _all):
                top = _highest(lambda n: attempt(family(n)).harm <= tolerated, bounds)  # noqa: B023 - it is called at once
                if top == bounds[-1]:
                    yield from self._unbounded_recipes(is_blind=ones.is_blind)
                if top is not None:
                    yield family(top)
        yield _all(1)

    def _unbounded_recipes(self, *, is_blind: bool) -> Iterator[Recipe]:
        """Where a node without a reference reads the input, it may yet be an index, so it stays at 0 and 1."""
        is_alone = self._shape == self._largest and math.prod(self._shape) > 1
        if len(self._shape) > 1:
            yield _MASK
        elif is_blind:
            yield _all(1)
        elif is_alone:
            yield _whole(1, 9)
        else:  # the length of what the largest input holds for each member of its batch
            yield _all(min(max(self._largest[1:2] or self._largest or (1,)), integer_range(self._dtype)[1]))


def _highest(is_accepted: Callable[[int], bool], bounds: list[int]) -> int | None:
    """The highest number that is accepted, up to the last of `bounds`. It is most likely one of them."""
    is_refused = cache(lambda number: not is_accepted(number))
    if not is_refused(bounds[-1]):
        return bounds[-1]
    at = bisect.bisect_left(bounds, True, lo=1, key=is_refused)  # not 0, which is often refused for its own reasons
    low, high = bounds[at - 1], bounds[min(at, len(bounds) - 1)]
    if is_refused(low + 1):
        return None if is_refused(low) else low
    return low + bisect.bisect_left(range(low + 1, high), True, key=is_refused)
