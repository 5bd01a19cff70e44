"""Judging every node of a model alone, on the values that reach it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from opconform.cases.graphs import qualified_op
from opconform.cases.ids import DEFINED
from opconform.harness import runner
from opconform.harness.runner import Responder, Sent
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.under_profile import why_advisory
from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.cutting import TRACED, too_large
from opconform.workflows.check.exact_sums import EXACT, SHORT, twins
from opconform.workflows.check.known_faults import with_known_fault
from opconform.workflows.check.open_elements import defined_twin
from opconform.workflows.check.outcome import CheckStage, NodeOutcome, NodeState, state_of
from opconform.workflows.check.places import ModelNode, with_inner
from opconform.workflows.check.trace import TraceStep
from opconform.workflows.check.whole.control_flow import sent_with_tolerance

# Cases are sent ahead of their verdicts, so that workers run beside the references. These bound what is in flight.
_MOST_STEPS_AHEAD = 256
_MOST_BYTES_AHEAD = 48 * 2**20

_WORST_FIRST: tuple[NodeState, ...] = ("wrong", "crashed", "refused", "right", "not judged")


@dataclass
class _Tally:
    """What one node's runs on one backend have shown so far."""

    words: dict[NodeState, str] = field(default_factory=dict)  # for each state, those of the first run that had it
    share: float | None = None
    has_line: bool = False  # in the results

    @property
    def state(self) -> NodeState:
        return next((state for state in _WORST_FIRST if state in self.words), "not judged")

    def add(self, verdict: Verdict) -> None:
        self.has_line = True
        if verdict.case.level == "advisory":
            self.words.setdefault("not judged", why_advisory(verdict.note))
            return
        self.words.setdefault(state_of(verdict), verdict.message)
        if (error := verdict.comparison.error) is not None:
            self.share = max(self.share or 0.0, error.of_bound)


class _Finished(NamedTuple):
    """In the queue, this follows the last of a step's cases."""

    step: TraceStep


class NodeJudge:
    """Sees the steps of a trace, runs each node on the backends, and fills in the outcomes' `nodes`."""

    def __init__(self, bench: Workbench, then: Callable[[TraceStep], None], run_pieces: Callable[[], None]) -> None:
        """`then` gets each step in turn, once the verdicts on its node are in. `run_pieces` runs those seen so far."""
        self._bench, self._then, self._run_pieces = bench, then, run_pieces
        self._nodes = list(with_inner(bench.tracer.nodes))
        self._tallies = {(node, backend.label): _Tally() for node in self._nodes for backend in bench.backends}
        self._queue: deque[tuple[ModelNode, Sent] | _Finished] = deque()
        self._steps_ahead = self._bytes_ahead = self._furthest = 0

    def see(self, step: TraceStep) -> None:
        if step.visit & (step.visit - 1) == 0:  # a loop's nodes run in its turns 0, 1, 2, 4, 8 and so on
            self._send(step)
        self._queue.append(_Finished(step))
        self._steps_ahead += 1
        self._bytes_ahead += step.written_bytes
        self._make_room()

    def finish(self) -> None:
        """Waits for the last verdicts. A node that has none gets a line in the results that says why."""
        self._wait_for_all()
        for backend in self._bench.backends:
            for node in self._nodes:
                tally = self._tallies[node, backend.label]
                tally.words = tally.words or {"not judged": "these inputs never lead into its subgraph"}
                outcome = self._outcome(node, tally)
                self._bench.outcomes[backend.label].nodes.append(outcome)
                if not tally.has_line:
                    case = self._bench.cutter.unrun_case(node, outcome.version)
                    self._bench.record(Verdict(case, backend.label, "not_run", "load", outcome.reason), "node")

    def _outcome(self, node: ModelNode, tally: _Tally) -> NodeOutcome:
        return NodeOutcome(
            name=node.name,
            op=qualified_op(node.proto),
            version=self._bench.tracer.version_of(node),
            where=node.where,
            state=tally.state,
            reason=tally.words[tally.state] or tally.words.get("not judged", ""),
            share=tally.share,
        )

    def _send(self, step: TraceStep) -> None:
        node, backends, solution = step.node, self._bench.backends, step.solution
        details = [f"turn={step.visit}"] if step.visit else []
        if solution is None or (problem := _too_large(solution)):
            for backend in backends:
                self._leave_out(node, backend.label, step.problem if solution is None else problem)
        elif node.bodies:
            self._wait_for_all()
            self._run_pieces()
            for backend in backends:
                self._send_with_bodies(step, backend, details)
        else:
            for case in self._cases(step, solution, details):
                for backend in backends:
                    self._enqueue(node, runner.send([case], backend)[0])
                del case  # a large one must be gone before the next is made
                self._make_room()

    def _send_with_bodies(self, step: TraceStep, backend: Responder, details: list[str]) -> None:
        """It is left out if it would take the blame for a fault in its body."""
        seen = self._bench.seen[backend.label]
        inner = (each for each in with_inner([step.node]) if each is not step.node)
        if failed := next((each for each in inner if each in seen.failed_alone or each in seen.failed_together), None):
            self._leave_out(step.node, backend.label, f"its body holds {failed.name}, which does not pass")
        else:
            self._enqueue(step.node, sent_with_tolerance(self._bench, step, backend, details))

    def _enqueue(self, node: ModelNode, sent: Sent) -> None:
        self._queue.append((node, sent))
        self._bytes_ahead += sent.case.size

    def _cases(self, step: TraceStep, solution: GraphSolution, details: list[str]) -> Iterator[ConcreteCase]:
        cutter = self._bench.cutter
        yield cutter.case(solution, [step.node], TRACED, details=details)
        if solution.answer.unspecified and (defined := defined_twin(solution)):
            yield cutter.case(defined, [step.node], TRACED + DEFINED, details=details)
        for kind, twin in () if step.visit else twins(solution, self._bench.narrow):
            yield cutter.case(twin, [step.node], kind)

    def _leave_out(self, node: ModelNode, backend: str, reason: str) -> None:
        self._tallies[node, backend].words.setdefault("not judged", reason)

    def _make_room(self) -> None:
        """Once too much is in flight, it waits for half, since workers do best with long stretches of work."""
        if self._steps_ahead > _MOST_STEPS_AHEAD or self._bytes_ahead > _MOST_BYTES_AHEAD:
            while self._steps_ahead > _MOST_STEPS_AHEAD // 2 or self._bytes_ahead > _MOST_BYTES_AHEAD // 2:
                self._take_next()

    def _wait_for_all(self) -> None:
        while self._queue:
            self._take_next()

    def _take_next(self) -> None:
        entry = self._queue.popleft()
        if isinstance(entry, _Finished):
            self._steps_ahead -= 1
            self._bytes_ahead -= entry.step.written_bytes
            self._furthest = max(self._furthest, entry.step.node.position + 1)
            self._bench.progress("nodes", self._furthest, len(self._nodes))
            self._then(entry.step)
            return
        node, sent = entry
        self._bytes_ahead -= sent.case.size
        session, tally = self._bench.session, self._tallies[node, sent.backend.label]
        verdict = with_known_fault(session.receive(sent), session.assessor)
        has_failed = tally.state in ("wrong", "crashed")  # one fault stands for all the runs of a node
        stage: CheckStage = "exact sums" if verdict.case.id.values in (EXACT, SHORT) else "node"
        self._bench.record(verdict, stage, blames=not has_failed)
        tally.add(verdict)
        seen = self._bench.seen[verdict.backend]
        if tally.state in ("wrong", "crashed", "refused"):
            seen.failed_alone.add(node)
            seen.shares.pop(node, None)
        elif verdict.outcome == "pass" and stage == "node" and (error := verdict.comparison.error):
            seen.shares[node] = max(seen.shares.get(node, 0.0), error.of_bound)


def _too_large(solution: GraphSolution) -> str:
    stored = [value for name, value in solution.inputs.items() if name not in solution.graph.fed]
    return too_large([*solution.feeds, *solution.answer.assemble().values()], stored)
