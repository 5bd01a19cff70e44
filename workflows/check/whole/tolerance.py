"""How far from the trace a value of the whole model has to lie before that is a fault beyond doubt.

No bound survives hundreds of nodes, so this is a wide multiple of the drift. Nodes and pieces judge finer faults.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.cases.values import Value, each_tensor, widened
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.graphs.solution import GraphSolution, PreparedGraph
from opconform.references.context import OutOfReach, Unspecified
from opconform.references.numbers import Array, float_format, is_float
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.fusions.bounds import within
from opconform.workflows.check.trace import TraceStep
from opconform.workflows.check.whole.doubts import Doubt, Doubts
from opconform.workflows.check.whole.drift import Drift

_TIMES_THE_USUAL_DRIFT, _TIMES_THE_WIDEST = 16, 4
_LEAST_EPSILONS = 64  # of the largest element
_LEAST_AFTER_STEPS = 0.1  # of the largest element
_WIDE_SEEDS = (1, -1, 2, -2)


@dataclass(frozen=True, eq=False)
class TracedGraph(PreparedGraph):
    """A whole model, or a long stretch of one. Its only answer is that of the trace."""

    @property
    def lone_node(self) -> None:
        """Even one node counts as a graph here, so that the optimiser may be blamed for it."""

    def solve(self, inputs: Mapping[str, Value]) -> GraphSolution:
        raise OutOfReach("so many nodes have an answer only on the inputs that they were traced with")


class Tolerance:
    """Sees each step of a trace, and then gives the answer for any of its values."""

    def __init__(self, bench: Workbench) -> None:
        self._bench, self.doubts, self.drift = bench, Doubts(bench), Drift(bench)
        self._wide_drifts: list[Drift] = []

    def see(self, step: TraceStep) -> None:
        if not step.graph_run:
            self.doubts.see(step)
            self.drift.see(step)

    def widen(self) -> None:
        """Allows for far coarser rounding too. That takes several traces, so it waits until a value is suspect."""
        self._wide_drifts = [Drift(self._bench, seed) for seed in _WIDE_SEEDS]

        def see(step: TraceStep) -> None:
            self._bench.progress("drift", step.node.position, self._bench.tracer.nodes[-1].position)
            for drift in self._wide_drifts:
                drift.see(step)

        self._bench.tracer.trace(self._bench.feeds, see)

    def answer(self, values: Mapping[str, Value], unspecified: Sequence[Unspecified] = ()) -> Answer:
        """The answer for some values, given as the trace has them."""
        expected = {name: each_tensor(lambda x, n=name: self._expected(n, x), x) for name, x in values.items()}  # type: ignore[misc]
        answer = Answer.of(expected, list(unspecified))
        open_sizes = {}
        for name in (name for name in values if Doubt.SIZES in self.doubts.of(name)):
            if isinstance(x := values[name], np.ndarray):
                open_sizes[name] = None if Doubt.WILD in self.doubts.of(name) else x.ndim
            else:
                answer.unspecified.append(Unspecified(np.array(True), f"rounding or chance decides what {name} holds"))
        return Answer(answer.outputs, answer.layout, answer.unspecified, bool(open_sizes), open_sizes=open_sizes)

    def judges_values(self, name: str) -> bool:
        return not self.doubts.of(name) & (Doubt.FREE | Doubt.WILD | Doubt.SIZES)

    def _expected(self, name: str, x: Array) -> Expected:
        doubt = self.doubts.of(name)
        if not doubt:
            return within(x, 0.0)
        if not is_float(x.dtype):
            return within(x, math.inf)
        sizes, form = np.abs(widened(x)), float_format(x.dtype)
        is_finite = np.isfinite(sizes)
        finite = form.max * (1 - form.epsilon)  # every number lies within this of 0, and no infinity does
        if not self.judges_values(name):
            return within(np.zeros_like(x), finite if is_finite.all() and Doubt.WILD not in doubt else math.inf)
        if self.drift.of(name) == math.inf:
            return within(x, math.inf)
        least = _LEAST_AFTER_STEPS if Doubt.STEPPED in doubt else _LEAST_EPSILONS * form.epsilon
        far = max(
            least * np.max(sizes, where=is_finite, initial=0.0),
            self.drift.of(name) * _TIMES_THE_USUAL_DRIFT,
            *(drift.of(name) * _TIMES_THE_WIDEST for drift in self._wide_drifts),
        )
        return within(x, min(far, finite) if is_finite.all() else np.where(is_finite, min(far, finite), np.inf))
