"""The order of the steps that shrink a case, and the test of whether a step is kept."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.workflows.repro.shrink import tensors
from opconform.workflows.repro.shrink.candidate import Candidate
from opconform.workflows.repro.shrink.cuttable_axes import cuttable_groups
from opconform.workflows.repro.under_test import Failure

# A case that is called several times has to fail so often in a row. A race would else shrink until it hardly shows.
_TRIES_IF_REPEATED = 3


class _OutOfTime(Exception):
    """The time for shrinking has run out."""


class Shrinker:
    """Tries smaller candidates on a backend, by calling `run`, and keeps each that fails as the original does."""

    def __init__(
        self, original: Failure, start: Candidate, run: Callable[[ConcreteCase], Verdict], seconds: float
    ) -> None:
        self._original, self._candidate, self._run = original, start, run
        self._deadline = time.monotonic() + seconds
        self._tried: set[str] = set()
        self.smallest = original

    def shrink(self, *, inputs_too: bool = True) -> bool:
        """Returns False if the time ran out. The model goes first, since it decides what may be cut from the inputs."""
        if self._original.case.facts.violation:
            return True  # a smaller case might break another rule, or none
        if self._original.verdict.outcome == "fail" and self._original.case.solution.checker:
            return True  # a test of a distribution means little on a few samples
        if self._candidate.valid_case() is None:  # as where the model's shapes were all that the checker had to go by
            return True
        try:
            self._repeat(lambda candidate: candidate.simpler_models())
            if not inputs_too:
                return True
            self._check_time()
            groups = [*dict.fromkeys(cuttable_groups(self._candidate, self._check_time))]
            while sum(self._repeat(partial(tensors.shorter, group=group)) for group in groups):
                pass
            self._repeat(tensors.flatter)
            for name in self._candidate.arrays:
                self._repeat(partial(tensors.simpler, name=name))
        except _OutOfTime:
            return False
        return True

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise _OutOfTime

    def _repeat(self, propose: Callable[[Candidate], Iterator[Candidate]]) -> int:
        """Takes the first proposal that keeps the fault, until none does. Returns the number of steps."""
        steps = 0
        while any(map(self._take, propose(self._candidate))):
            steps += 1
        return steps

    def _take(self, candidate: Candidate) -> bool:
        self._check_time()
        if (case := candidate.sound_case()) is None or case.digest in self._tried:
            return False
        self._tried.add(case.digest)
        for _ in range(_TRIES_IF_REPEATED if case.facts.runs > 1 else 1):
            found = Failure(case, self._run(case))
            is_demanded = found.verdict.case.level != "advisory"  # by the profile, whose range its values may leave
            if not (is_demanded and candidate.shows_the_fault(found, self.smallest, self._original)):
                return False
        self._candidate, self.smallest = candidate, found
        return True
