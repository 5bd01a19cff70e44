"""What `--resume` takes over from the results file of an interrupted run."""

import itertools
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.backend_code import changed_on_disk, other_code
from opconform.harness.verdicts.provenance import difference, joined
from opconform.harness.verdicts.reader import ResultsReader, numbered_lines
from opconform.harness.verdicts.schema import Provenance, is_untried


class Earlier(NamedTuple):
    """What a resumed run needs of a verdict in its file, under the names of a Verdict's fields."""

    outcome: Any
    stage: Any
    message: str
    note: str
    expectation: str
    blame: Any
    claimed: bool | None
    deaths: tuple[str, ...]

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Earlier":
        outcome, stage, message, note, expectation = (sys.intern(record.get(key, "")) for key in cls._fields[:5])
        deaths = tuple(record.get("deaths", ()))
        return cls(outcome, stage, message, note, expectation, record.get("blame"), record.get("claimed"), deaths)


class Resumed(NamedTuple):
    provenance: Provenance  # to go on with
    lines: set[int]  # the numbers of those to keep
    verdicts: dict[str, dict[str, Earlier]]  # by backend and case


def resume(path: Path, now: Provenance) -> Resumed | None:
    """None if the file has no verdict. Raises UserError if it is not of the run whose provenance is `now`."""
    if not path.is_file() or next(itertools.islice(numbered_lines(path), 1, None), None) is None:
        return None

    def refusal(line: int, problem: str) -> UserError:
        return UserError(f"{path}:{line}: this run cannot go on from that one, which has {problem}")

    records = ResultsReader(path, whole_lines=True)
    line, head = records.line, records.provenance
    if problem := difference(head, now):
        raise refusal(line, problem)
    if head.get("planned") != now["planned"]:
        raise refusal(line, f"{head.get('planned')} verdicts against {now['planned']}")
    kept = set()
    verdicts: dict[str, dict[str, Earlier]] = {backend["name"]: {} for backend in now["backends"]}
    for record in records:
        line = records.line
        if record["backend"] not in verdicts:
            raise UserError(f"{path}:{line}: {unknown('backend', record['backend'], verdicts)}")
        if names := changed_on_disk(record.get("loaded", {})):
            raise refusal(line, other_code(record["backend"], names))
        if not is_untried(record) or "deaths" in record:
            kept.add(line)
            verdicts[record["backend"]][sys.intern(record["id"])] = Earlier.of(record)
    if len(kept) < now["planned"]:  # or else nothing is left to run on this machine
        head = joined(head, now)
    return Resumed(head | ({"resumed": len(kept)} if kept else {}), kept, verdicts)
