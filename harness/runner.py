"""The one way from a concrete case to a verdict: send it to a backend, wait for the reply, and judge that."""

from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol

from opconform.backends.worker.wire import unpack
from opconform.harness.execution.queue import Affinity
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import compare
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Profile


class Responder(Protocol):
    """Whatever answers cases: a backend's workers, or the files that a board has left."""

    @property
    def label(self) -> str: ...

    def submit(self, affinity: Affinity, model: bytes, feeds: list[Any], cases: tuple[str, ...]) -> Future[list[Reply]]:
        """Starts on one model. There will be a reply for each set of feeds, and `cases` has their ids."""

    def wait_for(self, replies: Future[list[Reply]]) -> list[Reply]: ...


class Sent(NamedTuple):
    """A case that a backend has been given."""

    case: ConcreteCase
    backend: Responder
    replies: Future[list[Reply]]  # to all the cases of its model
    position: int

    def verdict(self, profile: Profile) -> Verdict:
        """Waits for the reply, and judges it."""
        return judge(self.case, self.backend.label, self.backend.wait_for(self.replies)[self.position], profile)


def send(cases: Sequence[ConcreteCase], backend: Responder) -> list[Sent]:
    """Starts the cases, without waiting. Those of one model are calls of one prepared model, in their order."""
    by_model: dict[object, list[ConcreteCase]] = {}
    for case in cases:
        by_model.setdefault((case.facts, case.model), []).append(case)
    sent: dict[ConcreteCase, Sent] = {}
    for members in by_model.values():
        facts, ids = members[0].facts, tuple(str(case.id) for case in members)
        affinity = Affinity(facts.lineage or ids[0], (facts.op, facts.dtypes), facts.dtypes[:1])
        replies = backend.submit(affinity, members[0].model, [case.packed_feeds for case in members], ids)
        sent |= {case: Sent(case, backend, replies, position) for position, case in enumerate(members)}
    return [sent[case] for case in cases]


def run(cases: Sequence[ConcreteCase], backend: Responder, profile: Profile) -> list[Verdict]:
    """Runs the cases, and gives their verdicts in the same order."""
    return [each.verdict(profile) for each in send(cases, backend)]


def judge(case: ConcreteCase, backend: str, reply: Reply, profile: Profile) -> Verdict:
    """The verdict on one reply: how the backend failed, or else how its outputs compare with the right answer."""
    if reply.outcome is not None:
        verdict = Verdict(case, backend, reply.outcome, reply.stage, reply.message)
        verdict.signal, verdict.stderr = reply.signal, reply.stderr
        verdict.after, verdict.details = reply.after, tuple(f"after:  {case}" for case in reply.after)
    else:
        accuracy = profile.classes[case.solution.accuracy]
        rounds = {words: compare(case.solution, unpack(each), accuracy) for words, each in reply.outputs.items()}
        words, found = max(rounds.items(), key=lambda each: bool(each[1].problem))  # the first that is wrong
        problem = f"{found.problem} {words}".strip() if found.problem else ""
        verdict = Verdict(case, backend, "fail" if problem else "pass", "compare", problem)
        verdict.details, verdict.error, verdict.first_wrong = found.details, found.error, found.first_wrong
        verdict.got = reply.outputs[words]
    verdict.digest, verdict.note, verdict.optimized_ops = case.digest, case.solution.note, reply.optimized_ops
    verdict.strays, verdict.is_contradicted = reply.strays, reply.is_contradicted
    return verdict
