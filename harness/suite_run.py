"""The run that `opconform run` makes: a selection of any size, in bounded memory, and on every core where that pays."""

import gc
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace

from opconform.common.errors import UserError
from opconform.common.progress import Progress, showing, with_progress
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.supervisor import linked_runtime
from opconform.harness.failures import Explainer, FailurePrinter
from opconform.harness.lanes.crew import Crew, share_out
from opconform.harness.lanes.judging import PartJudge
from opconform.harness.lanes.lane import Briefing
from opconform.harness.lanes.parts import Part, Planned, parts_of
from opconform.harness.run_log import Entry
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import NOTHING_SELECTED, Suite
from opconform.harness.verdicts.writer import encoded


class SuiteRun:
    """Runs a suite's selected cases in a session. It records every verdict, and prints the first failures."""

    def __init__(self, suite: Suite, session: Session, settings: Settings) -> None:
        """Finds the cases. Raises UserError if there are none."""
        self._suite, self._session, self._settings = suite, session, settings
        self._cases = 0
        self._backends = [backend for backend in session.backends if isinstance(backend, Backend)]
        self._reuses = any(backend.identity.reuses_compilations for backend in self._backends)
        self._parts = list(parts_of(self._planned(), whole_operators=self._reuses))
        if not self._cases:
            raise UserError(NOTHING_SELECTED)
        self._explainer = Explainer(session.run_log.explain, expected_too=self._cases == 1)
        self._printer = FailurePrinter()

    def run(self) -> None:
        run_log = self._session.run_log
        run_log.begin(self._verdicts_left().total())
        if run_log.is_resumed:
            left = map(self._without_recalled, with_progress(self._parts, "resuming", "parts"))
            self._parts = [part for part in left if part.verdicts]
        gc.freeze()  # each full collection would walk all that has been imported
        progress = Progress("running", self._verdicts_left().total(), "verdicts")
        with showing(progress), ExitStack() as resources:
            self._record_all(self._judge(progress, resources), progress)
        self._printer.finish()

    def _planned(self) -> Iterator[Planned]:
        labels: dict[tuple[str, ...], tuple[str, ...]] = {}  # so that a part holds each tuple once
        for case in self._suite.each_case():
            self._cases += 1
            if chosen := tuple(backend.label for backend in self._session.backends_for(case)):
                yield Planned(case, labels.setdefault(chosen, chosen))

    def _verdicts_left(self) -> Counter[str]:
        """The number of verdicts that the parts are to give, by backend."""
        return sum((part.verdicts for part in self._parts), Counter[str]())

    def _without_recalled(self, part: Part) -> Part:
        """Counts the verdicts that the resumed run has for a part's cases, and returns what is left to run."""
        run_log, left = self._session.run_log, []
        for case, labels in part.opened():
            for label in labels:
                if run_log.has(case, label):
                    verdict = run_log.recall(case, label)
                    self._printer.see(self._explainer.explain(verdict), is_unexpected=verdict.is_unexpected)
            left.append(tuple(label for label in labels if not run_log.has(case, label)))
        # They are opened again, since those above now hold their facts.
        return Part.of([Planned(each.case, labels) for each, labels in zip(part.opened(), left, strict=True) if labels])

    def _judge(self, progress: Progress, resources: ExitStack) -> PartJudge | Crew:
        session, settings, backends = self._session, self._settings, self._backends
        with_lines = settings.results is not None
        if not (workers := share_out(backends, settings.jobs, self._parts)):
            return PartJudge(session, self._explainer, with_lines=with_lines)
        briefing = Briefing(
            replace(self._suite.origin, digest=str, closing_notes=tuple),
            replace(settings, backends=[backend.label for backend in backends], results=None, resume=False),
            with_lines,
            {backend.label: linked_runtime(backend.identity) for backend in backends},
        )
        crew = resources.enter_context(closing(Crew(session, progress)))
        crew.start(briefing, workers, reuses_compilations=self._reuses)
        return crew

    def _record_all(self, judge: PartJudge | Crew, progress: Progress) -> None:
        """Records every verdict. Each backend's last one waits for the end, to take in any death that follows it."""
        run_log, to_come, last = self._session.run_log, self._verdicts_left(), dict[str, Entry]()
        for entry, explanation in judge.judgements(self._parts):
            progress.done += 1
            if explanation or "unexpected" in entry.brief:
                self._printer.see(explanation, is_unexpected="unexpected" in entry.brief)
                progress.remark = f"{self._printer.unexpected:,} unexpected" if self._printer.unexpected else ""
            to_come[label := entry.brief["backend"]] -= 1
            if to_come[label]:
                run_log.add(entry)
            else:
                last[label] = entry
        deaths = judge.late_deaths()
        for label, entry in last.items():
            run_log.add(_with_deaths(entry, deaths[label]) if deaths[label] else entry)


def _with_deaths(entry: Entry, deaths: list[str]) -> Entry:
    deaths = [*entry.brief.get("deaths", ()), *deaths]
    return Entry({**entry.brief, "deaths": deaths}, entry.line and encoded(json.loads(entry.line) | {"deaths": deaths}))
