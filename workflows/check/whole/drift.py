"""How far rounding alone moves each value of a model.

The model is computed once more beside its trace, with each node's result moved at random within its rounding.
"""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np

from opconform.cases.graphs import free_names
from opconform.cases.inputs.prng import Stream
from opconform.cases.values import Value, tensors
from opconform.common.errors import UserError
from opconform.oracle.answer import Expected
from opconform.oracle.profiles import Accuracy
from opconform.references.context import Invalid
from opconform.references.numbers import Array, float_format, is_float, round_to
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.fusions.bounds import own_error
from opconform.workflows.check.trace import TraceStep

_NOISE_PERIOD = 65_521  # a prime, so that it lines up with no axis
_WIDENING = 4


class Drift:
    """Sees each step of a trace. A value's drift is the furthest that any of its elements has moved.

    With `seed` 0 the moves are of the usual size, in which the roundings of a sum partly cancel. With any other they
    are several times a node's whole bound, and opposite for opposite seeds.
    """

    def __init__(self, bench: Workbench, seed: int = 0) -> None:
        self._classes, self._seed = bench.session.profile.classes, seed
        self._last_readers = {name: node for node in bench.tracer.nodes for name in free_names([node.proto])}
        self._moved: dict[str, Value] = {}
        self._drifts: dict[str, float] = {}

    def of(self, name: str) -> float:
        """Infinite if rounding has changed a shape on the way, or made a NaN."""
        return self._drifts.get(name, 0.0)

    def see(self, step: TraceStep) -> None:
        if step.graph_run:
            return
        with np.errstate(all="ignore"):
            results = self._results(step)
            for name, traced in step.writes.items():
                self._drifts[name] = distance(results[name], traced.value) if name in results else math.inf
                if 0 < self._drifts[name] < math.inf and name in self._last_readers:
                    self._moved[name] = results[name]
        for name in step.reads:
            if self._last_readers[name] is step.node:
                self._moved.pop(name, None)

    def _results(self, step: TraceStep) -> Mapping[str, Value]:
        """A node's moved results. There are none where they would say nothing, as after a random node."""
        solution = step.solution
        if solution is None or any(x.undecided for x in step.writes.values()):
            return {}
        if all(x.supply == "size" for x in step.writes.values()):
            return {name: x.value for name, x in step.writes.items()}
        if any(self.of(name) == math.inf for name in step.reads):
            return {}
        answer = solution.answer
        if moved := {name: self._moved[name] for name in step.reads if name in self._moved}:
            try:
                answer = solution.solve(solution.inputs | moved)
            except (Invalid, UserError):
                return {}
        accuracy, position = self._classes[solution.accuracy], step.node.position
        return answer.assemble(lambda name: self._move(answer.outputs[name], accuracy, answer.roundings, position))

    def _move(self, result: Expected, accuracy: Accuracy, roundings: float, position: int) -> Array:
        is_rounded = is_float(result.dtype) and any(accuracy.allowance(result.dtype))
        if not is_rounded and not result.alternatives:
            return result.array
        start = (position + abs(self._seed) * 1009) * 7919 % _NOISE_PERIOD
        noise = np.resize(_noise()[start : start + min(result.value.size, _NOISE_PERIOD)], result.value.shape)
        if self._seed:
            noise = np.sign(noise * self._seed)
        if not is_rounded:
            return np.where(noise > 0, result.alternatives[0].array, result.array)
        if self._seed:
            reach = own_error(result, accuracy) * _WIDENING
        else:
            reach = accuracy.bound(result) / (2 * math.sqrt(max(roundings, 1.0)))
        largest = float_format(result.dtype).max
        moved = np.clip(result.value + noise * reach, -largest, largest)
        return np.where(np.isfinite(result.array), round_to(moved, result.dtype), result.array)


@cache
def _noise() -> Array:
    """Two periods of numbers between -1 and 1. Drawing new ones for each node would take longer than most nodes do."""
    return np.tile(Stream("drift").uniform(_NOISE_PERIOD) * 2 - 1, 2)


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
        furthest = float(np.max(apart, where=np.isfinite(traced), initial=0.0))
    return math.inf if math.isnan(furthest) else furthest
