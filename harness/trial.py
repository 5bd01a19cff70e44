"""A case made concrete: its input arrays and the answer to them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.harness.case import DEFINED, Node
from opconform.harness.inputs import Draw, draw
from opconform.harness.oracle import Answer, answer
from opconform.references.context import Gap, Invalid
from opconform.references.numbers import Array, float_format, is_float

_REDRAWS = 3
_MOST_KEPT = 4_000_000  # input elements, with a surcharge for each trial: about 100 MB


@dataclass(frozen=True)
class Trial:
    node: Node
    inputs: dict[str, Array]
    answer: Answer
    has_featured_values: bool = True

    @property
    def feeds(self) -> list[Array]:
        """The inputs that are not initializers, in the graph's order."""
        return [array for name, array in self.inputs.items() if not self.node.is_constant(name)]

    @property
    def note(self) -> str:
        """Why ONNX does not decide the answer. Empty if it does."""
        return "; ".join(dict.fromkeys(gap.reason for gap in self.answer.gaps))

    @cached_property
    def flushed_answer(self) -> Answer | None:
        """The answer of a backend that reads subnormal inputs as zero, if there are any."""
        flushed = {name: flush(array) for name, array in self.inputs.items()}
        if all(flushed[name].tobytes() == array.tobytes() for name, array in self.inputs.items()):
            return None
        try:
            return answer(self.node, flushed)
        except Invalid:
            return None


def flush(x: Array) -> Array:
    if not is_float(x.dtype):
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
        if node.operator.name != self._operator or self._elements > _MOST_KEPT:
            self._operator, self._made, self._elements = node.operator.name, {}, 0
        if (key := (node.meaning, values)) not in self._made:
            self._made[key] = make_trial(node, values)
            self._elements += 200 + sum(array.size for array in self._made[key].inputs.values())
        return replace(self._made[key], node=node)


def make_trial(node: Node, values: str) -> Trial:
    drawn = draw(node, values.removesuffix(DEFINED))
    result = answer(node, drawn.arrays)
    if values.endswith(DEFINED):
        for attempt in range(1, _REDRAWS + 2):
            if not result.gaps or not _replace_undefined(node, drawn, result.gaps, attempt):
                break
            result = answer(node, drawn.arrays)
    featured = not drawn.featured or any(marks.any() or not marks.size for marks in drawn.featured.values())
    return Trial(node, drawn.arrays, result, featured)


def _replace_undefined(node: Node, drawn: Draw, gaps: list[Gap], attempt: int) -> bool:
    """Put ordinary values, or at last ones, where the inputs line up with a gap. Says whether any did."""
    spare = draw(node, "ordinary", attempt=attempt).arrays
    replaced = False
    for name in node.drawn:
        array = drawn.arrays[name]
        mask = np.zeros(array.shape, dtype=bool)
        for gap in gaps:
            mask |= _onto(gap.where, array.shape)
        drawn.arrays[name] = np.where(mask, spare[name] if attempt <= _REDRAWS else np.ones_like(array), array)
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
