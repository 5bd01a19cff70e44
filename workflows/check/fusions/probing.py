"""How far a node's results move when one operand moves within its error.

As for a pattern, this is found by calling the reference on moved operands. A model's tensors are far larger than a
pattern's, so the probes stop as soon as they have shown which kind of dependence the node has.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np
import onnx

from opconform.cases.inputs.prng import Stream
from opconform.cases.values import Value, widened, with_tensor
from opconform.oracle.answer import Answer
from opconform.oracle.graphs.operand_errors import ELEMENTWISE, distance_moved
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid
from opconform.references.numbers import Array, integer_range, is_float, is_integer

Moves: TypeAlias = dict[str, Array]  # for each tensor that a node writes, a distance at each element

_FEW = 64  # among fewer elements than this, one probe can agree with another by chance
_SLACK = 2  # on the error, where probes can only come near the worst case


class Operand(NamedTuple):
    """One tensor that a node reads: the value's name, and the position in it if it is a sequence."""

    name: str
    member: int


class Prober:
    """Moves the operands of one node."""

    def __init__(self, scope: GraphScope, node: onnx.NodeProto, values: Mapping[str, Value], base: Answer) -> None:
        self._scope, self._node, self._values, self._class = scope, node, values, scope.accuracy(node)
        self._base = {name: each.value for name, each in base.outputs.items()}
        self.has_broken = False  # some probe has changed a shape, or made the node invalid

    def moves(self, operand: Operand, x: Array, error: Array, *, is_thorough: bool) -> Moves:
        """The greatest distance that each result is seen to move. It is infinite or NaN where it could be anything.

        Unless `is_thorough`, the costliest probes are left out, so the distance may be too small.
        """
        unknown = ~np.isfinite(error)
        error = np.where(unknown, 0.0, error)
        worst = _largest(*self._at_the_ends(operand, x, error))
        if unknown.any():
            worst = _largest(worst, self._reach_of(operand, x, unknown))
        if self._is_elementwise(x) or not error.any():
            return worst
        worst = _largest(worst, *self._of_a_sum(operand, x, error))
        mixed = self._moved(operand, x, Stream("probe").signs(x.size).reshape(x.shape) * error)
        if is_thorough and not self._bounds_the_mixture(worst, mixed, x):
            for apart in self._pairs_apart(operand, x, error):
                worst = _largest(worst, apart)
        return _largest(worst, mixed)

    def _at_the_ends(self, operand: Operand, x: Array, error: Array) -> Iterator[Moves]:
        yield self._moved(operand, x, error)
        yield self._moved(operand, x, -error)
        if is_float(x.dtype) and (near_zero := (np.abs(wide := widened(x)) <= error) & (error > 0)).any():
            for zero in (0.0, -0.0):  # a pole may lie there
                yield self._distances(self._ask({operand: np.where(near_zero, zero, wide)}))

    def _reach_of(self, operand: Operand, x: Array, unknown: Array) -> Moves:
        """Where elements that could be anything have an effect. A NaN shows that, if the node passes NaN on."""
        if is_float(x.dtype) and self._class != "selection" and all(is_float(y.dtype) for y in self._base.values()):
            results = self._ask({operand: np.where(unknown, np.nan, widened(x))})
            moves = self._distances(results)
            return moves | {name: np.where(np.isnan(y), np.inf, moves[name]) for name, y in results.items()}
        for step in (1, -1):  # to find out whether a shape hangs on them
            self._moved(operand, x, unknown * step)
        return {name: np.full(y.shape, np.inf) for name, y in self._base.items()}

    def _is_elementwise(self, x: Array) -> bool:
        if self._class in ELEMENTWISE and not any(each.HasField("g") for each in self._node.attribute):
            return all(y.size >= x.size for y in self._base.values())
        # So are a cast, a comparison and a quantization. Of those that make int64 of floats, some sort.
        is_converted = all(y.shape == x.shape and y.dtype.itemsize < 8 for y in self._base.values())
        return self._class == "conversion" or (is_float(x.dtype) and is_converted)

    def _of_a_sum(self, operand: Operand, x: Array, error: Array) -> Iterator[Moves]:
        """The worst case of a sum of products, found on factors of one sign so that nothing cancels.

        Integers may have a zero point, so their signs are not known. There the other factor takes each extreme value.
        """
        arrays = {Operand(name, 0): y for name, y in self._values.items() if isinstance(y, np.ndarray)}
        if is_float(x.dtype) and self._class == "dot":
            sizes = {each: np.abs(widened(y)) for each, y in arrays.items() if is_float(y.dtype)}
            yield self._between(sizes, sizes | {operand: np.abs(widened(x)) + error})
        factors = {each: y for each, y in arrays.items() if each != operand and is_integer(y.dtype) and y.ndim > 1}
        if is_integer(x.dtype) and factors:
            for extreme in (np.min, np.max):
                flat = {each: np.full_like(y, extreme(y)) for each, y in factors.items() if y.size}
                yield self._between(flat | {operand: _shifted(x, -error)}, flat | {operand: _shifted(x, error)})

    def _bounds_the_mixture(self, worst: Moves, mixed: Moves, x: Array) -> bool:
        """Whether moving the elements at random did no more than the probes before, which then were the worst.

        That says nothing of a result that jumps, as an index or a quantized number does.
        """
        return all(
            (is_float(y.dtype) or (is_integer(x.dtype) and y.dtype == np.int32))
            and np.count_nonzero(worst[name]) >= _FEW
            and not np.any(mixed[name] > worst[name] * 1.001)
            for name, y in self._base.items()
        )

    def _pairs_apart(self, operand: Operand, x: Array, error: Array) -> Iterator[Moves]:
        """Any two of the inexact elements move towards each other in one of these probes, and apart in another."""
        ranks = np.cumsum(error > 0).reshape(x.shape)
        for bit in range(int(ranks.max()).bit_length() + 1):
            step = (1 - 2 * (ranks >> bit & 1)) * error * _SLACK
            yield self._moved(operand, x, step)
            yield self._moved(operand, x, -step)

    def _moved(self, operand: Operand, x: Array, step: Array) -> Moves:
        return self._distances(self._ask({operand: _shifted(x, step)}))

    def _distances(self, results: Mapping[str, Array]) -> Moves:
        self.has_broken |= len(results) < len(self._base)
        return {name: _apart(results.get(name, y), y) for name, y in self._base.items()}

    def _between(self, low: Mapping[Operand, Array], high: Mapping[Operand, Array]) -> Moves:
        """How far apart the results of two made-up sets of operands lie. Where they make no sense, that is 0."""
        first, second = self._ask(low), self._ask(high)
        both = {name: _apart(second[name], first[name]) for name in first if name in second}
        return {name: np.nan_to_num(both.get(name, np.zeros(y.shape)), posinf=0.0) for name, y in self._base.items()}

    def _ask(self, changed: Mapping[Operand, Array]) -> dict[str, Array]:
        """The results for changed operands. Those are left out that change shape, and all if the text forbids it."""
        values = dict(self._values)
        for (name, member), x in changed.items():
            values[name] = with_tensor(values[name], member, np.asarray(x))
        try:
            outputs = self._scope.call(self._node, values).answer().outputs
        except (Invalid, BadReference):
            return {}
        shapes = {name: y.shape for name, y in self._base.items()}
        return {name: y.value for name, y in outputs.items() if y.value.shape == shapes.get(name)}


def _shifted(x: Array, step: Array) -> Array:
    """The tensor with a step added. Integers and booleans stay within their type."""
    if is_float(x.dtype):
        return np.asarray(widened(x) + step)
    lowest, highest = (0, 1) if x.dtype == np.bool_ else integer_range(x.dtype)
    return np.where(step != 0, np.clip(x.astype(np.float64) + step, lowest, highest).astype(x.dtype), x)


def _apart(x: Array, y: Array) -> Array:
    if is_integer(y.dtype) or y.dtype == np.bool_:
        return np.asarray(np.abs(x.astype(np.float64) - y.astype(np.float64)))
    return np.asarray(distance_moved(x, y))


def _largest(first: Moves, *others: Moves) -> Moves:
    """The largest distance at each element. A NaN wins."""
    for other in others:
        first = {name: np.maximum(distance, other[name]) for name, distance in first.items()}
    return first
