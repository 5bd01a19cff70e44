"""The one way from a concrete case to a verdict: send it to a backend, wait for the reply, and judge that."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple, Protocol

from opconform.backends.worker.messages import HandledModel, Handling, Round
from opconform.backends.worker.wire import Packed, unpack
from opconform.cases.facts import Facts
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.execution.replies import Reply
from opconform.harness.invalid_input import judge_invalid
from opconform.harness.verdicts.verdict import CaseDeath, PortabilityNote, StrayDeath, Verdict
from opconform.oracle.compare import Comparison, compare
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Profile
from opconform.oracle.under_profile import PROVES_NOTHING, not_demanded, proves_nothing, under_profile


class Responder(Protocol):
    """Whatever answers cases: a backend's workers, or the files that a board has left."""

    @property
    def label(self) -> str:
        """The backend's name in verdicts."""

    @property
    def info(self) -> BackendInfo:
        """The backend's description, for the provenance and for choosing its known faults."""

    @property
    def patterns_only(self) -> bool:
        """Whether it is in the run only for its optimiser, and so takes no lone operator."""

    @property
    def compilations(self) -> int:
        """How many models it has compiled so far."""

    def submit(self, lineage: str, model: bytes, feeds: list[Packed], cases: tuple[str, ...]) -> Future[list[Reply]]:
        """Starts on one model. There will be a reply for each set of feeds, and `cases` has their ids.

        Models of one `lineage` are likely to compile to the same code.
        """

    def wait_for(self, replies: Future[list[Reply]]) -> list[Reply]:
        """The replies that `submit` promised."""

    def finish(self) -> Sequence[StrayDeath]:
        """After the last case that was planned: the deaths of workers that have not outlived it."""

    def close(self) -> None: ...


class Sent(NamedTuple):
    """A case that a backend has been given."""

    case: ConcreteCase
    backend: Responder
    replies: Future[list[Reply]]  # to all the cases of its model
    position: int

    def verdict(self, profile: Profile) -> Verdict:
        """Waits for the reply, and judges it."""
        return judge(self.case, self.backend.label, self.backend.wait_for(self.replies)[self.position], profile)


def handling_for(facts: Facts) -> Handling:
    """What whoever runs a model has to do for it, beyond calling it once with each case's feeds."""
    return Handling(
        facts.runs, facts.spelling == "external_data", facts.spelling == "overridden", facts.violation is not None
    )


def send(cases: Sequence[ConcreteCase], backend: Responder) -> list[Sent]:
    """Starts the cases, without waiting. Those of one model are calls of one prepared model, in their order."""
    by_model: dict[object, list[ConcreteCase]] = {}
    for case in cases:
        by_model.setdefault((case.facts, case.model), []).append(case)
    sent: dict[ConcreteCase, Sent] = {}
    for members in by_model.values():
        facts, ids = members[0].facts, tuple(str(case.id) for case in members)
        model = HandledModel.of(members[0].model, handling_for(facts))
        replies = backend.submit(facts.lineage or ids[0], model, [case.packed_feeds for case in members], ids)
        sent |= {case: Sent(case, backend, replies, position) for position, case in enumerate(members)}
    return [sent[case] for case in cases]


def run(cases: Sequence[ConcreteCase], backend: Responder, profile: Profile) -> list[Verdict]:
    """Runs the cases, and gives their verdicts in the same order."""
    return [each.verdict(profile) for each in send(cases, backend)]


def run_to_end(cases: Sequence[ConcreteCase], backend: Responder, profile: Profile) -> Verdict:
    """Runs all the cases that a backend is to get. Returns the last one's verdict, with any deaths that follow it."""
    verdict = send(cases, backend)[-1].verdict(profile)
    return replace(verdict, strays=(*verdict.strays, *backend.finish()))


def judge(case: ConcreteCase, backend: str, reply: Reply, profile: Profile) -> Verdict:
    """The verdict on one reply: how the backend failed, or else how its outputs compare with the right answer."""
    if case.facts.violation:
        return judge_invalid(case, case.facts.violation, backend, reply)
    case = under_profile(case, profile)
    outcome, stage, message, shown, comparison = reply.outcome, reply.stage, reply.message, None, Comparison()
    if reply.rounds:
        first, compared = _first_wrong(case, reply.rounds, profile)
        if compared.kind:  # which came before any exception of a later call
            call = (
                f"in call {first.call} of {case.facts.runs}"
                if outcome or len({each.call for each in reply.rounds}) > 1
                else ""
            )
            outcome, message = "fail", " ".join(filter(None, [compared.problem, first.label, call]))
        if outcome in (None, "fail"):
            stage, shown, comparison = "compare", first, compared
    note = case.solution.note
    if not outcome and case.level == "required" and proves_nothing(case, profile):
        case, note = replace(case, level="advisory"), not_demanded(profile, PROVES_NOTHING)
    return Verdict(
        case,
        backend,
        outcome or "pass",
        stage,
        message,
        note=note,
        got=shown.outputs if shown else None,
        round=shown.label if shown else "",
        comparison=comparison,
        death=CaseDeath(reply.signal, reply.stderr, reply.after),
        is_untried=reply.is_untried,
        exception="" if shown else reply.exception,
        is_contradicted=reply.is_contradicted,
        optimized_ops=reply.optimized_ops,
        strays=reply.strays,
        portability=_portability_notes(case, reply),
    )


def _first_wrong(case: ConcreteCase, rounds: Sequence[Round], profile: Profile) -> tuple[Round, Comparison]:
    """The first round that is wrong, or else the first of all, with its comparison."""
    accuracy = profile.classes[case.solution.accuracy]
    right: list[tuple[Round, Comparison]] = []
    for each in rounds:
        if all(each.outputs != earlier.outputs for earlier, _ in right):
            comparison = compare(case.solution, unpack(each.outputs), accuracy)
            if comparison.kind:
                return each, comparison
            right.append((each, comparison))
    return right[0]


def _portability_notes(case: ConcreteCase, reply: Reply) -> tuple[PortabilityNote, ...]:
    """The side effects of a case's calls, in words."""
    notes = []
    for kind, position in reply.side_effects:
        if kind == "altered_input":
            notes.append(PortabilityNote(kind, f"it altered its input {case.solution.fed[position].name} in place"))
        else:
            name = dict(enumerate(case.solution.answer.layout)).get(position, position)
            notes.append(PortabilityNote(kind, f"it overwrote the output {name} of the call before"))
    return tuple(notes)
