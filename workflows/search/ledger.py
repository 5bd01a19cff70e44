"""The account of a search: its findings, its counts, and its verdicts until they are written."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from opconform.common.text import table
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.writer import encoded
from opconform.reporting.messages import main_line
from opconform.workflows.search.causes import Cause
from opconform.workflows.search.folders import folder_of
from opconform.workflows.search.messages import Sighting

_BLAMED = {"optimizer": "optimiser", "kernel": "kernel", "": ""}
_KNOWN_SHOWN = 8


@dataclass
class Finding:
    """One cause, with the first case that showed it."""

    cause: Cause
    first_id: str
    message: str
    cases: int = 0

    def announcement(self, out: Path) -> str:
        ops, blame = " + ".join(sorted(self.cause.outline.ops)), _BLAMED[self.cause.symptom.blame]
        return "\n  ".join(
            [
                f"new: {ops}: {self.cause.happens}" + (f", in the {blame}" if blame else ""),
                main_line(self.message)[:200],
                f"case:   {self.first_id}",
                f"folder: {folder_of(self.cause, out)}",
            ]
        )


class Ledger:
    """A search's findings and counts. Its verdicts wait in a temporary file, in the order of their graphs."""

    def __init__(self) -> None:
        self.findings: dict[str, Finding] = {}
        self.confirmed = Counter[Cause]()
        self.outcomes = Counter[str]()  # of all that did not pass
        self.graphs = 0
        self.deaths: list[str] = []
        self.late_deaths = 0  # how many of those no verdict records
        self._file, self._count = tempfile.TemporaryFile(), 0  # noqa: SIM115
        self._open: dict[int, list[VerdictRecord]] = {}  # by the first number of each task, in their order
        self._done: set[int] = set()
        self._shown: set[str] = set()

    @property
    def new(self) -> list[Finding]:
        return [each for each in self.findings.values() if not each.cause.known_as]

    def begin(self, task: int) -> None:
        self._open[task] = []

    def add(self, task: int, sighting: Sighting) -> Finding | None:
        """Records a sighting. Returns its finding, if that is new and was not seen before."""
        record, cause = sighting.record, sighting.cause
        self._open[task].append(record)
        if record["outcome"] != "pass":
            self.outcomes[record["outcome"]] += 1
        self.deaths += (f"at {record['id']}: {death}" for death in record.get("deaths", ()))
        if cause is None:
            return None
        self.confirmed[cause] += sighting.is_confirmed
        finding = self.findings.setdefault(cause.name, Finding(cause, record["id"], record.get("message", "")))
        finding.cases += 1
        return finding if finding.cases == 1 and not cause.known_as else None

    def add_late_deaths(self, deaths: list[str]) -> None:
        self.deaths += deaths
        self.late_deaths += len(deaths)

    def end(self, task: int, graphs: int) -> None:
        self.graphs += graphs
        self._done.add(task)
        while self._open and (first := next(iter(self._open))) in self._done:
            self._done.remove(first)
            self._store(first)

    def _store(self, task: int) -> None:
        for record in self._open.pop(task):
            if "smallest" in record and record["finding"] in self._shown:
                del record["smallest"]
            elif "smallest" in record:
                self._shown.add(record["finding"])
            self._file.write(encoded(record))
            self._count += 1

    def end_early(self) -> None:
        """Keeps what the unfinished tasks have reported."""
        for task in list(self._open):
            if task not in self._done:
                self.graphs += len(self._open[task])
            self._store(task)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[VerdictRecord]:
        self._file.seek(0)
        return map(json.loads, self._file)

    def close(self) -> None:
        self._file.close()

    def lines(self, out: Path) -> list[str]:
        """A table of the new findings, then the commonest known ones."""
        by_count = sorted(self.findings.values(), key=lambda each: (-each.cases, each.cause.name))
        known = [each for each in by_count if each.cause.known_as]
        shown = [*(each for each in by_count if not each.cause.known_as), *known[:_KNOWN_SHOWN]]
        rows = [[folder_of(each.cause, out), _BLAMED[each.cause.symptom.blame], each.cases] for each in shown]
        more = [f"... and {len(known) - _KNOWN_SHOWN} more known faults"] if len(known) > _KNOWN_SHOWN else []
        return [*table([["finding", "blame", "cases"], *rows]), *more] if rows else []
