"""Keeping the workers busy ahead of whoever asks for verdicts, one at a time and in order."""

import itertools
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import wait

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase
from opconform.harness.runner import Responder, Sent, send
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import Profile
from opconform.oracle.row_cases import CaseMaker

Schedule = Mapping[Case, Sequence[Responder]]  # cases in their order, each with the backends that are to run it

# What is in flight grows to this many bytes, and the workers take it in long stretches. Sending only when a reply is
# late costs about 12% more processor time.
_USUAL_BYTES = 128 * 2**20
# While there is nothing to judge, it grows to this. A compiler's work comes in bursts, at each operator's first
# version, and a worker may hang. The others stay busy only if the queue spans many operators.
_MOST_BYTES = 448 * 2**20
_BYTES_OF_OBJECTS = 4096  # that a case takes besides its values, and so does each reply
_MODELS_FOR_A_VERDICT = 2  # sent until the usual amount is in flight, so that the first verdict does not wait for it


class Scheduler:
    """Makes the planned cases concrete and sends them off, some thousands before their verdicts are asked for."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._waiting: deque[Schedule] = deque()  # the cases of one model each
        self._pending: dict[tuple[Case, Responder], tuple[Sent, int]] = {}  # each with its share of the bytes
        self._maker = CaseMaker()
        self._bytes_in_flight = 0

    def extend(self, plan: Schedule) -> None:
        """Adds cases, whose verdicts will be asked for after those of the cases that it has."""
        for _, cases in itertools.groupby(plan, key=_model_of):
            self._waiting.append({case: plan[case] for case in cases})

    def verdict(self, case: Case, backend: Responder) -> Verdict:
        """Waits for the verdict, and sends more cases in the meantime."""
        sent = self._sent(case, backend)
        self._bytes_in_flight -= self._pending.pop((case, backend))[1]
        return sent.verdict(self._profile)

    def is_answered(self, case: Case, backend: Responder, seconds: float) -> bool:
        """Whether the reply comes within so long, after as much has been sent as may be."""
        replies = self._sent(case, backend).replies
        return replies.done() or bool(wait([replies], seconds).done)

    def _sent(self, case: Case, backend: Responder) -> Sent:
        """Sees to it that the case is on its way, and sends later ones for as long as its reply has not come."""
        for _ in range(_MODELS_FOR_A_VERDICT):
            self._submit_next(_USUAL_BYTES)
        while (case, backend) not in self._pending and self._submit_next(_USUAL_BYTES):
            pass
        if (case, backend) not in self._pending:  # asked for out of turn, or twice
            self._submit({case: [backend]})
        sent = self._pending[case, backend][0]
        while not sent.replies.done() and self._submit_next(_MOST_BYTES):
            pass
        return sent

    def _submit_next(self, most_bytes: int) -> bool:
        """Sends the next model's cases, unless so much is in flight already or none is left. Says whether it did."""
        if self._bytes_in_flight >= most_bytes or not self._waiting:
            return False
        self._submit(self._waiting.popleft())
        return True

    def _submit(self, plan: Schedule) -> None:
        """Each case is made once, for all its backends."""
        made = {case: self._maker.make(case) for case in plan}
        for backend in dict.fromkeys(backend for backends in plan.values() for backend in backends):
            wanted = [case for case in plan if backend in plan[case]]
            for case, sent in zip(wanted, send([made[case] for case in wanted], backend), strict=True):
                share = (sent.case.size + _BYTES_OF_OBJECTS) // len(plan[case])
                size = share + sent.case.reply_size + _BYTES_OF_OBJECTS
                self._pending[case, backend] = sent, size
                self._bytes_in_flight += size


def _model_of(case: Case) -> object:
    """What the cases of one model share. A row's facts take time and memory, so they are left until it is made."""
    return case.model_def if isinstance(case, RowCase) else case.facts
