"""Finding the first place at which a model goes wrong, when none of its nodes and pieces does."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import partial

from opconform.cases.graphs import free_names
from opconform.cases.ids import departure
from opconform.harness.runner import Responder
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import GraphSolution
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import declared, too_large
from opconform.workflows.check.fusions.building import Declarations
from opconform.workflows.check.places import ModelNode
from opconform.workflows.check.stand_in import borrowed_outputs
from opconform.workflows.check.trace import Traced, TraceStep
from opconform.workflows.check.whole.tolerance import Tolerance, TracedGraph


class Bisection:
    """Runs stretches of the main graph, each with only the outputs that the rest of the model needs."""

    def __init__(self, bench: Workbench, tolerance: Tolerance, support: set[ModelNode]) -> None:
        """`support` are the nodes that compute constants and sizes. They go along with whichever nodes need them."""
        self._bench, self._tolerance, self._support = bench, tolerance, support
        self._nodes = [node for node in bench.tracer.nodes if node not in support]
        self._declarations = Declarations(bench)

    def first_wrong(self, whole: Verdict, backend: Responder) -> Verdict | None:
        """The verdict on the stretch that ends earliest, and then starts latest, and still goes wrong as the whole did.

        None if it takes the model's own file.
        """
        found: dict[tuple[int, int], Verdict] = {}

        def fails(start: int, end: int) -> bool:
            self._bench.progress("bisection", end - start, len(self._nodes))
            if case := self._case(self._nodes[start:end]):
                verdict = self._bench.attempt(case, backend)
                if verdict.outcome == whole.outcome and case.level == "required":
                    found.clear()  # each is shorter than the one before, and they are large
                    found[start, end] = verdict
            return (start, end) in found

        end = bisect_left(range(len(self._nodes) + 1), True, lo=1, key=lambda end: fails(0, end))
        if found:
            bisect_left(range(end), True, lo=1, key=lambda start: not fails(start, end))
        return next(iter(found.values()), None)

    def _case(self, stretch: Sequence[ModelNode]) -> ConcreteCase | None:
        """None if the trace lacks one of its values, or if it is too large to send."""
        nodes = [node.proto for node in self._with_support(stretch)]
        rest = [node.proto for node in self._nodes if node.position > stretch[-1].position]
        needed = {*free_names(rest), *(each.name for each in self._bench.model.outputs), *stretch[-1].proto.output}
        outputs = tuple(name for node in stretch for name in node.proto.output if name and name in needed)
        values = self._traced({*(read := free_names(nodes)), *outputs})
        if not values.keys() >= {*read, *outputs}:
            return None
        fed = tuple(name for name in read if values[name].supply == "data")
        stored = {name: values[name].value for name in read if name not in fed}
        if too_large((values[name].value for name in (*fed, *outputs)), stored.values()):
            return None
        scope = GraphScope(self._bench.tracer.operators, {name: x.type for name, x in values.items()})
        answer = self._tolerance.answer({name: values[name].value for name in outputs})
        solution = GraphSolution(TracedGraph(nodes, scope, fed, outputs), {n: values[n].value for n in read}, answer)
        inputs = [self._declarations.of(name, values[name]) for name in fed]
        results = [declared(name, values[name].type, values[name].value, open_shape=True) for name in outputs]
        model = self._bench.cutter.model(nodes, inputs, results, stored)
        return self._bench.cutter.case(solution, stretch, details=[departure("stretch", len(stretch))], model=model)

    def _with_support(self, stretch: Sequence[ModelNode]) -> list[ModelNode]:
        chosen, wanted = set(stretch), set[str]()
        for node in reversed(self._bench.tracer.nodes):
            if node in chosen or (node in self._support and not wanted.isdisjoint(node.proto.output)):
                chosen.add(node)
                wanted.update(free_names([node.proto]))
        return [node for node in self._bench.tracer.nodes if node in chosen]

    def _traced(self, names: set[str]) -> Mapping[str, Traced]:
        """Traces the model again, since keeping all its values for so rare a need would take too much memory."""
        values: dict[str, Traced] = {}

        def keep(step: TraceStep) -> None:
            if not step.graph_run:
                values.update((name, x) for name, x in (*step.reads.items(), *step.writes.items()) if name in names)

        self._bench.tracer.trace(self._bench.feeds, keep, partial(borrowed_outputs, self._bench))
        return values
