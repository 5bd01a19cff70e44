"""Several results files, sorted into columns: one for each run of each backend."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version

from opconform.common.text import printable
from opconform.harness.verdicts.backend_code import changed_code, some_of
from opconform.harness.verdicts.hardware import HARDWARE, mixed_hardware, with_hardware_of
from opconform.harness.verdicts.results_lines import numbered_lines
from opconform.reporting.records import checked_records
from opconform.reporting.runs import series_of
from opconform.reporting.scores import Record, Scores


@dataclass(eq=False)
class Source:
    """One results file."""

    path: Path
    provenance: Record
    verdicts: int = 0

    @property
    def is_partial(self) -> bool:
        return self.verdicts < self.provenance.get("planned", 0) or self._ends_in_mid_line()

    def _ends_in_mid_line(self) -> bool:
        if "planned" in self.provenance or self.path.suffix == ".gz" or not self.path.is_file():
            return False
        return sum(1 for _ in numbered_lines(self.path)) > self.verdicts + 1

    @property
    def tier(self) -> str:
        return str(self.provenance.get("suite", {}).get("tier", ""))

    @property
    def shard(self) -> tuple[int, int] | None:
        """Its number, and how many there are."""
        stated = self.provenance.get("selection", {}).get("shard") or self.provenance.get("shard")
        numbers = re.findall(r"\d+", str(stated))
        return (int(numbers[0]), int(numbers[1])) if len(numbers) >= 2 else None

    @property
    def filters(self) -> str:
        """What narrowed the run, a shard apart."""
        selection = self.provenance.get("selection", {})
        flags = [_flag(key, value) for key, value in selection.items() if key != "shard"]
        return " ".join(["--tier smoke"] * (self.tier == "smoke") + flags)

    def caveats(self) -> Iterator[str]:
        if self.is_partial:
            planned = self.provenance.get("planned")
            held = f"holds {self.verdicts:,} of {planned:,} verdicts" if planned else "ends in the middle of a line"
            yield f"partial run: {self.path.name} {held}"
        if self.filters:
            yield f"filtered run: {self.filters}"
        if "claim" in self.provenance:
            yield "run with a claim: its cases are, or include, those that the claim demands"


def _flag(key: str, value: Any) -> str:
    if key == "pytest":
        return "(pytest's own selection)"
    return " ".join(f"--{key} {each}" for each in (value if isinstance(value, list) else [value]))


@dataclass(eq=False)
class Part:
    """What one file says of one backend."""

    source: Source
    backend: Record  # its entry in the provenance
    scores: Scores = field(default_factory=Scores)
    ids: set[int] = field(default_factory=set)  # hashed, to save memory
    verdicts: int = 0
    repeats: int = 0
    deaths: list[str] = field(default_factory=list)  # for each that no case is blamed for, the case at which it came

    @property
    def subject(self) -> tuple[Any, ...]:
        """Only parts that agree in this can belong to one run."""
        profile = self.source.provenance.get("profile", {})
        return *(self.backend.get(key) for key in ("name", "version", "device")), *map(profile.get, ("name", "version"))


@dataclass(eq=False)
class Column:
    """One run of one backend, from one file or from several that share no case."""

    parts: list[Part]
    scores: Scores = field(default_factory=Scores)
    label: str = ""  # unique among the columns

    @property
    def backend(self) -> Record:
        entries = [part.backend for part in self.parts]
        merged = {key: value for entry in entries for key, value in entry.items() if key not in HARDWARE}
        return reduce(with_hardware_of, entries, merged)

    @property
    def name(self) -> str:
        return str(self.parts[0].backend["name"])

    @property
    def version(self) -> str:
        return str(self.backend.get("version", ""))

    @property
    def started(self) -> str:
        return str(self.parts[0].source.provenance.get("started", ""))

    @property
    def is_filtered(self) -> bool:
        """Filtered files only add to one that is not."""
        return all(part.source.filters for part in self.parts)

    @property
    def is_partial(self) -> bool:
        return any(caveat.startswith("partial") for caveat in self.caveats)

    @property
    def caveats(self) -> list[str]:
        """Why its figures may not describe the whole suite. Each begins with its kind and a colon."""
        sources = [part.source for part in self.parts]
        found = [each for s in sources for each in s.caveats() if self.is_filtered or not each.startswith("filtered")]
        shards = {source.shard for source in sources if source.shard}
        if shards and len(shards) < (wanted := max(count for _, count in shards)):
            found.append(f"partial run: {len(shards)} of {wanted} shards")
        if len(digests := {source.provenance.get("suite", {}).get("digest") for source in sources}) > 1:
            found.append(f"joined runs: {len(sources)} files from {len(digests)} states of the suite")
        coded = [part.backend for part in self.parts if "code" in part.backend]
        if names := sorted({name for other in coded[1:] for name in changed_code(coded[0], other)}):
            found.append(f"joined runs: the backend's code differs between the files, in {some_of(names)}")
        found += [f"mixed hardware: {note}" for note in mixed_hardware({"backends": [self.backend]})]
        if deaths := [case for part in self.parts for case in part.deaths]:
            found.append(f"unexplained deaths: {len(deaths):,} with no case to blame, at {some_of(deaths)}")
        if repeats := sum(part.repeats for part in self.parts):
            found.append(f"repeated cases: {repeats:,} verdicts repeat an id, and each is counted")
        return list(dict.fromkeys(found))


def read_columns(files: Iterable[Path], each: Callable[[Part, Record], None] | None = None) -> list[Column]:
    """By backend, and a backend's runs by version and time. `each` sees every verdict as it is read."""
    parts = [part for file in {file.resolve(): file for file in files}.values() for part in _read(file, each)]
    by_name: dict[str, list[Column]] = {series_of(part.backend["name"]): [] for part in parts}
    for part in sorted(parts, key=lambda part: part.source.provenance.get("started", "")):
        runs = by_name[series_of(part.backend["name"])]
        latest = next((column for column in reversed(runs) if column.parts[0].subject == part.subject), None)
        if latest is None or any(not part.ids.isdisjoint(other.ids) for other in latest.parts):
            runs.append(latest := Column([]))
        latest.parts.append(part)
        latest.scores.update(part.scores)
    for part in parts:
        part.ids.clear()
    for runs in by_name.values():
        runs.sort(key=lambda column: _release(column.version))
        _label(runs)
    return [column for runs in by_name.values() for column in runs]


def _read(file: Path, each: Callable[[Part, Record], None] | None) -> Iterable[Part]:
    records = checked_records(file)
    source = Source(file, next(records)[1])
    parts = {backend["name"]: Part(source, backend) for backend in source.provenance.get("backends", ())}
    for _, record in records:
        if (part := parts.get(record["backend"])) is None:
            part = parts[record["backend"]] = Part(source, {"name": record["backend"]})
        source.verdicts += 1
        part.verdicts += 1
        part.repeats += (key := hash(record["id"])) in part.ids
        part.ids.add(key)
        part.deaths += [record["id"]] * len(record.get("deaths", ()))
        part.scores.add(record)
        if each is not None:
            each(part, record)
    return parts.values()


def _release(version: str) -> Version:
    try:
        return Version(version)
    except InvalidVersion:
        return Version("0")


def _label(runs: list[Column]) -> None:
    versions: Counter[str] = Counter()
    for column in runs:
        versions[column.version] += 1
        words = [series_of(column.name), column.version if len(runs) > 1 else ""]
        if sum(other.version == column.version for other in runs) > 1:
            words.append(f"(run {versions[column.version]})")
        column.label = printable(" ".join(filter(None, words)))
