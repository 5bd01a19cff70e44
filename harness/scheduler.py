"""Keeping the workers busy ahead of whoever asks for verdicts, one at a time and in order."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence

from opconform.cases.facts import Case
from opconform.harness.runner import Responder, Sent, send
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import Profile
from opconform.oracle.row_cases import CaseMaker

Schedule = Mapping[Case, Sequence[Responder]]  # cases in their order, each with the backends that are to run it

# Cases in flight. A compiler's work comes in bursts, at each operator's first version, so the queue has to span
# several operators for the cores to stay busy, and more while one worker hangs. It grows past the least only while
# there is nothing to judge.
_LEAST_AHEAD, _MOST_AHEAD = 4000, 25_000
_BATCH = 64  # cases that go through each step together, while its code is in the processor's caches


class Scheduler:
    """Makes the planned cases concrete and sends them off, some thousands before their verdicts are asked for."""

    def __init__(self, plan: Schedule, profile: Profile) -> None:
        self._plan, self._profile = plan, profile
        self._waiting = _batches(plan)
        self._pending: dict[tuple[Case, Responder], Sent] = {}
        self._maker = CaseMaker()
        self._backends = max(map(len, plan.values()), default=1)

    def verdict(self, case: Case, backend: Responder) -> Verdict:
        if len(self._pending) < _LEAST_AHEAD * self._backends:  # refilled by the hundred, so that workers get batches
            while self._submit_next(_LEAST_AHEAD + 200):
                pass
        if (case, backend) not in self._pending:  # asked for out of turn, or twice
            self._submit({case: [backend]})
        sent = self._pending.pop((case, backend))
        while not sent.replies.done() and self._submit_next(_MOST_AHEAD):
            pass
        return sent.verdict(self._profile)

    def _submit_next(self, ahead: int) -> bool:
        """Says whether there were cases to submit, and room for them."""
        if len(self._pending) >= ahead * self._backends or (cases := next(self._waiting, None)) is None:
            return False
        self._submit({case: self._plan[case] for case in cases})
        return True

    def _submit(self, plan: Schedule) -> None:
        """Each case is made once, for all its backends."""
        made = dict(zip(plan, self._maker.make_all([*plan]), strict=True))
        for backend in dict.fromkeys(backend for backends in plan.values() for backend in backends):
            wanted = [case for case in plan if backend in plan[case]]
            for case, sent in zip(wanted, send([made[case] for case in wanted], backend), strict=True):
                self._pending[case, backend] = sent


def _batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    """Each is of one operator version, and holds a model's neighbouring cases together."""
    batch: list[Case] = []
    for facts, own in itertools.groupby(cases, key=lambda case: case.facts):
        if batch and (len(batch) >= _BATCH or (facts.op, facts.version) != (batch[0].facts.op, batch[0].facts.version)):
            yield batch
            batch = []
        batch += own
    if batch:
        yield batch
