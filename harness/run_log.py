"""The part of a run that needs no worker: what each verdict means, and where it is counted and written."""

import hashlib
import shlex
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from opconform.cases.facts import Case
from opconform.cases.filters import Selection
from opconform.claims.usage import traits_of
from opconform.common import paths
from opconform.common.errors import unknown
from opconform.harness.execution.hang_budget import is_untried
from opconform.harness.execution.identity import Subject
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.backend_code import code_at_start, code_loaded_later
from opconform.harness.verdicts.hardware import mixed_hardware
from opconform.harness.verdicts.known_faults import Expectation, KnownFaults, load_expectations
from opconform.harness.verdicts.provenance import provenance
from opconform.harness.verdicts.reader import is_unfinished
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.resuming import Earlier, resume
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.harness.verdicts.verdict import Verdict
from opconform.harness.verdicts.writer import ResultsWriter, encoded, name_aside
from opconform.oracle.profiles import load_profile


class RunLog:
    def __init__(self, suite: Suite, selection: Selection, settings: Settings, subjects: Sequence[Subject]) -> None:
        self._suite, self._selection, self._settings = suite, selection, settings
        self._subjects = {subject.name: subject for subject in subjects}
        self.profile = load_profile(settings.profile)
        self.notices: list[str] = []
        users = load_expectations(settings.expectations)
        self.known = {subject.name: self._known_faults(subject, users) for subject in subjects}
        names = [name for subject in subjects for name in (subject.name, *subject.known_as)]
        self.notices += [f"expectations unused: {unknown('backend', n, names)}" for n in users if n not in names]
        self.scoreboard = Scoreboard([subject.record() for subject in subjects], by_name=bool(settings.backends))
        self._writer: ResultsWriter | None = None
        self._earlier: dict[str, dict[str, Earlier]] = {name: {} for name in self._subjects}
        self._filtered, self._planned = False, 0
        self._users_expectations = users
        self._closing_notes: list[str] = []
        self._files_named: dict[str, set[str]] = {name: set() for name in self._subjects}
        if settings.results is not None:
            _ = self._backends  # now, while the files of their code are still those that they have loaded
        if (path := settings.results) is not None and not settings.resume and is_unfinished(path):
            self.notices.append(
                f"{path} holds an interrupted run, which will be kept as {name_aside(path)}. "
                "--resume would have gone on from it"
            )

    def _known_faults(self, subject: Subject, users: Mapping[str, list[Expectation]]) -> KnownFaults:
        names = dict.fromkeys([subject.name, *subject.known_as] if self._settings.excuses else ())
        folder = [each for each in paths.EXPECTATIONS.iterdir() if names and each.name == subject.builtin]
        faults = load_expectations(folder).get(subject.builtin, []) + [f for name in names for f in users.get(name, [])]
        known = KnownFaults(
            faults,
            subject.version,
            optimizes=subject.optimize != "off",
            tier=self._suite.tier,
            libraries=subject.libraries,
            features=subject.features,
            profile=self.profile,
        )
        if known.for_other_versions:
            self.notices.append(
                f"{known.for_other_versions} expectations of {subject.name} are for other versions "
                f"than {subject.version}, and do not apply"
            )
        return known

    def begin(self, planned: int, *, filtered: bool = False) -> None:
        """`filtered` says that something besides the selection has narrowed the plan."""
        self._filtered, self._planned = filtered, planned
        if (path := self._settings.results) is not None:
            self._writer = ResultsWriter(path)
            if self._settings.resume and (resumed := resume(path, self.first_line())):
                self._writer.carry_on(resumed.provenance, resumed.lines)
                self._earlier, self._closing_notes = resumed.verdicts, mixed_hardware(resumed.provenance)
            else:
                self._writer.begin(self.first_line())

    @cached_property
    def _backends(self) -> list[dict[str, Any]]:
        """Their entries in the provenance. Only a run that writes results spends time on the digests of their code."""
        code = cache(code_at_start)  # two backends may be one runtime
        return [each.record() | ({"code": code(each.code)} if each.code else {}) for each in self._subjects.values()]

    def first_line(self) -> dict[str, Any]:
        selection = self._selection.describe() | ({"pytest": True} if self._filtered else {})
        line = provenance(self._suite, selection, self._planned, self.profile, self._backends)
        if users := sorted(self._users_expectations.items()):
            entries = "".join(f"{name}\n{each.model_dump_json()}\n" for name, faults in users for each in faults)
            line["expectations"] = {"digest": f"sha256:{hashlib.sha256(entries.encode()).hexdigest()}"}
        return line

    @property
    def resumes(self) -> bool:
        return any(self._earlier.values())

    def has(self, case: Case, backend: str) -> bool:
        """Whether the run that this one resumes has judged it."""
        return bool(self._earlier[backend]) and case.id in self._earlier[backend]

    def recall(self, case: Case, backend: str) -> Verdict:
        earlier = self._earlier[backend][case.id]
        verdict = Verdict(case, backend, **earlier._asdict())
        self.assess(verdict)
        self._count(verdict)
        return verdict

    def enter(self, verdict: Verdict) -> None:
        self.assess(verdict)
        self.record(verdict)

    def assess(self, verdict: Verdict) -> None:
        """Sets what a verdict means: `claimed`, `expectation`, `varies` and `waiver`. Counts and writes nothing."""
        if (claim := self._suite.claim) is not None and (case := verdict.concrete) is not None:
            verdict.claimed = claim.covers(traits_of(case), case.facts.opset, case.facts.pattern)
        known = self.known[verdict.backend].match(verdict)
        verdict.expectation, verdict.varies = (known.name, known.varies) if known else ("", False)
        if claim is not None and verdict.claimed and verdict.is_fault:
            verdict.waiver = claim.waiver_of(verdict.case)

    def record(self, verdict: Verdict) -> None:
        """Counts and writes a verdict that has been assessed."""
        self._count(verdict)
        if not is_untried(verdict.outcome, verdict.message):  # a resumed run drops those
            self._note_code(verdict)
        if self._writer is not None:
            self._writer.write(encoded(verdict_record(verdict)))

    def _note_code(self, verdict: Verdict) -> None:
        """Gives a verdict the files of code that its backend has loaded, and that no verdict has named yet."""
        named = self._files_named[verdict.backend]
        if new := sorted({*self._subjects[verdict.backend].newly_loaded()} - named):
            named.update(new)
            verdict.loaded = code_loaded_later(new)

    def _count(self, verdict: Verdict) -> None:
        self.scoreboard.add(
            verdict.backend,
            verdict.case.level,
            verdict.outcome,
            verdict.is_unexpected,
            verdict.message,
            verdict.case.id,
            verdict.deaths,
        )

    def explain(self, verdict: Verdict) -> str:
        selection, profile = self._selection, self._settings.profile
        rerun = ["opconform", "run", "--case", verdict.case.id, "--backend", verdict.backend]
        rerun += ["--opset", str(selection.opset)] if selection.opset else []
        rerun += ["--tier", "full"] if self._suite.tier == "full" else []
        rerun += ["--profile", profile] if profile != "default" else []
        rerun += ["--claim", str(selection.claim)] if selection.claim else []
        rerun += [word for folder in selection.specs for word in ("--specs", str(folder))]
        return verdict.explain(self._subjects[verdict.backend].version, shlex.join(rerun))

    @property
    def is_green(self) -> bool:
        return self.scoreboard.is_green

    @property
    def has_whole_suite(self) -> bool:
        return self._selection.is_whole_suite and not self._filtered

    def stale(self, *, whole: bool) -> dict[str, str]:
        """A warning for each expectation that no longer matches, by its backend and name."""
        return {
            f"{name} {each.split()[0]}": f"warning: on {name}, this expectation no longer matches: {each}"
            for name, subject in self._subjects.items()
            for each in self.known[name].stale(whole_suite=whole and not subject.patterns_only)
        }

    def too_wide(self) -> dict[str, str]:
        """A warning for each expectation that selects a case which passed, by its backend and name."""
        return {
            f"{name} {fault}": f"warning: on {name}, {words}"
            for name, known in self.known.items()
            for fault, words in known.too_wide().items()
        }

    def summary(self, compilations: Mapping[str, int] | None = None) -> list[str]:
        return [
            *(f"note: {notice}" for notice in (*self._selection.notices, *self._closing_notes)),
            *self.stale(whole=self.has_whole_suite and self.scoreboard.total == self._planned).values(),
            *self.too_wide().values(),
            *self.scoreboard.lines(compilations or {}),
            *(self._writer.summary() if self._writer is not None else []),
        ]

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
