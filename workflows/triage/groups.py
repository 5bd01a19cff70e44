"""Grouping a run's unexpected verdicts by symptom, as a first step towards their causes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from opconform.cases.ids import CaseId
from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.scoreboard import Scoreboard
from opconform.reporting.cells import axes_of
from opconform.reporting.symptom import Symptom
from opconform.workflows.triage.findings import new_findings

_EXAMPLES = 3  # cases shown of a group
_VALUES = 16  # shown of an axis
_MESSAGE_LENGTH = 700


class _GroupKey(NamedTuple):
    """What the verdicts of one group have in common. The groups are listed in the order of these fields."""

    backend: str
    outcome: str
    stage: str
    ops: tuple[str, ...]  # empty if the group may span operators
    symptom: Symptom


def triage(
    results: Path, backends: Sequence[str], ops: Sequence[str], refusals: RefusalTable | None = None
) -> Iterator[str]:
    """The lines that `opconform triage` prints. `backends` and `ops` narrow it, unless they are empty.

    A verdict is unexpected if the run itself marked it so, given its claim, its waivers and its known faults.
    """
    reader = ResultsReader(results, refusals=refusals)
    if reader.is_search:
        yield from new_findings(reader, backends, ops)
        return
    entries = reader.provenance.get("backends", [])
    scoreboard = Scoreboard(entries, by_name=False)  # the file does not say whether they were asked for by name
    seen_backends, seen_ops = {entry["name"] for entry in entries}, set[str]()
    groups: dict[_GroupKey, list[VerdictRecord]] = defaultdict(list)
    for record in reader:
        scoreboard.add(record)
        seen_backends.add(record["backend"])
        seen_ops.update(record["ops"])
        is_wanted = (not backends or record["backend"] in backends) and (not ops or set(ops) & set(record["ops"]))
        if record.get("unexpected") and is_wanted:
            groups[_key(record)].append(record)
    for kind, asked, seen in (("backend", backends, seen_backends), ("operator", ops, seen_ops)):
        if absent := [name for name in asked if name not in seen]:
            raise UserError(f"{results}: {unknown(kind, absent[0], seen)}")
    for key in sorted(groups):
        yield from _describe(key, groups[key])
    yield f"{sum(map(len, groups.values()))} unexpected verdicts in {len(groups)} groups"
    yield from scoreboard.objections()
    if not scoreboard.is_idle:
        for name in scoreboard.idle:
            yield f"nothing ran on {name}, which is not green if it was asked for by name"
    if reader.count < (planned := reader.provenance.get("planned", 0)):
        yield f"the run is unfinished: it has {reader.count} of its {planned} verdicts"


def _key(record: VerdictRecord) -> _GroupKey:
    symptom = Symptom.of(record)
    ops = () if symptom.spans_operators else tuple(record["ops"])
    return _GroupKey(record["backend"], symptom.outcome, symptom.stage, ops, symptom)


def _describe(key: _GroupKey, members: Sequence[VerdictRecord]) -> Iterator[str]:
    """A group's heading, the values that its cases have on each axis, the commonest first, and some of the cases."""
    message = members[0].get("message", "")[:_MESSAGE_LENGTH]
    yield f"{key.backend}: {len(members)} x {key.outcome} at {key.stage}: {message}"
    if key.symptom.blame:
        yield f"  blame: {key.symptom.blame}"
    places = [_place(record) for record in members]
    for axis in places[0]:
        values = [value for value, _ in Counter(place[axis] for place in places).most_common()]
        more = f" and {len(values) - _VALUES} more" if len(values) > _VALUES else ""
        yield f"  {axis}: {' '.join(values[:_VALUES])}{more}"
    for record in members[:: math.ceil(len(members) / _EXAMPLES)]:
        yield "    " + "  ".join([record["id"], *record.get("details", [])[:1]])


def _place(record: VerdictRecord) -> dict[str, str]:
    """Where a case lies on each axis."""
    case, types = CaseId(record["id"]), axes_of(record).types
    row = case.details[1:] if types else case.details  # an id starts its details with the types, if it has any
    return {
        "versions": case.head,
        "dtypes": ",".join(types.values()),
        "rows": "/".join(row) or "(baseline)",
        "values": case.values,
    }
