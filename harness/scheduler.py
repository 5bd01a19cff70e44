"""Keeping the workers busy ahead of whoever asks for verdicts, one at a time and in order."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from opconform.backends.wire import pack, unpack
from opconform.harness.case import Case
from opconform.harness.compare import compare
from opconform.harness.errors import UserError
from opconform.harness.graph import build_model, model_key
from opconform.harness.isolation import Reply
from opconform.harness.jobs import Likeness
from opconform.harness.pool import Backend
from opconform.harness.profiles import Profile
from opconform.harness.sample import digest_of
from opconform.harness.trial import Trial, Trials
from opconform.harness.verdict import Verdict
from opconform.references.context import Invalid

# Cases in flight. A compiler's work comes in bursts, at each operator's first version, so the queue has to span
# several operators for the cores to stay busy, and more while one worker hangs. It grows past the least only while
# there is nothing to judge.
_LEAST_AHEAD, _MOST_AHEAD = 4000, 25_000
_BATCH = 64  # cases that go through each step together, while its code is in the processor's caches


class _Pending(NamedTuple):
    trial: Trial
    replies: Future[list[Reply]]
    position: int
    digest: str


def trial_of(case: Case, trials: Trials) -> Trial:
    """Refuses a case that the references no longer agree with, lest a backend be blamed for it."""
    try:
        trial = trials.get(case.node, case.values)
        problem = trial.note if case.level == "required" else ""
    except Invalid as rule:
        problem = str(rule)
    if problem:
        raise UserError(f"{case.id} is out of date ({problem}); generate the tests again")
    return trial


def verdict_of(case: Case, trial: Trial, backend: str, reply: Reply, profile: Profile) -> Verdict:
    if reply.outcome is not None:
        verdict = Verdict(case, backend, reply.outcome, reply.stage, reply.message)
        verdict.signal, verdict.stderr = reply.signal, reply.stderr
        verdict.after, verdict.details = reply.after, tuple(f"after:  {case}" for case in reply.after)
    else:
        accuracy = profile.classes[case.node.accuracy]
        rounds = {words: compare(trial, unpack(each), accuracy) for words, each in reply.outputs.items()}
        words, found = max(rounds.items(), key=lambda each: bool(each[1].problem))  # the first that is wrong
        problem = f"{found.problem} {words}".strip() if found.problem else ""
        verdict = Verdict(case, backend, "fail" if problem else "pass", "compare", problem)
        verdict.details, verdict.error, verdict.first_wrong = found.details, found.error, found.first_wrong
        verdict.got = reply.outputs[words]
    verdict.trial, verdict.note, verdict.optimized_ops = trial, trial.note, reply.optimized_ops
    verdict.strays, verdict.is_contradicted = reply.strays, reply.is_contradicted
    return verdict


class Scheduler:
    def __init__(self, plan: Mapping[Case, Sequence[Backend]], profile: Profile) -> None:
        self._plan, self._profile = plan, profile
        self._waiting = _batches(plan)
        self._pending: dict[tuple[Case, Backend], _Pending] = {}
        self._trials = Trials()
        self._backends = max(map(len, plan.values()), default=1)

    def verdict(self, case: Case, backend: Backend) -> Verdict:
        if len(self._pending) < _LEAST_AHEAD * self._backends:  # refilled by the hundred, so that workers get batches
            while self._submit_next(_LEAST_AHEAD + 200):
                pass
        if (case, backend) not in self._pending:  # asked for out of turn, or twice
            self._submit({case: [backend]})
        trial, replies, position, digest = self._pending.pop((case, backend))
        while not replies.done() and self._submit_next(_MOST_AHEAD):
            pass
        verdict = verdict_of(case, trial, backend.label, backend.wait_for(replies)[position], self._profile)
        verdict.digest = digest
        return verdict

    def _submit_next(self, ahead: int) -> bool:
        """Says whether there were cases to submit, and room for them."""
        if len(self._pending) >= ahead * self._backends or (cases := next(self._waiting, None)) is None:
            return False
        self._submit({case: self._plan[case] for case in cases})
        return True

    def _submit(self, cases: Mapping[Case, Sequence[Backend]]) -> None:
        """Each expected value is computed once for all backends, and each model is sent once for all its inputs."""
        self._trials.prepare([(case.node, case.value_set) for case in cases])
        trials = {case: trial_of(case, self._trials) for case in cases}
        sharing: dict[object, list[Case]] = {}
        for case, trial in trials.items():
            sharing.setdefault((case.node, model_key(trial)), []).append(case)
        models = [build_model(trials[members[0]]).SerializeToString() for members in sharing.values()]
        feeds = {case: pack(trial.feeds) for case, trial in trials.items()}
        for model, members in zip(models, sharing.values(), strict=True):
            likeness = Likeness(members[0].node.model_lineage, members[0].node.kin, members[0].dtypes[:1])
            digests = {case: digest_of(("list", [("model", model), feeds[case]])) for case in members}
            for backend in dict.fromkeys(backend for case in members for backend in cases[case]):
                wanted = [case for case in members if backend in cases[case]]
                replies = backend.submit(
                    likeness, model, [feeds[case] for case in wanted], tuple(case.id for case in wanted)
                )
                for position, case in enumerate(wanted):
                    self._pending[case, backend] = _Pending(trials[case], replies, position, digests[case])


def _batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    """Each is of one operator, and holds a node's neighbouring cases together."""
    batch: list[Case] = []
    for node, own in itertools.groupby(cases, key=lambda case: case.node):
        if batch and (len(batch) >= _BATCH or node.operator is not batch[0].node.operator):
            yield batch
            batch = []
        batch += own
    if batch:
        yield batch
