"""One run, from its settings to its closing table. pytest and `opconform run` both drive this."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from threadpoolctl import threadpool_limits

from opconform.cases.facts import Case
from opconform.cases.filters import Selection
from opconform.cases.functions import preload
from opconform.harness import runner
from opconform.harness.blame import Blamer
from opconform.harness.execution.backend import Backend, start_backends
from opconform.harness.execution.replies import Reply
from opconform.harness.run_log import RunLog
from opconform.harness.scheduler import Scheduler
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.profiles import load_profile

_Case = TypeVar("_Case", bound=Case)
Plan = Mapping[_Case, Sequence[Backend]]


class Session:
    def __init__(self, folder: Path, selection: Selection, settings: Settings) -> None:
        self.selection = selection
        profile = load_profile(settings.profile)
        with ExitStack() as resources:
            self.suite = resources.enter_context(closing(Suite(folder, selection)))
            self.backends, self.notices = start_backends(
                settings.backends,
                settings.limits,
                settings.jobs,
                plain=settings.plain,
                patterns=self.suite.has_patterns,
                meanwhile=preload,
            )
            for backend in self.backends:
                resources.callback(backend.close)
            self._blamer = resources.enter_context(closing(Blamer(profile)))
            subjects = [backend.subject for backend in self.backends]
            self.run_log = resources.enter_context(closing(RunLog(self.suite, selection, settings, subjects)))
            self._resources = resources.pop_all()
        self.notices += self.suite.notices + self.run_log.notices
        self._scheduler = Scheduler({}, profile)
        self._last_cases: dict[Backend, Case] = {}  # of those that are scheduled

    def backends_for(self, case: Case) -> list[Backend]:
        return [backend for backend in self.backends if case.facts.is_graph or not backend.patterns_only]

    def begin(self, plan: Plan[_Case], *, filtered: bool = False) -> None:
        """`filtered` says that something besides the selection has narrowed the plan."""
        self.run_log.begin(sum(map(len, plan.values())), filtered=filtered)
        self.schedule(plan)

    def schedule(self, plan: Plan[_Case]) -> None:
        """The cases that `judge` will be asked about next, in order."""
        threadpool_limits(1, "blas")  # the references' products are small, and idle threads spin on the workers' cores
        if self.run_log.resumes:
            left = {case: [b for b in plan[case] if not self.run_log.has(case, b.label)] for case in plan}
            plan = {case: backends for case, backends in left.items() if backends}
        self._scheduler = Scheduler(dict(plan.items()), self.run_log.profile)
        self._last_cases = {backend: case for case, backends in plan.items() for backend in backends}
        patterns = [case for case in plan if case.facts.is_graph]
        for backend in self.backends:
            if any(self.run_log.known[backend.label].foretell_blame(c) for c in patterns if backend in plan[c]):
                self._blamer.prepare(backend, self.backends)

    def judge(self, case: Case, backend: Backend) -> Verdict:
        if self.run_log.has(case, backend.label):
            return self.run_log.recall(case, backend.label)
        verdict = self.run(case, backend)
        self.run_log.enter(verdict)
        return verdict

    def run(self, case: Case, backend: Backend) -> Verdict:
        """Runs the case, even if it has run before. The verdict is neither counted nor written."""
        verdict = self._scheduler.verdict(case, backend)
        self._blamer.blame(verdict, backend)
        if self._last_cases.get(backend) == case:
            verdict.strays += (*backend.finish(), *self._blamer.finish(backend))
        return self._with_deaths(verdict) if verdict.strays else verdict

    def _with_deaths(self, verdict: Verdict) -> Verdict:
        """A death that did not come again is still the case's own if a known fault says that this case dies so."""
        strays = list(verdict.strays)
        for stray in verdict.strays:
            death = Reply(stray.outcome, stray.stage, stray.message, signal=stray.signal, stderr=stray.stderr)
            if stray.is_at_the_case and verdict.concrete is not None:
                blamed = runner.judge(verdict.concrete, verdict.backend, death, self.run_log.profile)
                if self.run_log.known[verdict.backend].match(blamed) is not None:
                    verdict = blamed
                    strays.remove(stray)
        verdict.deaths = tuple(map(str, strays))
        return verdict

    @property
    def compilations(self) -> dict[str, int]:
        return {backend.label: backend.compilations for backend in self.backends}

    def summary(self) -> list[str]:
        return self.run_log.summary(self.compilations)

    @property
    def is_green(self) -> bool:
        return self.run_log.is_green

    def close(self) -> None:
        self._resources.close()
