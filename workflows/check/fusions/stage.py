"""The second stage of a check: every piece of the model in which an optimiser could fuse or rewrite nodes."""

import sys

from opconform.workflows.check.bench import Workbench
from opconform.workflows.check.fusions.building import Declarations
from opconform.workflows.check.fusions.examining import Examiner
from opconform.workflows.check.fusions.planning import LONGEST_FUSION, planned
from opconform.workflows.check.fusions.window import Member, Window
from opconform.workflows.check.outcome import UnjudgedPiece
from opconform.workflows.check.trace import TraceStep

_MOST_BYTES = 128 * 2**20  # of new values, after which their pieces are run. As much again stays for later pieces


class FusionCheck:
    """Sees the steps of a trace, each after the verdicts on its node, and runs their pieces from time to time."""

    def __init__(self, bench: Workbench) -> None:
        self._bench, self._declarations = bench, Declarations(bench)
        self._window = Window(bench.model.skeleton.graph, bench.tracer.nodes)
        self._examiners = [Examiner(bench, self._window, self._declarations, backend) for backend in bench.backends]
        self._new: list[Member] = []
        self._new_bytes = 0

    def see(self, step: TraceStep) -> None:
        """A body's pieces run on the values of its first call. A node that is not judged alone is in no piece."""
        if step.visit or step.solution is None:
            return
        if step.solution.checker:
            reason = "it has many right answers, so it cannot be judged together with the nodes around it"
            for outcome in self._bench.outcomes.values():
                outcome.unjudged_pieces.append(UnjudgedPiece((step.node.name,), reason))
            return
        self._new.append(member := Member.of(step))
        self._window.members[step.node] = member
        self._new_bytes += step.written_bytes
        if self._new_bytes > _MOST_BYTES:
            self.run_pieces()
            self._forget(step.node.position)

    def finish(self) -> None:
        """Runs the last pieces, and lets go of all values."""
        self.run_pieces()
        self._forget(sys.maxsize)

    def _forget(self, reached: int) -> None:
        self._window.forget(reached, 2 * LONGEST_FUSION, _MOST_BYTES)
        for examiner in self._examiners:
            examiner.forget()
        self._new_bytes = 0

    def run_pieces(self) -> None:
        """Runs the pieces of the steps that it has seen since it last did."""
        pieces = planned(self._window, self._new)
        for examiner in self._examiners:
            for done, piece in enumerate(pieces, 1):
                examiner.examine(piece)
                self._bench.progress("fusions", done, len(pieces))
        self._new = []
