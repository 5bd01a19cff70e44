"""How far rounding alone moves each value of a model.

The model is computed once more beside its trace, and each node's result is moved by as much as the backend was seen to
round it when that node ran alone. The reference carries those moves on to the later nodes.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from opconform.cases.inputs.prng import Stream
from opconform.cases.values import Value, tensors
from opconform.oracle.answer import Expected
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.narrow_range import inputs_beyond, results_beyond
from opconform.oracle.profiles import Accuracy
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid
from opconform.references.narrow import FULL_WIDTH, Narrow
from opconform.references.numbers import Array, float_format, is_float, round_to
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.trace import MOST_SIZES, TraceStep

# Takes a node's result and a number that tells the node from others. Gives each element's move, between -1 and 1.
Moves = Callable[[Array, int], Array]

_NOISE_PERIOD = 65_521  # a prime, so that it lines up with no axis
_WIDENING = 4
# Classes whose own error on narrow hardware far exceeds what rounding their operands adds, which takes many calls.
_COSTLY = ("dot", "transcendental")


def _at_random(x: Array, place: int, seed: int = 0) -> Array:
    """Opposite seeds give opposite moves, so one of the two tips any near tie."""
    start = (place + abs(seed) * 1009) * 7919 % _NOISE_PERIOD
    moves = np.resize(_noise()[start : start + min(x.size, _NOISE_PERIOD)], x.shape)
    return -moves if seed < 0 else moves


@cache
def _noise() -> Array:
    """Two periods of random moves, none of them small. Drawing new ones would take longer than most nodes do."""
    stream = Stream("drift")
    return np.tile(stream.signs(_NOISE_PERIOD) * (1 + stream.uniform(_NOISE_PERIOD)) / 2, 2)


# The last two stand for rounding in one direction, whose errors add up where random ones cancel.
WIDE_MOVES: tuple[Moves, ...] = (
    *(partial(_at_random, seed=seed) for seed in (1, -1, 2, -2)),
    lambda x, _: -np.sign(x),
    lambda x, _: np.ones(x.shape),
)


class Drift:
    """Sees the steps of one graph in turn. A value's drift is the furthest that any of its elements has moved."""

    def __init__(self, bench: Workbench, backend: str, wide: Moves | None = None) -> None:
        """With one of WIDE_MOVES, every move is several times larger than any that the backend has shown."""
        self._bench, self._seen, self._wide = bench, bench.seen[backend], wide
        self._moved: dict[str, Value] = {}
        self._drifts: dict[str, float] = {}
        self._lost: set[str] = set()  # the values that could not be computed on moved operands
        self.any_unit_axes = False  # of some node's result, and so of all that may follow from it

    def of(self, name: str) -> float:
        """Infinite if it cannot be told, as where rounding has changed a shape on the way, or made a NaN."""
        return math.inf if name in self._lost else self._drifts.get(name, 0.0)

    def see(self, step: TraceStep) -> None:
        results: Mapping[str, Value] = {}
        self.any_unit_axes |= step.solution is not None and step.solution.answer.any_unit_axes
        if not any(x.doubt for x in step.writes.values()) and self._lost.isdisjoint(step.reads):
            moved = {name: self._moved[name] for name in step.reads if name in self._moved}
            again = self._bench.tracer.again(step, moved, self._shaken) if moved or step.node.bodies else step
            results = self._shaken(again)
        for name, traced in step.writes.items():
            if name not in results:
                self._lost.add(name)
            elif drift := distance(results[name], traced.value):
                self._moved[name], self._drifts[name] = results[name], drift
        for name in step.last_uses:
            self._moved.pop(name, None)

    def _shaken(self, step: TraceStep) -> Mapping[str, Value]:
        """A node's results, moved. Sizes stay as they are, since a model is written so that those come out right."""
        if (solution := step.solution) is None:
            return {}
        answer, fixed = solution.answer, (x.supply != "data" for x in step.writes.values())
        if all(fixed) and all(x.value.size <= MOST_SIZES for x in answer.outputs.values()):
            return answer.assemble()
        accuracy = self._bench.session.profile.classes[solution.accuracy]
        with np.errstate(all="ignore"):
            if (outputs := self._on_hardware(solution, step)) is None:
                return {}
            return answer.assemble(lambda name: self._move(outputs[name], accuracy, step))

    def _on_hardware(self, solution: GraphSolution, step: TraceStep) -> Mapping[str, Expected] | None:
        """A node's results with their errors on the profile's hardware. None if a value leaves its range."""
        narrow, outputs = self._bench.narrow, solution.answer.outputs
        if narrow == FULL_WIDTH or not solution.has_float32:
            return outputs
        if inputs_beyond(solution.inputs, narrow) or results_beyond(outputs.values(), narrow):
            return None
        graph = solution.graph.on_hardware(narrow)
        try:
            if solution.accuracy not in _COSTLY and not step.node.bodies:
                return graph.solve(solution.inputs).answer.outputs
            if not step.node.bodies:
                outputs = graph.lone_call(solution.inputs)[0].answer().outputs
        except (Invalid, BadReference):
            return None
        return {name: _held(each, narrow) for name, each in outputs.items()}

    def _move(self, result: Expected, accuracy: Accuracy, step: TraceStep) -> Array:
        answers = accuracy.answers(result)
        is_rounded = is_float(result.dtype) and any(accuracy.allowance(result.dtype))
        place = step.node.position + 101 * step.visit
        if not is_rounded and self._bench.narrow.narrows(result.dtype):
            return self._stored(answers, place)
        if not is_rounded and len(answers) == 1:
            return result.array
        if not is_rounded:
            chosen = (self._wide or _at_random)(np.ones(result.value.shape), place) > 0
            return np.where(chosen, answers[1 + place % len(answers[1:])].array, result.array)
        share, reach = self._seen.shares.get(step.node, 0.0), np.zeros(())
        if self._wide and step.node in self._seen.rounded_otherwise:
            share = 1.0
        for each in answers if self._wide else answers[:1]:
            bound = accuracy.bound(each)
            reach = np.fmax(reach, np.abs(each.value - result.value) + np.clip(result.ulp, share * bound, bound))
        reach = np.where((result.value == 0) & (reach <= _WIDENING * result.ulp), 0.0, reach)  # an exact zero stays
        moves = self._wide(result.value, place) * _WIDENING if self._wide else _at_random(result.value, place)
        largest = float_format(result.dtype).max
        moved = np.clip(result.value + moves * reach, -largest, largest)  # a backend may keep an overflow finite
        return np.where(np.isfinite(result.value), round_to(moved, result.dtype), result.array)

    def _stored(self, answers: Sequence[Expected], place: int) -> Array:
        """The result of a node that computes nothing, as narrow hardware may hold it."""
        first, *others = answers
        moves, value = (self._wide or _at_random)(first.value, place), first.value
        if others:
            value = np.where(moves > 0, others[place % len(others)].value, value)
        return round_to(value + moves * self._bench.narrow.rounding_error(value), first.dtype)


def _held(result: Expected, narrow: Narrow) -> Expected:
    """A result whose ULPs are those of the type that the hardware holds it in."""
    if not narrow.narrows(result.dtype):
        return result
    others = tuple(_held(each, narrow) for each in result.alternatives)
    return replace(result, held_in=narrow.held(result.dtype), alternatives=others)


def distance(value: Value, traced: Value) -> float:
    """The furthest that an element lies from the trace's. Infinite for another shape, or a NaN that it lacks."""
    ours, theirs = tensors(value), tensors(traced)
    if [x.shape for x in ours] != [x.shape for x in theirs]:
        return math.inf
    return max(map(_furthest, ours, theirs), default=0.0)


def _furthest(x: Array, traced: Array) -> float:
    if x is traced or not x.size:
        return 0.0
    if x.dtype.kind in "OU":
        return 0.0 if np.array_equal(x, traced) else math.inf
    if x.dtype not in (np.float32, np.complex64, np.complex128):
        x, traced = x.astype(np.float64), traced.astype(np.float64)
    with np.errstate(all="ignore"):
        apart = np.abs(x - traced)
    if not math.isfinite(furthest := float(apart.max())):
        same = (x == traced) | (np.isnan(x) & np.isnan(traced))
        furthest = float(np.max(apart, where=~same, initial=0.0))
    return math.inf if math.isnan(furthest) else furthest
