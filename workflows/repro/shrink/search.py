"""Making a failing case smaller, one step at a time, for as long as it fails in the same way."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from opconform.cases.rows import ModelDef
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.row_cases import concrete
from opconform.oracle.rows import RowSolution
from opconform.workflows.repro.shrink import cuttable_axes, structure, subgraphs, tensors
from opconform.workflows.repro.shrink.draft import Draft
from opconform.workflows.repro.subject import Subject
from opconform.workflows.repro.symptom import is_same_fault


class _OutOfTime(Exception):
    pass


class Shrinker:
    def __init__(self, original: Verdict, solution: RowSolution, subject: Subject, seconds: float) -> None:
        self._original, self._subject = original, subject
        self._draft = Draft.of(solution)
        self._deadline = time.monotonic() + seconds
        self._tried: set[str] = set()
        self.smallest = original
        self.out_of_time = False

    def shrink(self, relatives: Sequence[ModelDef]) -> None:
        """The model first, since what may be cut from the inputs depends on what is left of it."""
        if self._original.outcome == "fail" and self._draft.model_def.scenario.checker:
            return  # a test of a distribution means little on a few samples
        try:
            self._repeat(subgraphs.subgraphs)
            self._repeat(partial(structure.plainer, relatives=relatives))
            self._check_time()
            groups = [*dict.fromkeys(cuttable_axes.groups(self._draft))]
            while sum(self._repeat(partial(tensors.shorter, group=group)) for group in groups):
                pass
            self._repeat(tensors.flatter)
            for name in self._draft.arrays:
                self._repeat(partial(tensors.simpler, name=name))
        except _OutOfTime:
            self.out_of_time = True

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise _OutOfTime

    def _repeat(self, candidates: Callable[[Draft], Iterator[Draft]]) -> int:
        """Takes the first that keeps the fault, until none does. Returns the number of steps."""
        steps = 0
        while any(map(self._take, candidates(self._draft))):
            steps += 1
        return steps

    def _take(self, draft: Draft) -> bool:
        self._check_time()
        if (trial := draft.trial) is None:
            return False
        case = concrete(self._original.case, trial)
        if case.digest in self._tried:
            return False
        self._tried.add(case.digest)
        verdict = self._subject.verdict(case)
        if same := is_same_fault(verdict, self._original):
            self._draft, self.smallest = draft, verdict
        return same
