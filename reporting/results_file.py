"""One results file as a report sees it: how much of the suite it speaks for, and what it says of each backend."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opconform.harness.verdicts.reader import ResultsReader, numbered_lines
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import BackendEntry, Provenance, VerdictRecord
from opconform.reporting.scores import Scores

PARTIAL, FILTERED = "partial run", "filtered run"  # the two kinds of caveat that a badge shows too
_SHARDS = re.compile(r"(\d{1,9}(?:,\d{1,9})*)/(\d{1,9})")


class Caveat(NamedTuple):
    """A reason why some figures may not describe the whole suite."""

    kind: str
    text: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}"


class Shards(NamedTuple):
    """The shards that a file holds. There are several after `merge --partial`."""

    numbers: tuple[int, ...]
    total: int

    def __str__(self) -> str:
        return f"{', '.join(map(str, self.numbers))} of {self.total}"


@dataclass(eq=False)
class ResultsFile:
    """A results file that has been read."""

    path: Path
    provenance: Provenance
    verdicts: int = 0
    is_cut: bool = False  # it ends in the middle of a line. This is looked at only if it does not say what it planned
    refusals: RefusalTable | None = None  # with which it was read, in place of its own

    @property
    def tier(self) -> str:
        return self.provenance.get("suite", {}).get("tier", "")

    @property
    def profile(self) -> str:
        return self.provenance.get("profile", {}).get("name", "default")

    @property
    def selection(self) -> dict[str, Any]:
        return self.provenance.get("selection", {})

    @property
    def shards(self) -> Shards | None:
        found = _SHARDS.fullmatch(str(self.selection.get("shard")))
        return Shards(tuple(map(int, found[1].split(","))), int(found[2])) if found else None

    @property
    def filters(self) -> str:
        """The flags that narrowed the run, other than `--shard`."""
        return self.flags_except("shard")

    def flags_except(self, left_out: str) -> str:
        """The selection as flags, but for one of its keys."""
        flags = [_flag(key, value) for key, value in self.selection.items() if key != left_out]
        return " ".join(["--tier smoke", *flags] if self.tier == "smoke" else flags)

    def caveats(self) -> Iterator[Caveat]:
        if self.verdicts < (planned := self.provenance.get("planned", 0)):
            yield Caveat(PARTIAL, f"{self.path.name} holds {self.verdicts:,} of {planned:,} verdicts")
        if self.is_cut:
            yield Caveat(PARTIAL, f"{self.path.name} ends in the middle of a line")
        if self.filters:
            yield Caveat(FILTERED, self.filters)
        if "claim" in self.provenance:
            yield Caveat("run with a claim", "its cases are, or include, those that the claim demands")


@dataclass(eq=False)
class BackendResults:
    """What one results file says of one backend."""

    file: ResultsFile
    backend: BackendEntry
    scores: Scores = field(default_factory=Scores)
    ids: set[int] = field(default_factory=set)  # the hashes of the cases' ids, which take less memory than the ids
    verdicts: int = 0
    deaths: list[str] = field(default_factory=list)  # for each that no case is blamed for, the case at which it came

    @property
    def repeats(self) -> int:
        """How many verdicts have the id of an earlier one."""
        return self.verdicts - len(self.ids)

    def add(self, record: VerdictRecord) -> None:
        self.verdicts += 1
        self.ids.add(hash(record["id"]))
        self.deaths += [record["id"] for _ in record.get("deaths", ())]
        self.scores.add(record)


VerdictListener = Callable[[BackendResults, VerdictRecord], None]


def read_backend_results(reader: ResultsReader, listener: VerdictListener | None) -> list[BackendResults]:
    """Reads a file, and counts its verdicts by backend. `listener` is called with each verdict as it is read."""
    path = reader.path
    file = ResultsFile(path, reader.provenance, refusals=reader.refusals)
    found = {backend["name"]: BackendResults(file, backend) for backend in file.provenance.get("backends", ())}
    for record in reader:
        if (label := record["backend"]) not in found:
            found[label] = BackendResults(file, {"name": label})
        found[label].add(record)
        if listener:
            listener(found[label], record)
    file.verdicts = reader.count
    if "planned" not in file.provenance and path.suffix != ".gz" and path.is_file():
        file.is_cut = any(number > reader.line for number, _ in numbered_lines(path))
    return list(found.values())


def _flag(key: str, value: Any) -> str:
    if key == "pytest":
        return "(pytest's own selection)"
    return " ".join(f"--{key} {each}" for each in (value if isinstance(value, list) else [value]))
