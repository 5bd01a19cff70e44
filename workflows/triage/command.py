"""`opconform triage`: a run's unexpected verdicts, grouped by their likely cause."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.cases.ids import qualified
from opconform.cases.operators.domains import is_among_domains, shown_domain
from opconform.common.errors import UserError, unknown
from opconform.common.text import counted, without_end
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import load_refusals
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.reporting.grouping.groups import Group, Grouper
from opconform.workflows.triage import listing
from opconform.workflows.triage.findings import new_findings
from opconform.workflows.triage.proposal import Proposal


@dataclass(frozen=True)
class TriageRequest:
    """The arguments of the command. `backends`, `ops` and `domains` narrow it, unless they are empty."""

    results: Path
    backends: Sequence[str] = ()
    ops: Sequence[str] = ()
    domains: Sequence[str] = ()
    refusals: Sequence[Path] = ()
    unexplained: bool = False  # also take the faults that only an unexplained expectation excuses
    numbers: Sequence[int] = ()  # of the groups to show in full
    everything: bool = False  # show them all in full
    top: int | None = None  # how many groups the summary lists. By default, as many as fit on a screen
    propose_refusals: Path | None = None
    width: int = 120  # of the screen

    def includes(self, record: VerdictRecord) -> bool:
        return (
            (not self.ops or any(op in self.ops for op in _names(record)))
            and is_among_domains(record.get("domain", ""), self.domains)
            and (not self.backends or record["backend"] in self.backends)
        )


def _names(record: VerdictRecord) -> list[str]:
    """The names by which `--op` selects a verdict."""
    return [*record["ops"], *(qualified(record["domain"], op) for op in record["ops"] if "domain" in record)]


def triage(request: TriageRequest) -> Iterator[str]:
    """The lines that the command prints.

    A verdict is unexpected if the run itself marked it so, given its claim, its waivers and its known faults.
    """
    reader = ResultsReader(request.results, refusals=load_refusals(request.refusals))
    if reader.is_search and not request.propose_refusals:
        if request.numbers:
            raise UserError("--group is for a run's results; a search's findings are all shown in full")
        yield from new_findings(reader, request.backends, request.includes)
        return
    run = _Reading(reader, request)
    if request.propose_refusals:
        yield from run.proposal.write(request.propose_refusals)
        return
    groups = listing.ranked(group for grouper in run.groupers.values() for group in grouper.groups())
    verdicts = counted(sum(len(each.records) for each in groups), f"{run.noun} verdict")
    closing = [*run.notes(), f"{verdicts} in {counted(len(groups), 'group')}"]
    closing += (
        line if request.everything or line[0] != " " else without_end(line, request.width) for line in run.objections()
    )
    boards = {entry["name"] for entry in reader.provenance.get("backends", ()) if entry.get("board")}
    yield from _shown(groups, request, listing.SCREEN - len(closing), boards)
    yield from closing


def _shown(groups: Sequence[Group], request: TriageRequest, room: int, boards: set[str]) -> list[str]:
    """The groups that are asked for, in full. Otherwise all of them if that fits in `room` lines, or else a summary."""
    if absent := [number for number in request.numbers if not 1 <= number <= len(groups)]:
        raise UserError(f"--group {absent[0]}: " + (f"choose from 1 to {len(groups)}" if groups else "there is none"))
    numbers = request.numbers or range(1, len(groups) + 1)
    lines = [line for number in numbers for line in listing.in_full(number, groups[number - 1], boards)]
    if request.numbers or request.everything or (request.top is None and len(lines) <= max(room, 0)):
        return lines
    return list(listing.summary(groups, request.top, room, request.width))


class _Reading:
    """One pass over a run's results."""

    def __init__(self, reader: ResultsReader, request: TriageRequest) -> None:
        entries = reader.provenance.get("backends", [])
        self._reader, self._request, self._unexplained = reader, request, 0
        self._scoreboard = Scoreboard(entries, by_name=False)  # the file does not say if they were asked for by name
        self.groupers: dict[str, Grouper] = defaultdict(Grouper)
        self.proposal = Proposal()
        self.noun = "unexpected or unexplained" if request.unexplained else "unexpected"
        self._backends, ops, domains = {entry["name"] for entry in entries}, set[str](), set[str]()
        for record in reader:
            self._scoreboard.add(record)
            self._backends.add(record["backend"])
            ops.update(_names(record))
            domains.add(shown_domain(record.get("domain", "")))
            if request.includes(record):
                self._add(record)
        for kind, asked, seen in (
            ("backend", request.backends, self._backends),
            ("operator", request.ops, ops),
            ("domain", [*map(shown_domain, request.domains)], domains),
        ):
            if absent := [name for name in asked if name not in seen]:
                raise UserError(f"{reader.path}: {unknown(kind, absent[0], seen)}")

    def _add(self, record: VerdictRecord) -> None:
        is_unexplained = record.get("unexplained", False)
        is_wanted = record.get("unexpected", False) or (is_unexplained and self._request.unexplained)
        if is_unexplained and not is_wanted:
            self._unexplained += 1
        self.groupers[record["backend"]].add(record, is_wanted=is_wanted)
        if is_wanted:
            self.proposal.add(record)

    def notes(self) -> Iterator[str]:
        if self._reader.refusals:
            yield from (f"note: {each}" for each in self._reader.refusals.notices(sorted(self._backends)))
        if count := self.proposal.count:
            errors = counted(count, "error reads like a refusal", "errors read like refusals")
            yield f"note: {errors}; --propose-refusals FILE lists each for you to check"
        if count := self._unexplained:
            faults, them = counted(count, "more fault is", "more faults are"), "it" if count == 1 else "them"
            yield f"note: {faults} in a baseline, and not yet explained; --unexplained takes {them} in"

    def objections(self) -> Iterator[str]:
        """What else keeps the run from being green."""
        yield from self._scoreboard.objections()
        if not self._scoreboard.is_idle:
            for name in self._scoreboard.idle:
                yield f"nothing ran on {name}, which is not green if it was asked for by name"
        if self._reader.count < (planned := self._reader.provenance.get("planned", 0)):
            yield f"the run is unfinished: it has {self._reader.count} of its {planned} verdicts"
