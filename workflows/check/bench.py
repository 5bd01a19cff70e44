"""What the stages of one model's check share: the model, its backends, and the account of their verdicts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from opconform.cases.values import Value
from opconform.harness import runner
from opconform.harness.runner import Responder, Sent
from opconform.harness.session import Session
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import FAULTS, Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.workflows.check.cutting import Cutter
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.outcome import CheckStage, ModelFault, ModelOutcome
from opconform.workflows.check.places import ModelNode
from opconform.workflows.check.trace import Tracer

ProgressReport = Callable[[str, int, int], None]  # takes a stage, and how much of how much is done

_BYTES_OF_KEPT_FAULTS = 64 * 2**20  # beyond this, only the first fault of each kind keeps its values


@dataclass
class Seen:
    """What the nodes and the pieces have shown of one backend so far, for the stages that follow them."""

    failed_alone: set[ModelNode] = field(default_factory=set)  # they went wrong or were refused
    failed_together: set[ModelNode] = field(default_factory=set)
    shares: dict[ModelNode, float] = field(default_factory=dict)  # of its bound that a right node used, as traced
    rounded_otherwise: set[ModelNode] = field(default_factory=set)  # soundly, but not as its share alone would say


class Workbench:
    """One model with its feeds, on the backends of a session. Every stage runs and records its cases here."""

    def __init__(
        self,
        model: UserModel,
        name: str,
        feeds: Mapping[str, Value],
        table: DefinitionTable,
        session: Session,
        records: list[VerdictRecord],
        progress: ProgressReport,
    ) -> None:
        """Each recorded verdict's line is added to `records`."""
        self.model, self.feeds, self.session, self.progress = model, feeds, session, progress
        self.tracer, self.cutter = Tracer(model, table), Cutter(model, name)
        self.narrow = session.profile.arithmetic
        self.backends: Sequence[Responder] = session.backends
        self.outcomes = {
            backend.label: ModelOutcome(
                model=name, backend=backend.label, backend_version=backend.info.version, profile=session.profile.name
            )
            for backend in self.backends
        }
        self.seen = {backend.label: Seen() for backend in self.backends}
        self._records = records
        self._kinds_kept, self._bytes_kept = set[object](), 0

    def probe(self, case: ConcreteCase, backend: Responder) -> tuple[Sent, Verdict]:
        """Runs a case and compares its results, but neither blames nor records it."""
        (sent,) = runner.send([case], backend)
        verdict = sent.verdict(self.session.profile)
        self._add_deaths(backend.label, map(str, verdict.strays))  # they count even if the case gets no line
        return sent, verdict

    def _add_deaths(self, backend: str, deaths: Iterable[str]) -> None:
        known = self.outcomes[backend].deaths
        known += [each for each in deaths if each not in known]

    def record(self, verdict: Verdict, stage: CheckStage, *, blames: bool = True) -> None:
        """Gives a verdict its line in the results. One that went wrong is also a fault, unless `blames` is false."""
        record, outcome = self.session.run_log.full_record(verdict), self.outcomes[verdict.backend]
        self._records.append(record)
        self.session.run_log.profile_notes.see(verdict)
        self._add_deaths(verdict.backend, verdict.standing.deaths)
        if blames and verdict.case.level == "required" and (verdict.outcome in FAULTS or verdict.is_fault):
            is_excused = bool(verdict.standing.expectation) and not verdict.standing.is_only_named
            kept = verdict if self._has_room_for(verdict) else None
            outcome.faults.append(ModelFault(stage=stage, record=record, verdict=kept, is_excused=is_excused))

    def note_late_deaths(self, backend: Responder) -> None:
        """After the last case: a worker that has not outlived it goes into the outcome, and into the last line."""
        if deaths := [str(each) for each in self.session.late_deaths(backend)]:
            self.outcomes[backend.label].deaths += deaths
            last = next(record for record in reversed(self._records) if record["backend"] == backend.label)
            last["deaths"] = [*last.get("deaths", ()), *deaths]

    def _has_room_for(self, verdict: Verdict) -> bool:
        assert verdict.concrete is not None
        facts = verdict.case.facts
        kind = verdict.backend, facts.ops, facts.dtypes, verdict.outcome, verdict.comparison.kind, verdict.blame
        size = verdict.concrete.size
        if kind in self._kinds_kept and self._bytes_kept + size > _BYTES_OF_KEPT_FAULTS:
            return False
        self._kinds_kept.add(kind)
        self._bytes_kept += size
        return True
