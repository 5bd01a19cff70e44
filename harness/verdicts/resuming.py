"""Going on from the results file of an interrupted run."""

import itertools
import sys
from pathlib import Path
from typing import NamedTuple, cast

from opconform.cases.facts import Case
from opconform.common.errors import check_known
from opconform.harness.verdicts.backend_code import changed_on_disk, other_code
from opconform.harness.verdicts.provenance import difference, joined
from opconform.harness.verdicts.reader import ResultsReader, numbered_lines
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import Provenance, VerdictRecord, is_untried
from opconform.harness.verdicts.verdict import Blame, Outcome, PortabilityNote, RefusalNote, Stage, Standing, Verdict
from opconform.harness.verdicts.writer import encoded

_REFUSED = "this run cannot go on from that one, which has"


class EarlierVerdict(NamedTuple):
    """The little that a resumed run keeps in memory of a verdict in its file."""

    outcome: Outcome
    stage: Stage
    message: str
    note: str
    blame: Blame | None
    is_untried: bool
    standing: Standing
    portability: tuple[PortabilityNote, ...]
    refusal: RefusalNote | None

    @classmethod
    def of(cls, record: VerdictRecord) -> "EarlierVerdict":
        """Reads a line. Its texts are interned, since a file may repeat each of them a million times."""
        deaths = tuple(record.get("deaths", ()))
        return cls(
            cast(Outcome, sys.intern(record["outcome"])),
            cast(Stage, sys.intern(record["stage"])),
            sys.intern(record.get("message", "")),
            sys.intern(record.get("note", "")),
            cast(Blame | None, record.get("blame")),
            is_untried(record),
            Standing(sys.intern(record.get("expectation", "")), claimed=record.get("claimed"), deaths=deaths),
            tuple(PortabilityNote(each["kind"], each["message"]) for each in record.get("portability", ())),
            record.get("refusal"),
        )

    def verdict(self, case: Case, backend: str) -> Verdict:
        return Verdict(case, backend, is_recalled=True, **self._asdict())


class Resumed(NamedTuple):
    """What a run takes over from its results file."""

    provenance: Provenance  # to go on with
    lines: dict[int, bytes]  # the numbers of those to keep, each with its new text if it has to change
    verdicts: dict[str, dict[str, EarlierVerdict]]  # by backend and id


def resume(path: Path, now: Provenance) -> Resumed | None:
    """What to keep of the results file, or None if it has no verdict. Raises UserError unless it is of the run `now`.

    A case that was not tried is dropped, so that it is tried now, unless its line records a worker's death. The
    refusals may differ: those of `now` are then applied to the verdicts that are kept.
    """
    if not path.is_file() or next(itertools.islice(numbered_lines(path), 1, None), None) is None:
        return None
    results = ResultsReader(path, whole_lines=True)
    refusals = RefusalTable(now.get("refusals", ()))
    earlier = refusals.recorded_in(results.provenance)
    if problem := difference(earlier, now):
        raise results.error(f"{_REFUSED} {problem}")
    if earlier.get("planned") != now["planned"]:
        raise results.error(f"{_REFUSED} {earlier.get('planned')} verdicts against {now['planned']}")
    kept, distinct = {}, dict[EarlierVerdict, EarlierVerdict]()
    verdicts: dict[str, dict[str, EarlierVerdict]] = {backend["name"]: {} for backend in now["backends"]}
    for record in results:
        check_known("backend", record["backend"], verdicts, results.error)
        if names := changed_on_disk(record.get("loaded", {})):
            raise results.error(f"{_REFUSED} {other_code(record['backend'], names)}")
        if not is_untried(record) or "deaths" in record:
            changed = refusals.applied_to_record(record)
            kept[results.line] = b"" if changed == record else encoded(changed)
            if (verdict := EarlierVerdict.of(changed)).refusal is None:  # most are alike, and there may be millions
                verdict = distinct.setdefault(verdict, verdict)
            verdicts[record["backend"]][sys.intern(record["id"])] = verdict
    is_finished = len(kept) >= now["planned"]  # so nothing will run on this machine's hardware
    provenance = earlier if is_finished else joined(earlier, now)
    if kept:
        provenance["resumed"] = len(kept)
    return Resumed(provenance, kept, verdicts)
