"""Grouping unexpected verdicts by symptom, as a first step towards their causes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from opconform.common.errors import UserError, unknown
from opconform.harness.verdicts.results import read_results
from opconform.harness.verdicts.scoreboard import Scoreboard

Record = dict[str, Any]
_EXAMPLES = 3


def triage(results: Path, backends: Sequence[str], ops: Sequence[str]) -> Iterator[str]:
    """What is unexpected is what the run itself marked so, with its claim, its waivers and its known faults."""
    groups: dict[tuple[str, ...], list[Record]] = {}
    records = read_results(results)
    head = next(records)
    scoreboard = Scoreboard(head.get("backends", ()), by_name=False)  # the file does not say
    seen_backends, seen_ops = {each["name"] for each in head.get("backends", ())}, set[str]()
    for record in records:
        backend, is_unexpected = record["backend"], bool(record.get("unexpected"))
        message, deaths = record.get("message", ""), record.get("deaths", ())
        scoreboard.add(backend, record["level"], record["outcome"], is_unexpected, message, record["id"], deaths)
        seen_backends.add(backend)
        seen_ops.update(record["ops"])
        if is_unexpected and (not backends or backend in backends) and (not ops or set(ops) & set(record["ops"])):
            # An exception is often shared by many operators, and a wrong answer seldom is.
            where = "" if record["outcome"] in ("error", "unsupported") else "+".join(record["ops"])
            key = (backend, record["outcome"], record["stage"], where, _symptom(record))
            groups.setdefault(key, []).append(record)
    for kind, asked, seen in (("backend", backends, seen_backends), ("operator", ops, seen_ops)):
        if absent := [name for name in asked if name not in seen]:
            raise UserError(f"{results}: {unknown(kind, absent[0], seen)}")
    for (backend, outcome, stage, _, _), members in sorted(groups.items()):
        yield f"{backend}: {len(members)} x {outcome} at {stage}: {members[0].get('message', '')[:700]}"
        yield from _axes(members)
        for record in members[:: -(-len(members) // _EXAMPLES)]:
            yield "    " + "  ".join([record["id"], *record.get("details", [])[:1]])
    yield f"{sum(map(len, groups.values()))} unexpected verdicts in {len(groups)} groups"
    yield from scoreboard.objections()
    if not scoreboard.is_idle:
        yield from (
            f"nothing ran on {name}, which is not green if it was asked for by name" for name in scoreboard.idle
        )
    if scoreboard.total < head.get("planned", 0):
        yield f"the run is unfinished: it has {scoreboard.total} of its {head['planned']} verdicts"


def _symptom(record: Record) -> str:
    """The message's first line, without the numbers and names that vary from case to case."""
    text = record.get("message", "").partition("\n")[0]
    text = re.sub(rf"\b({'|'.join(map(re.escape, record['ops']))})\b|b?float|u?int|double|bool", "", text)
    # C++ runtimes put a file and a signature before the words that matter.
    return re.sub(r"[-\d, ]+", " ", text)[-160:]


def _axes(members: list[Record]) -> Iterator[str]:
    axes = {
        "versions": [record["id"].partition("/")[0] for record in members],
        "dtypes": [",".join(record.get("types", {}).values()) for record in members],
        "rows": ["/".join(record["id"].split("/")[2:-1]) or "(baseline)" for record in members],
        "values": [record["id"].rpartition("/")[2] for record in members],
    }
    for axis, values in axes.items():
        common = [value for value, _ in Counter(values).most_common()]
        yield f"  {axis}: {' '.join(common[:16])}" + (f" and {len(common) - 16} more" if len(common) > 16 else "")
