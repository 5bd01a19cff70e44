"""Where a run's verdicts are counted and written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase
from opconform.harness.assessor import Assessor
from opconform.harness.execution.backend_info import BackendInfo
from opconform.harness.origin import Origin
from opconform.harness.profile_notes import Account, ProfileNotes, profile_lines
from opconform.harness.settings import Settings
from opconform.harness.verdicts.backend_code import code_at_start, code_loaded_later
from opconform.harness.verdicts.hardware import mixed_hardware
from opconform.harness.verdicts.provenance import provenance
from opconform.harness.verdicts.reader import is_unfinished
from opconform.harness.verdicts.record import brief_record, verdict_record
from opconform.harness.verdicts.resuming import EarlierVerdict, resume
from opconform.harness.verdicts.schema import BackendEntry, Provenance, SuiteEntry, VerdictRecord
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.harness.verdicts.verdict import Verdict
from opconform.harness.verdicts.writer import ResultsWriter, encoded, name_aside
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.under_profile import NOT_DEMANDED


class Entry(NamedTuple):
    """A verdict as a run counts and writes it."""

    brief: VerdictRecord
    line: bytes  # of the results file. Empty if the run has none


class RunLog:
    """The account of one run: its scoreboard, its results file, and the verdicts of the run that it resumes."""

    def __init__(self, origin: Origin, settings: Settings, backends: Sequence[BackendInfo], assessor: Assessor) -> None:
        self._origin, self._settings, self._assessor = origin, settings, assessor
        self._backends = {info.name: info for info in backends}
        self.scoreboard = Scoreboard([info.record() for info in backends], by_name=bool(settings.backends))
        self.profile_notes = ProfileNotes(assessor.profile, lone_nodes_only=origin.is_users_model)
        self.other_accounts: list[Account] = []  # of the processes that have judged some of its cases
        self.notices: list[str] = []
        self.closing_notes: list[str] = []
        self._writer: ResultsWriter | None = None
        self._earlier: dict[str, dict[str, EarlierVerdict]] = {name: {} for name in self._backends}
        self._filtered, self._planned = False, 0
        self._files_named: dict[str, set[str]] = {name: set() for name in self._backends}
        if (path := settings.results) is not None:
            _ = self._backend_entries  # now, while the files of their code are still those that they have loaded
            if not settings.resume and is_unfinished(path):
                self.notices.append(
                    f"{path} holds an interrupted run, which will be kept as {name_aside(path)}. "
                    "--resume would have gone on from it"
                )

    def begin(self, planned: int, *, filtered: bool = False) -> None:
        """Opens the results file for `planned` verdicts. `filtered` says that some selected cases are left out."""
        self._filtered, self._planned = filtered, planned
        if (path := self._settings.results) is not None:
            self._writer = ResultsWriter(path)
            if self._settings.resume and (resumed := resume(path, self.provenance())):
                self._writer.carry_on(resumed.provenance, resumed.lines)
                self._earlier = resumed.verdicts
                self.closing_notes += mixed_hardware(resumed.provenance)
            else:
                self._writer.begin(self.provenance())

    @cached_property
    def _backend_entries(self) -> list[BackendEntry]:
        """The backends' entries, with the digests of their code. Those are slow, and only a results file needs them."""
        digests = cache(code_at_start)  # two backends may be one runtime
        entries = [info.record() for info in self._backends.values()]
        for entry, info in zip(entries, self._backends.values(), strict=True):
            if info.code:  # a runner may have named its own build there
                entry["code"] = digests(info.code) | entry.get("code", {})
        return entries

    def provenance(self) -> Provenance:
        """The first line of the results."""
        origin, suite = self._origin, SuiteEntry(digest=self._origin.digest())
        if origin.tier:
            suite["tier"] = origin.tier
        return provenance(
            suite,
            {**origin.selection, "pytest": True} if self._filtered else origin.selection,
            self._planned,
            self._assessor.profile,
            self._backend_entries,
            claim_digest=origin.claim.digest if origin.claim else "",
            expectations_digest=self._assessor.users_digest,
            refusals=self._assessor.refusals,
            seed=origin.seed,
        )

    @property
    def is_resumed(self) -> bool:
        return any(self._earlier.values())

    def has(self, case: Case, backend: str) -> bool:
        """Whether the run that this one resumes has judged the case."""
        return bool(earlier := self._earlier[backend]) and case.id in earlier

    def recall(self, case: Case, backend: str) -> Verdict:
        """Counts and returns the verdict that the resumed run gave."""
        earlier = self._earlier[backend][case.id]
        if earlier.note.startswith(NOT_DEMANDED):
            assert isinstance(case, RowCase | ConcreteCase)
            case = replace(case, level="advisory")
        verdict = self._assessor.assess(earlier.verdict(case, backend))
        self.scoreboard.add(brief_record(verdict))
        self.profile_notes.see(verdict)
        return verdict

    def record(self, verdict: Verdict) -> None:
        """Counts and writes a verdict that has been assessed."""
        self.add(self.entry_of(verdict, with_line=self._writer is not None))

    def entry_of(self, verdict: Verdict, *, with_line: bool) -> Entry:
        """The first half of `record`, for the process that has judged the case."""
        self.profile_notes.see(verdict)
        return Entry(brief_record(verdict), encoded(self.full_record(verdict)) if with_line else b"")

    def add(self, entry: Entry) -> None:
        """The second half of `record`, for the process that keeps the run's account."""
        self.scoreboard.add(entry.brief)
        if self._writer is not None:
            self._writer.write(entry.line)

    def record_all(self, records: Iterable[VerdictRecord], count: int, *, is_complete: bool) -> None:
        """Counts and writes a whole run at once, in place of `begin` and `record`, if its size was not known before."""
        self.begin(count if is_complete else count + 1)
        for record in records:
            self.scoreboard.add(record)
            if self._writer is not None:
                self._writer.write(encoded(record))

    def full_record(self, verdict: Verdict) -> VerdictRecord:
        """The verdict's line, with the files of code that its backend has loaded and no earlier line has named."""
        record, named = verdict_record(verdict), self._files_named[verdict.backend]
        if verdict.is_untried:  # a resumed run drops such a line, and would lose the files with it
            return record
        if new := sorted({*self._backends[verdict.backend].newly_loaded()} - named):
            named.update(new)
            if loaded := code_loaded_later(new):
                record["loaded"] = loaded
        return record

    def explain(self, verdict: Verdict) -> str:
        """The verdict in words, with the command that runs its case again."""
        rerun = self._origin.rerun(verdict.case.id, verdict.backend, self._settings)
        return verdict.explain(self._backends[verdict.backend].version, rerun)

    @property
    def has_whole_suite(self) -> bool:
        return self._origin.is_whole_suite and not self._filtered

    def summary(self, compilations: Mapping[str, int]) -> list[str]:
        """The lines that close a run: notes, warnings, the table, and where the results are."""
        is_complete = self.has_whole_suite and self.scoreboard.total == self._planned
        return [
            *(f"note: {note}" for note in dict.fromkeys([*self._origin.closing_notes(), *self.closing_notes])),
            *self._assessor.stale(whole_suite=is_complete).values(),
            *self._assessor.too_wide().values(),
            *self.scoreboard.lines(compilations),
            *self.profile_lines(),
            *self.results_lines(),
        ]

    def profile_lines(self) -> list[str]:
        """What a narrow profile has left out, and which one would fit the run's failures."""
        return profile_lines([self.profile_notes.account(), *self.other_accounts])

    def results_lines(self) -> list[str]:
        """Where the results are, if any were written."""
        return [] if self._writer is None else self._writer.summary()

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
