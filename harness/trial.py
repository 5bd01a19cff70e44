"""A case made concrete: its input arrays and the answer to them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from opconform.harness.attributes import attribute_values
from opconform.harness.bodies import Scope
from opconform.harness.case import DEFINED, Node
from opconform.harness.composition import compose
from opconform.harness.dtypes import element
from opconform.harness.expected import Answer
from opconform.harness.inputs import Draw, draw, literal_array
from opconform.harness.oracle import BadReference, Question
from opconform.harness.values import Value, each_tensor, tensors
from opconform.references.context import Gap, Invalid
from opconform.references.numbers import Array, DType, float_format, is_float

_REDRAWS = 3
_MOST_KEPT = 4_000_000  # input elements, with a surcharge for each trial: about 100 MB


class Feed(NamedTuple):
    """An input of the graph."""

    name: str
    type: str
    value: Value
    operand: str  # the node's input that it is, or goes into


@dataclass(frozen=True)
class Trial:
    node: Node
    inputs: dict[str, Value]
    answer: Answer
    has_featured_values: bool = True

    @property
    def fed(self) -> list[Feed]:
        """The inputs that are not initializers, in the graph's order. One that the graph builds is fed as tensors."""
        node, found = self.node, list[Feed]()
        for name, value in self.inputs.items():
            if node.builders(name):
                dtype = element(node.dtype(name))
                found += [Feed(f"{name}_part{i}", dtype, x, name) for i, x in enumerate(tensors(value))]
            elif not node.is_constant(name):
                found.append(Feed(name, node.dtype(name), value, name))
        return found

    @property
    def feeds(self) -> list[Value]:
        return [feed.value for feed in self.fed]

    @property
    def note(self) -> str:
        """Why ONNX does not decide the answer. Empty if it does."""
        return "; ".join(dict.fromkeys(gap.reason for gap in self.answer.gaps))

    @cached_property
    def flushed_answer(self) -> Answer | None:
        """The answer of a backend that reads subnormal inputs as zero, if there are any."""
        if all(flush(x).tobytes() == x.tobytes() for value in self.inputs.values() for x in tensors(value)):
            return None
        try:
            return answer(self.node, {name: each_tensor(flush, value) for name, value in self.inputs.items()})
        except Invalid:
            return None


def question(node: Node, inputs: Mapping[str, Value], attributes: Mapping[str, Any] | None = None) -> Question:
    """`attributes` stand in for the node's own."""
    types = {name: node.dtype(name) for name in inputs}
    given = attribute_values(node) if attributes is None else attributes
    bound = Scope(inputs, types, node.opset, node.scenario.calls).bind(given)
    outputs = {name: node.dtype(name) for name in node.outputs}
    return Question(node.operator, inputs, bound, outputs, types, node.row.blank == "outputs")


def answer(node: Node, inputs: Mapping[str, Value]) -> Answer:
    """Raises Invalid where the operator's text forbids the node."""
    try:
        with np.errstate(all="ignore"):
            result = compose(node, inputs) if node.operator.graph else question(node, inputs).answer()
    except BadReference as error:
        raise BadReference(f"{error} (computing {node.id})") from None
    if node.scenario.checker:
        result = replace(result, gaps=[gap for gap in result.gaps if not gap.checkable])
    if node.scenario.advisory:
        gaps = [*result.gaps, Gap(np.array(True), node.scenario.advisory)]
        return replace(result, gaps=gaps, open_shape=True)
    return result


def can_flush(dtype: DType) -> bool:
    """The subnormal numbers of a type of 8 bits or fewer are a large share of all that it has."""
    return is_float(dtype) and dtype.itemsize > 1


def flush(x: Array) -> Array:
    if not can_flush(x.dtype):
        return x
    with np.errstate(invalid="ignore"):
        wide = x.astype(np.float64)
        return np.where(np.abs(wide) < float_format(x.dtype).tiny, np.copysign(0.0, wide), wide).astype(x.dtype)


class Trials:
    """Makes trials. Versions of an operator that mean the same share their inputs and answers."""

    def __init__(self) -> None:
        self._operator = ""
        self._made: dict[tuple[str, str], Trial] = {}
        self._elements = 0

    def get(self, node: Node, values: str) -> Trial:
        """Raises Invalid where the operator's text forbids the node."""
        if (key := (node.meaning, values)) not in self._made:
            as_drawn = self.get(node, values.removesuffix(DEFINED)).answer if values.endswith(DEFINED) else None
            self._make_room(node)
            self._made[key] = make_trial(node, values, as_drawn)
            self._elements += _weight(self._made[key].inputs)
        made = self._made[key]
        return Trial(node, made.inputs, made.answer, made.has_featured_values)

    def prepare(self, wanted: Sequence[tuple[Node, str]]) -> None:
        """Makes trials of one operator for `get` to find, and leaves it those that raise.

        All are drawn before any is answered. That keeps each step's code in the processor's caches.
        """
        if not wanted:
            return
        self._make_room(wanted[0][0])
        draws: dict[tuple[str, str], tuple[Node, Draw]] = {}
        for node, value_set in wanted:
            key = (node.meaning, value_set)
            if key not in self._made and key not in draws and self._elements <= _MOST_KEPT:
                with suppress(Invalid):
                    draws[key] = node, draw(node, value_set)
                    self._elements += _weight(draws[key][1].arrays)
        for key, (node, drawn) in draws.items():
            with suppress(Invalid, BadReference):
                self._made[key] = _trial(node, drawn, answer(node, drawn.arrays))

    def _make_room(self, node: Node) -> None:
        if node.operator.name != self._operator or self._elements > _MOST_KEPT:
            self._operator, self._made, self._elements = node.operator.name, {}, 0


def _weight(inputs: Mapping[str, Value]) -> int:
    return 200 + sum(x.size for value in inputs.values() for x in tensors(value))


def make_trial(node: Node, values: str, as_drawn: Answer | None = None) -> Trial:
    """`as_drawn` is the answer to the value set before any element is replaced, if that is known."""
    drawn = draw(node, values.removesuffix(DEFINED))
    result = as_drawn or answer(node, drawn.arrays)
    if values.endswith(DEFINED):
        for attempt in range(1, _REDRAWS + 2):
            if not result.gaps or not _replace_undefined(node, drawn, result.gaps, attempt):
                break
            result = answer(node, drawn.arrays)
    return _trial(node, drawn, result)


def _trial(node: Node, drawn: Draw, result: Answer) -> Trial:
    featured = not drawn.featured or any(marks.any() or not marks.size for marks in drawn.featured.values())
    return Trial(node, drawn.arrays, result, featured)


def _replace_undefined(node: Node, drawn: Draw, gaps: list[Gap], attempt: int) -> bool:
    """Put ordinary values, or at last ones, where the inputs line up with a gap. Says whether any did."""
    spare = draw(node, "ordinary", attempt=attempt).arrays
    replaced = False
    for name in node.drawn:
        array, other = drawn.arrays[name], spare[name]
        if not isinstance(array, np.ndarray) or not isinstance(other, np.ndarray):
            continue
        mask = np.zeros(array.shape, dtype=bool)
        for gap in gaps:
            mask |= _onto(gap.where, array.shape)
        drawn.arrays[name] = np.where(mask, other if attempt <= _REDRAWS else literal_array(1, array.dtype), array)
        drawn.featured[name] = drawn.featured[name] & ~mask
        replaced |= bool(mask.any())
    return replaced


def _onto(mask: Array, shape: tuple[int, ...]) -> Array:
    """The elements of an input of this shape that broadcast onto the mask."""
    try:
        common = np.broadcast_shapes(mask.shape, shape)
    except ValueError:
        return np.zeros(shape, dtype=bool)
    padded = (1,) * (len(common) - len(shape)) + shape
    spread = tuple(axis for axis, size in enumerate(padded) if size == 1)
    return np.asarray(np.broadcast_to(mask, common).any(axis=spread, keepdims=True)).reshape(shape)
