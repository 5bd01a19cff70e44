"""Sorting the results files of a report into columns: one for each run of each backend."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import cast

from packaging.version import InvalidVersion, Version

from opconform.common.text import counted, printable
from opconform.harness.verdicts.backend_code import changed_code, some_of
from opconform.harness.verdicts.hardware import HARDWARE, mixed_hardware, with_hardware_of
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import BackendEntry
from opconform.reporting.results_file import (
    FILTERED,
    PARTIAL,
    BackendResults,
    Caveat,
    ResultsFile,
    VerdictListener,
    read_backend_results,
)
from opconform.reporting.scores import Scores
from opconform.reporting.searches import Searches
from opconform.reporting.series import series_of


@dataclass(eq=False)
class Column:
    """One run of one backend, from one file or from several that share no case."""

    parts: list[BackendResults] = field(default_factory=list)
    scores: Scores = field(default_factory=Scores)
    title: str = ""  # unique among the columns

    @property
    def files(self) -> list[ResultsFile]:
        return [part.file for part in self.parts]

    @property
    def backend(self) -> BackendEntry:
        """The backend's entries in all the files as one, which names the hardware of them all."""
        entries = [part.backend for part in self.parts]
        merged = {key: value for entry in entries for key, value in entry.items() if key not in HARDWARE}
        return reduce(with_hardware_of, entries, cast(BackendEntry, merged))

    @property
    def label(self) -> str:
        """The backend as it was asked for."""
        return self.parts[0].backend["name"]

    @property
    def version(self) -> str:
        return self.backend.get("version", "")

    @property
    def started(self) -> str:
        return _started(self.parts[0])

    @property
    def verdicts(self) -> int:
        return sum(part.verdicts for part in self.parts)

    @property
    def deaths(self) -> list[str]:
        """For each death of a worker that no case is blamed for, the case at which it came."""
        return [case for part in self.parts for case in part.deaths]

    @property
    def has_operators(self) -> bool:
        """False if it ran nothing but patterns."""
        return any(each.unscored != "patterns only" for each in self.scores.by_domain.values())

    @property
    def is_filtered(self) -> bool:
        """Whether every file is of a filtered run. Beside a file that is not, a filtered one only adds cases."""
        return all(file.filters for file in self.files)

    @property
    def unusual_profile(self) -> str:
        """What has to stand beside the figures if they are not by the default bounds. Otherwise it is empty."""
        profile = self.files[0].profile
        return "" if profile == "default" else f"{profile} profile"

    @property
    def is_partial(self) -> bool:
        return any(caveat.kind == PARTIAL for caveat in self.caveats)

    @property
    def caveats(self) -> list[Caveat]:
        return list(dict.fromkeys(self._caveats()))

    def _caveats(self) -> Iterator[Caveat]:
        for file in self.files:
            yield from (caveat for caveat in file.caveats() if self.is_filtered or caveat.kind != FILTERED)
        shards = [file.shards for file in self.files if file.shards]
        held = {(number, each.total) for each in shards for number in each.numbers}
        if len(held) < (total := max((each.total for each in shards), default=0)):
            yield Caveat(PARTIAL, f"{len(held)} of {total} shards")
        if len(digests := {file.provenance.get("suite", {}).get("digest") for file in self.files}) > 1:
            yield Caveat("joined runs", f"{len(self.files)} files from {len(digests)} states of the suite")
        with_code = [part.backend for part in self.parts if "code" in part.backend]
        if names := sorted({name for other in with_code[1:] for name in changed_code(with_code[0], other)}):
            yield Caveat("joined runs", f"the backend's code differs between the files, in {some_of(names)}")
        yield from (Caveat("mixed hardware", note) for note in mixed_hardware({"backends": [self.backend]}))
        if deaths := self.deaths:
            yield Caveat("unexplained deaths", f"{len(deaths):,} with no case to blame, at {some_of(deaths)}")
        if repeats := sum(part.repeats for part in self.parts):
            yield Caveat(
                "repeated cases", f"{counted(repeats, 'verdict repeats', 'verdicts repeat')} an id, and each is counted"
            )


def read_columns(
    paths: Iterable[Path],
    listener: VerdictListener | None = None,
    searches: Searches | None = None,
    refusals: RefusalTable | None = None,
) -> list[Column]:
    """Reads the files into columns, ordered by backend, and a backend's runs by version and then by time.

    `listener` is called with each verdict as it is read. A file that is named twice is read once. The results of a
    search enter no column, and go to `searches`.
    """
    parts: list[BackendResults] = []
    for path in {path.resolve(): path for path in paths}.values():
        reader = ResultsReader(path, refusals=refusals)
        if not reader.is_search:
            parts += read_backend_results(reader, listener)
        elif searches:
            searches.read(reader)
    by_series: dict[str, list[Column]] = {series_of(part.backend["name"]): [] for part in parts}
    for part in sorted(parts, key=_started):
        runs = by_series[series_of(part.backend["name"])]
        column = next((each for each in reversed(runs) if _run_key(each.parts[0]) == _run_key(part)), None)
        if column is None or any(not part.ids.isdisjoint(other.ids) for other in column.parts):
            column = Column()
            runs.append(column)
        column.parts.append(part)
        column.scores.update(part.scores)
    for runs in by_series.values():
        runs.sort(key=_release)
        _give_titles(runs)
    return [column for runs in by_series.values() for column in runs]


def _started(part: BackendResults) -> str:
    return part.file.provenance.get("started", "")


def _run_key(part: BackendResults) -> tuple[object, ...]:
    """What two parts must agree in to belong to one run."""
    backend, profile = part.backend, part.file.provenance.get("profile", {})
    return backend["name"], backend.get("version"), backend.get("device"), profile.get("name"), profile.get("version")


def _release(column: Column) -> Version:
    try:
        return Version(column.version)
    except InvalidVersion:
        return Version("0")


def _give_titles(runs: list[Column]) -> None:
    """Tells one backend's runs apart by their versions, and by a number where those are equal."""
    seen: Counter[str] = Counter()
    for column in runs:
        seen[column.version] += 1
        words = [series_of(column.label), column.version if len(runs) > 1 else ""]
        if sum(other.version == column.version for other in runs) > 1:
            words.append(f"(run {seen[column.version]})")
        column.title = printable(" ".join(filter(None, words)))
