"""From results files to the site's folder."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opconform.common.errors import UserError
from opconform.common.text import printable
from opconform.harness.verdicts.verdict import OUTCOMES
from opconform.reporting.exports.write import Exports, check_exports
from opconform.reporting.history.changes import KINDS
from opconform.reporting.history.folder import read_nights
from opconform.reporting.scores import is_pattern, state_of
from opconform.reporting.site import timeline
from opconform.reporting.site.causes import Faults, Glossary
from opconform.reporting.site.columns import Column, read_columns
from opconform.reporting.site.folder import Folder
from opconform.reporting.site.front_page import front_page
from opconform.reporting.site.operator_page import OperatorPage
from opconform.reporting.site.provenance import describe_column, describe_source, exported_provenance
from opconform.reporting.site.spool import Spool


@dataclass
class Site:
    index: Path
    columns: list[Column]

    def lines(self) -> Iterator[str]:
        for column in self.columns:
            scores = column.scores
            figures = scores.unscored or f"supports {scores.support}, and of those {scores.correctness} are right"
            yield printable(f"{column.label}: {figures}")
            yield from (printable(f"  {caveat}") for caveat in column.caveats)
        yield f"report: {printable(self.index)}"


def build_site(
    results: Sequence[Path],
    out: Path,
    *,
    coverage: Callable[[], Mapping[str, Any]],
    history: Path | None = None,
    expectations: Sequence[Path] = (),
) -> Site:
    """`coverage` is asked for last, so that bad input is reported without waiting for it."""
    try:
        folder, glossary = Folder(out), Glossary(expectations)
        check_exports(out)
        nights = read_nights(history) if history else []
        with tempfile.TemporaryFile() as scratch:
            spool = Spool(scratch)
            columns = read_columns(results, spool.add)
            latest = list({column.name: column for column in columns}.values())
            partial = any(column.is_partial for column in latest)
            with Exports(out, exported_provenance(latest), partial=partial) as exports:
                comparisons = list(timeline.comparisons(columns))
                described = timeline.nights(history, nights, folder) if history else []
                changes = {"nights": described, "comparisons": comparisons}
                data = _data(spool, columns, glossary, folder, exports)
        data["files"]["changes"] = folder.data(changes | {"kinds": {k: kind._asdict() for k, kind in KINDS.items()}})
        data["files"]["coverage"] = folder.data(coverage())
        data["badges"] = exports.badges
        return Site(folder.publish(front_page(columns, changes, data, folder)), columns)
    except OSError as error:
        raise UserError(f"cannot write the report: {error.filename or out}: {error.strerror}") from None


def _data(spool: Spool, columns: list[Column], glossary: Glossary, folder: Folder, exports: Exports) -> dict[str, Any]:
    """Writes each operator's files, and returns what the first page loads."""
    sources = list(dict.fromkeys(part.source for column in columns for part in column.parts))
    places = {part: (n, sources.index(part.source)) for n, column in enumerate(columns) for part in column.parts}
    exported = set({column.name: n for n, column in enumerate(columns)}.values())
    faults = Faults(glossary)
    lists: dict[str, list[Any]] = {"operators": [], "patterns": [], "accuracy": [], "advisory": []}
    for op in spool.operators():
        page = OperatorPage(op, len(columns), folder)
        for part, record in spool.verdicts(op):
            page.add(*places[part], record)
            if places[part][0] in exported:
                exports.add(record)
        lists["patterns" if is_pattern(op) else "operators"].append(page.write(glossary))
        lists["accuracy"] += [] if is_pattern(op) else page.accuracy.rows(op)
        lists["advisory"] += page.advisory.rows(op)
        faults.add(page.causes.found.items())
    described = faults.described()
    later = {"accuracy": lists.pop("accuracy"), "advisory": lists.pop("advisory"), "faults": described}
    masks = range(1 << len(OUTCOMES))
    return lists | {
        "columns": [
            describe_column(column, [f for f in described if f["column"] == n]) for n, column in enumerate(columns)
        ],
        "sources": [describe_source(source) for source in sources],
        "outcomes": OUTCOMES,
        "states": [state_of({outcome: mask >> bit & 1 for bit, outcome in enumerate(OUTCOMES)}) for mask in masks],
        "files": {name: folder.data(value) for name, value in later.items()},
    }
