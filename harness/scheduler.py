"""Keeping the workers busy ahead of whoever asks for verdicts, one at a time and in order."""

import itertools
from collections.abc import Mapping, Sequence

from opconform.cases.facts import Case
from opconform.harness.runner import Responder, Sent, send
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import Profile
from opconform.oracle.row_cases import CaseMaker

Schedule = Mapping[Case, Sequence[Responder]]  # cases in their order, each with the backends that are to run it

# So many cases are always in flight, and the workers take them in long stretches. Sending only when a reply is late
# costs about 12% more processor time.
_LEAST_AHEAD = 4000
# While there is nothing to judge, the queue grows to this, which bounds its memory. A compiler's work comes in bursts,
# at each operator's first version, and a worker may hang. The others stay busy only if the queue spans many operators.
_MOST_AHEAD = 25_000


class Scheduler:
    """Makes the planned cases concrete and sends them off, some thousands before their verdicts are asked for."""

    def __init__(self, plan: Schedule, profile: Profile) -> None:
        self._plan, self._profile = plan, profile
        self._waiting = (list(cases) for _, cases in itertools.groupby(plan, key=lambda case: case.facts))  # by model
        self._pending: dict[tuple[Case, Responder], Sent] = {}
        self._maker = CaseMaker()
        self._backends = max(map(len, plan.values()), default=1)

    def verdict(self, case: Case, backend: Responder) -> Verdict:
        """Waits for the verdict, and sends more cases in the meantime."""
        while self._submit_next(_LEAST_AHEAD):
            pass
        if (case, backend) not in self._pending:  # asked for out of turn, or twice
            self._submit({case: [backend]})
        sent = self._pending.pop((case, backend))
        while not sent.replies.done() and self._submit_next(_MOST_AHEAD):
            pass
        return sent.verdict(self._profile)

    def _submit_next(self, ahead: int) -> bool:
        """Sends the next model's cases, unless `ahead` are in flight already or none is left. Says whether it did."""
        if len(self._pending) >= ahead * self._backends or (cases := next(self._waiting, None)) is None:
            return False
        self._submit({case: self._plan[case] for case in cases})
        return True

    def _submit(self, plan: Schedule) -> None:
        """Each case is made once, for all its backends."""
        made = {case: self._maker.make(case) for case in plan}
        for backend in dict.fromkeys(backend for backends in plan.values() for backend in backends):
            wanted = [case for case in plan if backend in plan[case]]
            for case, sent in zip(wanted, send([made[case] for case in wanted], backend), strict=True):
                self._pending[case, backend] = sent
