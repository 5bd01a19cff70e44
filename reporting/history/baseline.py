"""What is known of each case on one backend, for a later run to be compared with.

A history stores baselines, so their fields and the text of a packed mark are part of its format.
"""

import sys
import zlib
from typing import NamedTuple, Self

from pydantic import BaseModel, Field

from opconform.cases.ids import CaseId
from opconform.harness.verdicts.provenance import LIBRARIES
from opconform.harness.verdicts.schema import BackendEntry, ProcessorEntry, VerdictRecord
from opconform.reporting.history.run import Run
from opconform.reporting.history.scope import RunScope

SINCE_PASS = "varies-since-pass"  # the case last passed, and has shown only a fault that comes and goes since then


class Mark(NamedTuple):
    """As much of a verdict as a comparison needs.

    A baseline holds it packed into one string, which takes a third of the memory. A history may have millions.
    """

    outcome: str
    level: str
    digest: str  # of the model and its inputs
    returned: str  # a checksum of the outputs, or of the exception's words
    varies: str  # empty, "varies", or SINCE_PASS

    @classmethod
    def of(cls, record: VerdictRecord) -> Self:
        outcome, digest, returned = record["outcome"], record.get("digest", ""), record.get("returned", "")
        if outcome == "unsupported" and "invalid" in record:  # a refusal of invalid input is as good as an error
            outcome = "pass"
        if outcome in ("error", "unsupported") and (message := record.get("message")):
            # Our table of refusals decides between these two outcomes, so the same words may be judged otherwise.
            returned = f"{zlib.crc32(ascii(message).encode()):08x}"
        varies = "varies" if record.get("varies") else ""
        return cls(outcome, record["level"], digest.replace(" ", ""), returned.replace(" ", ""), varies)

    def packed(self) -> str:
        return sys.intern(" ".join(self))  # backends that agree on a case then share one string

    @classmethod
    def unpack(cls, packed: str) -> Self:
        return cls(*packed.split(" "))


def key_of(record: VerdictRecord) -> str:
    """A case's key in a baseline: its opset and its id, since `--opset` changes the opset and leaves the id alone."""
    return sys.intern(f"{record['opset']} {record['id']}")


def id_of(key: str) -> CaseId:
    return CaseId(key.partition(" ")[2])


class BackendSetup(BaseModel):
    """What can change a backend's answers besides its version. A field is empty where the results do not say."""

    device: str = ""
    processors: list[ProcessorEntry] = []
    driver: str = ""
    route: str = ""
    code: dict[str, str] = {}

    def as_entry(self) -> BackendEntry:
        return BackendEntry(name="", processors=self.processors, driver=self.driver, code=self.code)


class Baseline(BaseModel):
    """One backend's marks: those of one run, or in a history the latest of each case over many runs."""

    label: str
    version: str
    judge: dict[str, str]
    """See `Run.judge`."""
    one_judge: bool = True
    """False if some marks are from an earlier run, which had another judge."""
    extent: RunScope
    """A scope that holds every case that has a mark."""
    whole: RunScope | None = None
    """A scope in which every case has a mark, if one is known."""
    setup: BackendSetup = BackendSetup()
    deaths: int = 0
    """How many workers died with no case to blame in the latest run."""
    marks: dict[str, str] = Field(default_factory=dict, exclude=True)
    """The packed mark of each case, by its key."""

    @classmethod
    def start(cls, run: Run, label: str) -> Self:
        """A baseline for one of the run's backends, with no marks yet."""
        backend, extent = run.backend(label), run.scope
        if backend.get("patterns_only"):
            extent.selection["patterns"] = "only"
        setup = BackendSetup.model_validate(backend)
        return cls(label=label, version=backend.get("version", ""), setup=setup, judge=run.judge, extent=extent)

    def differences_from(self, judge: dict[str, str]) -> list[str]:
        """The parts of a later run's judge that differ from ours. A library that was not stored does not count."""
        names = (name for name in judge | self.judge if name in self.judge or name not in LIBRARIES)
        return [name for name in names if self.judge.get(name) != judge.get(name)]

    def add(self, run: Run, record: VerdictRecord) -> Mark:
        """Keeps the mark of the verdict that the run read last, and returns it."""
        key, mark = key_of(record), Mark.of(record)
        if key in self.marks:
            raise run.error(f"a second verdict for {record['id']!r} on {self.label!r}")
        self.marks[key] = mark.packed()
        self.deaths += len(record.get("deaths", ()))
        return mark

    def finish(self, run: Run) -> None:
        """Completes a baseline that has the marks of this run alone, once the run has been read."""
        self.whole = None if run.is_partial else self.extent
