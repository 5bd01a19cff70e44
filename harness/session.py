"""One run, from its settings to its closing table. Every command that judges cases drives a Session, as does pytest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from opconform.cases.facts import Case
from opconform.cases.functions import preload
from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.common.progress import showing, with_progress
from opconform.harness.assessor import Assessor
from opconform.harness.blame import Blamer
from opconform.harness.execution.backend import start_backends
from opconform.harness.origin import Origin
from opconform.harness.profile_notes import Account
from opconform.harness.run_log import RunLog
from opconform.harness.runner import Responder, Sent
from opconform.harness.scheduler import Schedule, Scheduler
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.matching import Sightings
from opconform.harness.verdicts.verdict import StrayDeath, Verdict
from opconform.oracle.profiles import load_profile


class Findings(NamedTuple):
    """What a session has learned besides its verdicts. A lane's session hands this to the main process's."""

    compilations: dict[str, int]  # by backend
    sightings: dict[str, Sightings]  # of known faults, by backend
    profile: Account


class Session:
    """One run of some cases on some backends. It starts the backends, and closes them when it is closed.

    A case is sent and judged (runner.py), its fault is blamed on the optimiser or a kernel (blame.py), the verdict is
    weighed against known faults and the claim (assessor.py), and then it is counted and written (run_log.py).
    """

    def __init__(self, origin: Origin, settings: Settings, responders: Sequence[Responder] = ()) -> None:
        """`responders`, if any are given, answer in place of the backends that the settings name."""
        self.profile = load_profile(settings.profile)
        self.backends, left_out = (responders, []) if responders else _start(origin, settings)
        with ExitStack() as resources:
            for backend in self.backends:
                resources.callback(backend.close)
            infos = [backend.info for backend in self.backends]
            self._blamer = resources.enter_context(closing(Blamer(self.profile, lone_nodes_too=origin.is_users_model)))
            self.assessor = Assessor(origin, settings, infos, self.profile)
            self.run_log = resources.enter_context(closing(RunLog(origin, settings, infos, self.assessor)))
            self._resources = resources.pop_all()
        self.notices = [*left_out, *origin.opening_notes, *self.assessor.notices, *self.run_log.notices]
        self._scheduler = Scheduler(self.profile)
        self._compiled_elsewhere = Counter[str]()
        self._last_cases: dict[Responder, Case] = {}  # of those that are scheduled

    def backends_for(self, case: Case) -> list[Responder]:
        """Leaves out, for a lone operator, the backends that are there only for their optimisers."""
        is_graph = case.model_def.operator.graph if isinstance(case, RowCase) else case.facts.is_graph  # facts are slow
        return [backend for backend in self.backends if is_graph or not backend.patterns_only]

    def verdicts(
        self, cases: Sequence[Case], only: Callable[[Case, Responder], bool] | None = None
    ) -> Iterator[Verdict]:
        """Runs each case on its backends, or on those that `only` accepts, and records and yields each verdict.

        A session without a results file may be given more cases afterwards.
        """
        plan = {case: [each for each in self.backends_for(case) if not only or only(case, each)] for case in cases}
        self.run_log.begin(sum(map(len, plan.values())), filtered=only is not None)
        self.schedule(plan)
        for case in with_progress([case for case, backends in plan.items() if backends], "running"):
            for backend in plan[case]:
                if self.run_log.has(case, backend.label):
                    yield self.run_log.recall(case, backend.label)
                else:
                    self.run_log.record(verdict := self.attempt(case, backend))
                    yield verdict

    def schedule(self, plan: Schedule) -> None:
        """Names the cases that `attempt` will be asked about next, in order, so that they can be sent ahead."""
        threadpool_limits(1, "blas")  # the references' products are small, and idle threads spin on the workers' cores
        plan = {
            case: left
            for case, backends in plan.items()
            if (left := [backend for backend in backends if not self.run_log.has(case, backend.label)])
        }
        self._scheduler = Scheduler(self.profile)
        self._scheduler.extend(plan)
        self._last_cases = {backend: case for case, backends in plan.items() for backend in backends}

    def schedule_more(self, plan: Schedule) -> None:
        """Adds to the cases that are scheduled. The caller has to ask for `late_deaths` after the last of them."""
        self._scheduler.extend(plan)

    def is_answered(self, case: Case, backend: Responder, seconds: float) -> bool:
        """Whether the reply to a scheduled case comes within so long."""
        return self._scheduler.is_answered(case, backend, seconds)

    def attempt(self, case: Case, backend: Responder) -> Verdict:
        """Runs a case, even one that is not scheduled or has run before. The verdict is assessed, but not recorded."""
        verdict = self._blamer.blame(self._scheduler.verdict(case, backend), backend)
        if self._last_cases.get(backend) == case:  # a worker that dies after its last case must not go unseen
            verdict = replace(verdict, strays=(*verdict.strays, *self.late_deaths(backend)))
        return self.assessor.assess(verdict)

    def receive(self, sent: Sent) -> Verdict:
        """As `attempt`, for a case that the caller has sent itself because it makes its cases as it goes."""
        return self.assessor.assess(self._blamer.blame(sent.verdict(self.profile), sent.backend))

    def late_deaths(self, backend: Responder) -> list[StrayDeath]:
        """After the last `receive`: the deaths of the backend's workers that have not outlived it."""
        return [*backend.finish(), *self._blamer.finish(backend)]

    @property
    def compilations(self) -> dict[str, int]:
        return {each.label: each.compilations + self._compiled_elsewhere[each.label] for each in self.backends}

    def stop_workers(self) -> None:
        """For a session whose cases are all run by others, and which only records their verdicts."""
        for backend in self.backends:
            backend.close()

    def findings(self) -> Findings:
        sightings = {label: known.sightings() for label, known in self.assessor.known.items()}
        return Findings(self.compilations, sightings, self.run_log.profile_notes.account())

    def add_findings(self, findings: Findings) -> None:
        """Takes over what another session has learned from some of this run's cases."""
        self._compiled_elsewhere.update(findings.compilations)
        for label, sightings in findings.sightings.items():
            self.assessor.known[label].add_sightings(sightings)
        self.run_log.other_accounts.append(findings.profile)

    def summary(self) -> list[str]:
        """The lines that close a run."""
        return self.run_log.summary(self.compilations)

    @property
    def is_green(self) -> bool:
        return self.run_log.scoreboard.is_green

    def close(self) -> None:
        self._resources.close()


def _start(origin: Origin, settings: Settings) -> tuple[Sequence[Responder], list[str]]:
    """The backends of the settings, with a notice for each default one that is left out."""
    return start_backends(
        settings.backends,
        settings.limits,
        settings.jobs,
        plain=settings.plain,
        patterns=origin.has_graphs,
        meanwhile=preload,
    )


@contextmanager
def suite_session(
    selection: Selection, settings: Settings, folder: Path = paths.GENERATED, *, shows_start: bool = False
) -> Iterator[tuple[Suite, Session]]:
    """Opens the selected part of a folder of generated tests, and a session for its cases."""
    load_profile(settings.profile)  # a wrong one is refused before any time goes into rendering
    with closing(Suite(folder, selection)) as suite:
        with showing("starting the backends") if shows_start else nullcontext():
            session = Session(suite.origin, settings)
        with closing(session):
            yield suite, session
