"""The last stage of a check: the model's own file, with its own outputs."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.cases.facts import Level
from opconform.cases.graphs import free_names
from opconform.cases.types import TensorType
from opconform.cases.values import Value, tensors
from opconform.harness import runner
from opconform.harness.runner import Responder
from opconform.harness.verdicts.verdict import FAULTS, Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_facts
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import GraphSolution
from opconform.references.context import Unspecified
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import TRACED, too_large
from opconform.workflows.check.outcome import NodeState, OutputDistance, WholeOutcome
from opconform.workflows.check.places import ModelNode, with_inner
from opconform.workflows.check.trace import Traced, TraceStep
from opconform.workflows.check.whole.bisection import Bisection
from opconform.workflows.check.whole.drift import distance
from opconform.workflows.check.whole.tolerance import Tolerance, TracedGraph

_STATES: dict[str, NodeState] = {"pass": "right", "fail": "wrong", "unsupported": "refused", "not_run": "not judged"}


class WholeCheck:
    """Sees the steps of a trace, and afterwards runs the whole model on each backend."""

    def __init__(self, bench: Workbench) -> None:
        self._bench, self._tolerance = bench, Tolerance(bench)
        self._is_widened = False
        self._support: set[ModelNode] = set()
        self._flaw = bench.model.flaw  # why a backend may rightly reject the model, or these inputs

    def see(self, step: TraceStep) -> None:
        self._tolerance.see(step)
        if step.writes and all(x.supply != "data" for x in step.writes.values()):
            self._support.add(step.node)
        is_known = self._bench.tracer.version_of(step.node) is not None
        if step.solution is None and is_known and step.reads.keys() >= {*free_names([step.node.proto])}:
            self._flaw = self._flaw or f"{step.node.name}: {step.problem}"

    def finish(self, outputs: Mapping[str, Traced]) -> None:
        """`outputs` are those that the trace has returned."""
        values = self._values(outputs)
        missing = [each.name for each in self._bench.model.outputs if each.name not in values]
        problem = f"nothing could compute its output {missing[0]}" if missing else ""
        problem = problem or too_large([*self._bench.feeds.values(), *values.values()], [])
        for done, backend in enumerate(self._bench.backends):
            self._bench.progress("whole", done, len(self._bench.backends))
            outcome = WholeOutcome(state="not judged", reason=problem) if problem else self._run(values, backend)
            self._bench.outcomes[backend.label].whole = outcome

    def _values(self, outputs: Mapping[str, Traced]) -> dict[str, Value]:
        """For a tensor that the trace has lost, only the declared dtype is known."""
        values: dict[str, Value] = {}
        for name in (each.name for each in self._bench.model.outputs):
            if name in outputs:
                values[name] = outputs[name].value
            elif isinstance(kind := self._bench.model.types.get(name), TensorType):
                self._tolerance.doubts.lose(name)
                values[name] = np.zeros((), kind.numpy)
        return values

    def _run(self, values: Mapping[str, Value], backend: Responder) -> WholeOutcome:
        bench, data = self._bench, self._bench.model.serialized()
        (sent,) = runner.send([self._case(values, data)], backend)
        if not self._is_widened and sent.verdict(bench.session.profile).comparison.kind == "value":
            self._tolerance.widen()
            self._is_widened = True
            sent = sent._replace(case=self._case(values, data))
        verdict = bench.session.receive(sent)
        if self._flaw and verdict.outcome not in ("pass", "not_run") and verdict.comparison.kind != "value":
            unspecified = [Unspecified(np.array(True), self._flaw)]
            verdict = bench.session.receive(sent._replace(case=self._case(values, data, unspecified)))
        outputs = list(self._distances(values, verdict))
        if verdict.case.level == "advisory":
            bench.record(verdict, "whole")
            return WholeOutcome(state="not judged", reason=verdict.note, outputs=outputs)
        state, first = _STATES.get(verdict.outcome, "crashed"), None
        cause = self._known_cause(verdict) if state not in ("right", "not judged") else None
        if cause is None and state not in ("right", "not judged"):
            first = Bisection(bench, self._tolerance, self._support).first_wrong(verdict, backend)
        if first:
            bench.record(first, "whole")
            cause = first.case.facts.nodes
        if cause and verdict.outcome in FAULTS:  # one fault is one finding, and has its own line
            note = f"it follows from the fault at {cause[-1]}"
            verdict = replace(verdict, case=replace(sent.case, level="advisory"), note=note)
        bench.record(verdict, "whole")
        names = first.case.facts.nodes if first else ()
        return WholeOutcome(state=state, reason=verdict.message, outputs=outputs, first_far_off=names)

    def _case(
        self, values: Mapping[str, Value], data: bytes, unspecified: list[Unspecified] | None = None
    ) -> ConcreteCase:
        bench, model = self._bench, self._bench.model
        graph = TracedGraph(model.nodes, GraphScope(bench.tracer.operators, model.types), (*bench.feeds,), (*values,))
        solution = GraphSolution(graph, dict(bench.feeds), self._tolerance.answer(values, unspecified or ()))
        names = tuple(node.name for node in with_inner(bench.tracer.nodes))
        facts = replace(graph_facts(model.skeleton.graph, solution), nodes=names)
        level: Level = "advisory" if solution.answer.unspecified else "required"
        return ConcreteCase(bench.cutter.id_of(facts, [], ["whole"], TRACED), level, facts, data, solution)

    def _distances(self, values: Mapping[str, Value], verdict: Verdict) -> Iterator[OutputDistance]:
        if verdict.got is None or (verdict.outcome != "pass" and verdict.comparison.kind != "value"):
            return
        assert verdict.concrete is not None
        for (name, value), got in zip(values.items(), unpack(verdict.got), strict=True):
            held = verdict.concrete.solution.answer.layout[name]
            is_far_off = any(each in verdict.comparison.wrong for each in tensors(held))
            if self._tolerance.judges_values(name):
                drift = self._tolerance.drift.of(name)
                yield OutputDistance(name, distance(got, value), drift if math.isfinite(drift) else None, is_far_off)
            else:
                yield OutputDistance(name, None, None, is_far_off)

    def _known_cause(self, verdict: Verdict) -> Sequence[str] | None:
        """The nodes that have gone wrong, alone or as a piece, in a way that accounts for what the whole did."""
        outcome = self._bench.outcomes[verdict.backend]
        causes = [
            fault.nodes
            for fault in outcome.faults
            if (fault.record["outcome"] == "fail") == (verdict.outcome == "fail")
        ]
        if verdict.outcome == "unsupported":
            causes += [[node.name] for node in outcome.nodes if node.state == "refused"]
        return next(iter(causes), None)
