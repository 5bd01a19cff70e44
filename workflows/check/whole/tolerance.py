"""How far from the trace the result of many nodes has to lie before that is a fault beyond doubt.

No bound survives hundreds of nodes, so this is a wide multiple of the drift. Nodes and pieces judge finer faults.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from opconform.cases.values import Value, each_tensor, widened
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.graphs.solution import GraphSolution, PreparedGraph
from opconform.references.context import OutOfReach, Unspecified
from opconform.references.estimate import magnitudes
from opconform.references.narrow import Narrow
from opconform.references.numbers import Array, float_format, is_float
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.fusions.bounds import within
from opconform.workflows.check.fusions.building import agreement
from opconform.workflows.check.intake.skeleton import declarations_of, known_shape
from opconform.workflows.check.trace import Doubt, Traced, TraceStep
from opconform.workflows.check.whole.drift import WIDE_MOVES, Drift

_TIMES_THE_DRIFT, _TIMES_THE_WIDEST = 8, 4


@dataclass(frozen=True, eq=False)
class TracedGraph(PreparedGraph):
    """A whole model, or a long stretch of one. Its only answer is that of the trace."""

    @property
    def lone_node(self) -> None:
        """Even one node counts as a graph here."""

    def solve(self, inputs: Mapping[str, Value]) -> GraphSolution:
        raise OutOfReach("so many nodes have an answer only on the inputs that they were traced with")


class Tolerance:
    """Sees the steps of one graph, and then gives one backend's answer for any of their values."""

    def __init__(self, bench: Workbench, backend: str) -> None:
        self._bench, self._backend = bench, backend
        self.drift = Drift(bench, backend)
        self._wide: list[Drift] = []

    def widen(self) -> Callable[[TraceStep], None]:
        """Allows for far coarser rounding too, once the function that it returns has seen the same steps again.

        That takes several more computations, so it waits until a value is suspect. Nothing is accused without it.
        """
        self._wide = [Drift(self._bench, self._backend, moves) for moves in WIDE_MOVES]

        def see(step: TraceStep) -> None:
            for drift in self._wide:
                drift.see(step)

        return see

    def widest_drift(self, name: str) -> float:
        return max(each.of(name) for each in (self.drift, *self._wide))

    def reach(self, name: str) -> float:
        """How far a sound backend's value may lie from the trace's. Infinite if there is no telling."""
        return max([self.drift.of(name) * _TIMES_THE_DRIFT, *(x.of(name) * _TIMES_THE_WIDEST for x in self._wide)])

    def answer(self, values: Mapping[str, Traced]) -> Answer:
        """Where values cannot be judged, neither can sizes, unless they follow from those of the model's inputs."""
        reaches = {name: math.inf if x.doubt else self.reach(name) for name, x in values.items()}
        expected = {
            name: each_tensor(
                partial(_expected, reach=reaches[name], doubt=x.doubt, narrow=self._bench.narrow), x.value
            )
            for name, x in values.items()
        }
        unspecified, open_sizes = [], {}
        for name, x in values.items():
            if reaches[name] < math.inf or (isinstance(x.value, np.ndarray) and self._fixed.get(name) == x.value.shape):
                continue
            if isinstance(x.value, np.ndarray):
                open_sizes[name] = x.value.ndim if x.doubt == Doubt.RANDOM else None
            else:
                unspecified.append(Unspecified(np.array(True), f"rounding or chance decides what {name} holds"))
        answer = Answer.of(expected, unspecified, open_shape=bool(open_sizes))
        return replace(answer, open_sizes=open_sizes, any_unit_axes=self.drift.any_unit_axes)

    @cached_property
    def _fixed(self) -> dict[str, tuple[int, ...] | None]:
        shapes = {name: x.shape for name, x in self._bench.feeds.items() if isinstance(x, np.ndarray)}
        return {name: known_shape(kind) for name, kind in declarations_of(self._bench.model.inferred(shapes)).items()}


def _expected(x: Array, reach: float, doubt: Doubt, narrow: Narrow) -> Expected:
    """After a random node any number is right, but a NaN or an infinity is not, if the trace has none."""
    if not is_float(x.dtype):
        return within(x, reach)
    form = float_format(x.dtype)
    finite = form.max * (1 - form.epsilon)  # every number lies within this of 0, and no infinity does
    if narrow.narrows(x.dtype):  # even a value that no node has moved
        reach = math.inf if narrow.overflows(x).any() else max(reach, narrow.rounding_error(widened(x)).max(initial=0))
    if reach < math.inf:
        unexamined = agreement(narrow.held(x.dtype)) * _TIMES_THE_WIDEST * np.max(magnitudes(widened(x)), initial=0.0)
        return within(x, reach and min(max(reach, unexamined), finite))
    return within(np.zeros_like(x), finite if doubt == Doubt.RANDOM and np.isfinite(widened(x)).all() else math.inf)
