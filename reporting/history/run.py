"""A run as a comparison reads it: which cases it was about, what judged them, and whether it finished."""

import hashlib
import json
from collections.abc import Callable
from datetime import datetime
from functools import reduce
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.times import in_utc
from opconform.harness.verdicts.hardware import with_hardware_of
from opconform.harness.verdicts.provenance import LIBRARIES
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import BackendEntry, Provenance, VerdictRecord
from opconform.reporting.history.scope import RunScope

VerdictTaker = Callable[[VerdictRecord], object]


class Run:
    """A results file, or several that are parts of one run. Its verdicts can be read once."""

    def __init__(self, *paths: Path, refusals: RefusalTable | None = None) -> None:
        self.name = " + ".join(map(str, paths))
        self._readers = [ResultsReader(path, refusals=refusals) for path in paths]
        for reader in self._readers:
            reader.refuse_search("be compared, or join a history")
        self._reader = self._readers[0]  # the one that was read from last
        parts = [reader.provenance for reader in self._readers]
        self.backends = [backend for part in parts for backend in part.get("backends", ())]
        self.labels = list(dict.fromkeys(backend["name"] for backend in self.backends))
        self.planned = sum(part.get("planned", 0) for part in parts)
        self.provenance = parts[0]
        if any(_scope(part) != self.scope for part in parts):
            self.provenance["selection"] = {"joined": len(paths)}

    def read(self, taker_for: Callable[[str], VerdictTaker | None]) -> None:
        """Gives each verdict to the function that `taker_for` returns for its backend, unless that is None.

        `taker_for` is called once with each label. One that only a verdict names is added to `labels` first.
        """
        takers = {label: taker_for(label) for label in self.labels}
        for reader in self._readers:
            self._reader = reader
            for record in reader:
                if (label := record["backend"]) not in takers:
                    self.labels.append(label)
                    takers[label] = taker_for(label)
                if take := takers[label]:
                    take(record)

    def error(self, message: str) -> UserError:
        """An error that names the file and the line that were read last."""
        return self._reader.error(message)

    def started(self) -> datetime:
        """When the run started, in UTC. Raises UserError if the results do not say."""
        try:
            return in_utc(self.provenance.get("started", ""))
        except (ValueError, OverflowError):
            raise self.error("a history needs the time under `started`") from None

    @property
    def scope(self) -> RunScope:
        return _scope(self.provenance)

    @property
    def judge(self) -> dict[str, str]:
        """Whatever can give the same outputs another verdict, by the words that a note calls it."""
        suite, profile = self.provenance.get("suite", {}), self.provenance.get("profile", {})
        libraries = {name: str(self.provenance.get("versions", {}).get(name, "")) for name in LIBRARIES}
        judge = {"the suite": suite.get("digest", ""), "the profile": profile.get("digest", ""), **libraries}
        if refusals := self.provenance.get("refusals"):
            judge["the refusals"] = hashlib.sha256(json.dumps(refusals).encode()).hexdigest()
        return judge

    def backend(self, label: str) -> BackendEntry:
        """A backend's entry in the provenance. For a run in several files, it names the hardware of them all."""
        entries = [backend for backend in self.backends if backend["name"] == label]
        return reduce(with_hardware_of, entries) if entries else {"name": label}

    @property
    def count(self) -> int:
        """How many verdicts have been read. Use this and the members below it only after `read`."""
        return sum(reader.count for reader in self._readers)

    @property
    def is_partial(self) -> bool:
        """Whether the run was interrupted, or is only some shards of one."""
        return self.count < self.planned or "shard" in self.scope.selection

    def lacks_cases_of(self, other: "Run") -> bool:
        """Whether this run is partial, unless it is one finished shard and the other run is of the same shard."""
        shard = self.scope.selection.get("shard")
        is_same_shard = "," not in str(shard) and shard == other.scope.selection.get("shard")
        return self.count < self.planned or (self.is_partial and not is_same_shard)

    @property
    def shortfall(self) -> str:
        """What a partial run has, in words."""
        shard = self.scope.selection.get("shard")
        return f"{self.count:,} of {self.planned:,} verdicts" + (f" of only shard {shard}" if shard else "")


def _scope(provenance: Provenance) -> RunScope:
    """A run's scope. The filters are sorted, since the order in which they were given changes nothing."""
    filters = sorted(provenance.get("selection", {}).items())
    selection = {key: sorted(value, key=str) if isinstance(value, list) else value for key, value in filters}
    return RunScope(tier=provenance.get("suite", {}).get("tier", "standard"), selection=selection)
