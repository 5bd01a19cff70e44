"""The last stage of a check: the model's own file, with its own outputs."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.cases.facts import Level
from opconform.cases.types import TensorType
from opconform.cases.values import tensors
from opconform.harness.runner import Responder, Sent
from opconform.harness.verdicts.verdict import FAULTS, Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_facts
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import GraphSolution
from opconform.references.context import Unspecified
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import TRACED, too_large
from opconform.workflows.check.outcome import OutputDistance, WholeOutcome, state_of
from opconform.workflows.check.places import ModelNode, with_inner
from opconform.workflows.check.stand_in import borrowed_outputs
from opconform.workflows.check.trace import Doubt, Traced, TraceStep
from opconform.workflows.check.whole.bisection import Bisection
from opconform.workflows.check.whole.drift import distance
from opconform.workflows.check.whole.tolerance import Tolerance, TracedGraph

_LARGE_FILE = 64 * 2**20  # bytes of weights


class WholeCheck:
    """Sees the steps of a trace, each after the verdicts on its node, and then runs the whole model on one backend."""

    def __init__(self, bench: Workbench, backend: Responder) -> None:
        self._bench, self._backend, self._tolerance = bench, backend, Tolerance(bench, backend.label)
        self._outcome = bench.outcomes[backend.label]
        self._support: set[ModelNode] = set()
        self._flaw = bench.model.flaw  # why a backend may rightly reject the model, or these inputs
        if len({each.name for each in bench.model.outputs}) < len(bench.model.outputs):
            self._flaw = "it lists an output twice, and ONNX does not say what then comes back"
        self._unrunnable: list[str] = []  # the nodes that neither a reference nor a backend could compute

    def see(self, step: TraceStep) -> None:
        if not step.node.where:
            self._tolerance.drift.see(step)
        if step.writes and all(x.supply != "data" for x in step.writes.values()):
            self._support.add(step.node)
        if step.solution is None and not step.writes:
            self._unrunnable.append(step.node.name)
        if step.is_invalid and not any(x.doubt for x in step.reads.values()):
            self._flaw = self._flaw or f"{step.node.name}: {step.problem}"

    def finish(self, outputs: Mapping[str, Traced]) -> None:
        """`outputs` are those that the trace has returned. Of a tensor that it has lost, only the dtype is known."""
        bench, values = self._bench, dict[str, Traced]()
        bench.progress("whole", 0, 1)
        for name in (each.name for each in bench.model.outputs):
            if name in outputs:
                values[name] = outputs[name]
            elif isinstance(kind := bench.model.types.get(name), TensorType):
                values[name] = Traced(np.zeros((), kind.numpy), kind, "data", Doubt.ANY)
            else:
                self._outcome.whole = WholeOutcome(state="not judged", reason=f"nothing could compute {name}")
                return
        problem = too_large([*bench.feeds.values(), *(x.value for x in values.values())], [])
        self._outcome.whole = WholeOutcome(state="not judged", reason=problem) if problem else self._run(values)

    def _run(self, values: Mapping[str, Traced]) -> WholeOutcome:
        bench, verdict = self._bench, self._verdict(values)
        outputs = list(self._distances(values, verdict))
        if verdict.case.level == "advisory":
            bench.record(verdict, "whole")
            return WholeOutcome(state="not judged", reason=verdict.note, outputs=outputs)
        names: Sequence[str] = ()
        if verdict.outcome not in ("pass", "not_run"):
            cause = self._known_cause(verdict)
            if not cause and (first := self._bisected(verdict)):
                bench.record(first, "whole")
                cause = names = first.case.facts.nodes
            if cause and verdict.outcome in FAULTS:  # one fault is one finding, and has its own line
                assert verdict.concrete is not None
                note = f"it follows from what happens at {cause[-1]}"
                verdict = replace(verdict, case=replace(verdict.concrete, level="advisory"), note=note)
                verdict = bench.session.assessor.assess(verdict)
        bench.record(verdict, "whole")
        return WholeOutcome(state=state_of(verdict), reason=verdict.message, outputs=outputs, first_far_off=(*names,))

    def _verdict(self, values: Mapping[str, Traced]) -> Verdict:
        bench, (sent, verdict) = self._bench, self._sent(values)
        data = sent.case.model
        if verdict.outcome in ("pass", "not_run"):
            return bench.session.receive(sent)
        if self._flaw and verdict.comparison.kind != "value":
            sent = sent._replace(case=self._case(values, data, self._flaw))
        elif self._known_cause(verdict):  # that fault has been blamed already
            return bench.session.assessor.assess(verdict)
        elif verdict.comparison.kind in ("value", "shape", "length", "keys"):
            self._widen()
            sent = sent._replace(case=self._case(values, data))
        return bench.session.receive(sent)

    def _sent(self, values: Mapping[str, Traced]) -> tuple[Sent, Verdict]:
        """External data is read as users have it read, by the runtime, if the adapter takes a path.

        A large file goes that way too, since its bytes would be copied several times.
        """
        bench, model = self._bench, self._bench.model
        if model.embedded_bytes or model.weight_bytes > _LARGE_FILE:
            sent, verdict = bench.probe(self._case(values, model.as_file()), self._backend)
            if verdict.outcome != "not_run":
                return sent, verdict
        return bench.probe(self._case(values, model.serialized()), self._backend)

    def _bisected(self, whole: Verdict) -> Verdict | None:
        return Bisection(self._bench, self._backend, self._tolerance, self._support).first_wrong(whole)

    def _widen(self) -> None:
        bench, see_wide = self._bench, self._tolerance.widen()

        def see(step: TraceStep) -> None:
            if not step.node.where:
                bench.progress("drift", step.node.position, bench.tracer.nodes[-1].position)
                see_wide(step)

        bench.tracer.trace(bench.feeds, see, partial(borrowed_outputs, bench))

    def _case(self, values: Mapping[str, Traced], data: bytes, flaw: str = "") -> ConcreteCase:
        bench, model = self._bench, self._bench.model
        scope = GraphScope(
            bench.tracer.operators, model.types | {name: x.type for name, x in values.items()}, bench.narrow
        )
        answer = self._tolerance.answer(values)
        if flaw:
            answer = replace(answer, unspecified=[Unspecified(np.array(True), flaw)])
        solution = GraphSolution(TracedGraph(model.nodes, scope, (*bench.feeds,), (*values,)), {**bench.feeds}, answer)
        names = tuple(node.name for node in with_inner(bench.tracer.nodes))
        facts = replace(graph_facts(model.skeleton.graph, solution), nodes=names)
        level: Level = "advisory" if answer.unspecified else "required"
        return ConcreteCase(bench.cutter.id_of(facts, [], ["whole"], TRACED), level, facts, data, solution)

    def _distances(self, values: Mapping[str, Traced], verdict: Verdict) -> Iterator[OutputDistance]:
        if verdict.got is None or (verdict.outcome != "pass" and verdict.comparison.kind != "value"):
            return
        assert verdict.concrete is not None
        for (name, traced), got in zip(values.items(), unpack(verdict.got), strict=True):
            held = verdict.concrete.solution.answer.layout[name]
            is_far_off = any(each in verdict.comparison.wrong for each in tensors(held))
            if traced.doubt or self._tolerance.reach(name) == math.inf:
                yield OutputDistance(name, None, None, is_far_off)
            else:
                yield OutputDistance(name, distance(got, traced.value), self._tolerance.widest_drift(name), is_far_off)

    def _known_cause(self, verdict: Verdict) -> Sequence[str]:
        """The nodes that have gone wrong, alone or as a piece, in a way that accounts for what the whole did."""
        is_wrong = verdict.outcome == "fail"
        causes = [fault.nodes for fault in self._outcome.faults if (fault.record["outcome"] == "fail") == is_wrong]
        if not is_wrong:
            causes += [[node.name] for node in self._outcome.nodes if node.state == "refused"]
            causes += [[name] for name in self._unrunnable[:1]]
        return next(iter(causes), ())
