"""Finding the first place at which a model goes wrong, when none of its nodes and pieces does."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from opconform.cases.graphs import free_names
from opconform.cases.ids import departure
from opconform.harness.runner import Responder, Sent
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import GraphSolution
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import declared, too_large
from opconform.workflows.check.fusions.building import Declarations
from opconform.workflows.check.places import ModelNode
from opconform.workflows.check.stand_in import borrowed_outputs
from opconform.workflows.check.trace import Doubt, Traced, TraceStep
from opconform.workflows.check.whole.tolerance import Tolerance, TracedGraph

_MOST_BYTES_KEPT = 256 * 2**20  # of traced values. Any others are traced again when they are needed


class Bisection:
    """Runs stretches of the main graph on one backend, each with only the outputs that the rest of the model needs."""

    def __init__(self, bench: Workbench, backend: Responder, tolerance: Tolerance, support: set[ModelNode]) -> None:
        """`support` are the nodes that compute constants and sizes. They go along with whichever nodes need them."""
        self._bench, self._backend, self._tolerance, self._support = bench, backend, tolerance, support
        self._nodes = [node for node in bench.tracer.nodes if node not in support]
        self._declarations = Declarations(bench)
        self._values: dict[str, Traced] = {}

    def first_wrong(self, whole: Verdict) -> Verdict | None:
        """The verdict on the first place that goes wrong as the whole did. None if that takes the model's own file.

        A wrong value is looked for with all the nodes in place, since a fault may hang on later ones, and is blamed on
        the first node that shows it. A crash or a refusal is blamed on the shortest stretch that ends earliest.
        """
        count, shows_in_a_value = len(self._nodes), whole.comparison.kind in ("value", "shape")
        found: dict[tuple[int, int], Sent] = {}

        def fails(start: int, end: int) -> bool:
            self._bench.progress("bisection", end - start, count)
            if case := self._case(start, end, count if shows_in_a_value else end):
                sent, verdict = self._bench.probe(case, self._backend)
                if verdict.outcome == whole.outcome and case.level == "required":
                    found.clear()  # each is shorter than the one before, and they are large
                    found[start, end] = sent
            return (start, end) in found

        end = bisect_left(range(count + 1), True, lo=1, key=lambda end: fails(0, end))
        if not found:
            return None
        bisect_left(range(end), True, lo=1, key=lambda start: not fails(start, end))
        (sent,) = found.values()
        if shows_in_a_value:
            facts = replace(sent.case.facts, nodes=(self._nodes[end - 1].name,))
            sent = sent._replace(case=replace(sent.case, facts=facts))
        return self._bench.session.receive(sent)

    def _case(self, start: int, end: int, last: int) -> ConcreteCase | None:
        """Runs the nodes from `start` to `last`, and judges what those before `end` pass on.

        None if the trace lacks one of its values, or if it is too large to send.
        """
        judged, stretch = self._passed_on(start, end), self._nodes[start:end]
        outputs = tuple(dict.fromkeys([*judged, *self._passed_on(start, last)]))
        nodes = [node.proto for node in self._with_support(self._nodes[start:last])]
        values = self._traced({*(read := free_names(nodes)), *outputs})
        if not values.keys() >= {*read, *outputs}:
            return None
        fed = tuple(name for name in read if values[name].supply == "data")
        stored = {name: values[name].value for name in read if name not in fed}
        if too_large((values[name].value for name in (*fed, *outputs)), stored.values()):
            return None
        types = {name: values[name].type for name in (*read, *outputs)}
        scope = GraphScope(self._bench.tracer.operators, types, self._bench.narrow)
        unjudged = {name: values[name]._replace(doubt=Doubt.ANY) for name in outputs if name not in judged}
        answer = self._tolerance.answer({name: values[name] for name in judged} | unjudged)
        answer = replace(answer, open_sizes={**answer.open_sizes, **dict.fromkeys(unjudged)})
        solution = GraphSolution(TracedGraph(nodes, scope, fed, outputs), {n: values[n].value for n in read}, answer)
        inputs = [self._declarations.of(name, values[name]) for name in fed]
        results = [declared(name, values[name].type, values[name].value, open_shape=True) for name in outputs]
        model = self._bench.cutter.model(nodes, inputs, results, stored)
        return self._bench.cutter.case(solution, stretch, details=[departure("stretch", len(stretch))], model=model)

    def _passed_on(self, start: int, end: int) -> list[str]:
        """What some nodes write that the model returns or that later nodes read, and the last one's first result."""
        rest = free_names(node.proto for node in self._nodes[end:])
        needed = {*rest, *(each.name for each in self._bench.model.outputs), self._nodes[end - 1].proto.output[0]}
        return [name for node in self._nodes[start:end] for name in node.proto.output if name and name in needed]

    def _with_support(self, stretch: Sequence[ModelNode]) -> list[ModelNode]:
        chosen, wanted = set(stretch), set[str]()
        for node in reversed(self._bench.tracer.nodes):
            if node in chosen or (node in self._support and not wanted.isdisjoint(node.proto.output)):
                chosen.add(node)
                wanted.update(free_names([node.proto]))
        return [node for node in self._bench.tracer.nodes if node in chosen]

    def _traced(self, names: set[str]) -> Mapping[str, Traced]:
        """Traces the model again unless these values are at hand, and keeps as many others as there is room for."""
        if names <= self._values.keys():
            return self._values
        self._values, room = {}, _MOST_BYTES_KEPT

        def keep(step: TraceStep) -> None:
            nonlocal room
            if not step.node.where:
                room -= step.written_bytes
                known = {**step.reads, **step.writes}
                self._values |= {name: x for name, x in known.items() if room > 0 or name in names}

        self._bench.tracer.trace(self._bench.feeds, keep, partial(borrowed_outputs, self._bench))
        return self._values
