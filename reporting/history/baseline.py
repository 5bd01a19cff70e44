"""What is known of each case on a backend, in little enough memory for millions of verdicts."""

import sys
import zlib
from typing import NamedTuple

from pydantic import BaseModel, Field

from opconform.reporting.runs import Record, Run, Scope, Setup

SINCE_PASS = "varies-since-pass"  # the case last passed, and has shown only a fault that comes and goes since then


class Mark(NamedTuple):
    """As much of a verdict as a comparison needs. It is kept as one string, to save memory."""

    outcome: str
    level: str
    digest: str
    returned: str
    varies: str  # empty, "varies", or SINCE_PASS

    @staticmethod
    def pack(record: Record) -> str:
        outcome, digest, returned = record["outcome"], record.get("digest", ""), record.get("returned", "")
        if outcome in ("error", "unsupported") and (message := record.get("message")):
            returned = f"{zlib.crc32(ascii(message).encode()):08x}"  # it is our table that tells the two apart
        checksums = f"{digest}".replace(" ", "") + " " + f"{returned}".replace(" ", "")
        return f"{outcome} {record['level']} {checksums} {'varies' if record.get('varies') else ''}"

    @classmethod
    def unpack(cls, packed: str) -> "Mark":
        return cls(*packed.split(" "))


def key_of(record: Record) -> str:
    """`--opset` stamps another opset on a case, and leaves its id alone."""
    return sys.intern(f"{record['opset']} {record['id']}")


def id_of(key: str) -> str:
    return key.partition(" ")[2]


class Baseline(BaseModel):
    """One backend's marks, from one run or from the latest of many."""

    label: str
    version: str
    judge: dict[str, str]
    one_judge: bool = True
    """False where some marks are from an earlier run, which had another."""
    extent: Scope
    """Holds every case that is marked."""
    whole: Scope | None = None
    """Has no case that is not marked."""
    setup: Setup = Setup()
    deaths: int = 0
    """Of workers, with no case to blame, in the latest run."""
    marks: dict[str, str] = Field(default_factory=dict, exclude=True)

    @classmethod
    def of(cls, run: Run, label: str) -> "Baseline":
        about = run.provenance
        version, setup = about.version_of(label), about.setup_of(label)
        return cls(label=label, version=version, setup=setup, judge=about.judge, extent=about.scope_of(label))

    def add(self, run: Run, record: Record) -> tuple[str, str]:
        key = key_of(record)
        if key in self.marks:
            raise run.error(f"a second verdict for {record['id']!r} on {self.label!r}")
        packed = self.marks[key] = sys.intern(Mark.pack(record))
        self.deaths += len(record.get("deaths", ()))
        return key, packed


def read_baselines(run: Run, only: str | None) -> dict[str, Baseline]:
    """With `only`, the other backends are named but have no marks."""
    found = {label: Baseline.of(run, label) for label in run.labels}
    for record in run.verdicts():
        if (label := record["backend"]) not in found:
            found[label] = Baseline.of(run, label)
        if only in (None, label):
            found[label].add(run, record)
    for baseline in found.values():
        baseline.whole = None if run.is_partial else baseline.extent
    return found
