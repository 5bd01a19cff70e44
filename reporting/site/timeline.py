"""The data of the view of changes: between the runs of a backend that the report was given, and from night to night."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from opconform.common.times import utc_text
from opconform.reporting.columns import Column
from opconform.reporting.history.changes import KINDS
from opconform.reporting.history.diff import compare_runs
from opconform.reporting.history.folder import Night, read_changes
from opconform.reporting.history.run import Run
from opconform.reporting.series import series_of
from opconform.reporting.site.folder import SiteFolder


def describe_timeline(
    columns: Sequence[Column], history: Path | None, nights: Sequence[Night], folder: SiteFolder
) -> dict[str, Any]:
    """`nights` are those of the history. Each one's changes go to a data file of their own."""
    comparisons = list(_comparisons(columns))
    return {
        "nights": [_night(history, night, folder) for night in nights] if history else [],
        "comparisons": comparisons,
        "kinds": {name: kind._asdict() for name, kind in KINDS.items()},
    }


def _night(history: Path, night: Night, folder: SiteFolder) -> dict[str, Any]:
    changes = read_changes(history, night)
    file = changes and folder.add_data(changes.model_dump())
    return night.model_dump() | {"started": utc_text(night.started), "scope": night.scope, "file": file}


def _comparisons(columns: Sequence[Column]) -> Iterator[dict[str, Any]]:
    """Compares each run of a backend with the one before it."""
    for old, new in itertools.pairwise(column for column in columns if column.verdicts):
        if series_of(old.label) == series_of(new.label):
            changes = compare_runs(_run(old), _run(new), old.label, new.label)
            yield {"old": columns.index(old), "new": columns.index(new), "changes": changes.model_dump()}


def _run(column: Column) -> Run:
    """Opens a column's files again. If they make a whole run between them, the run says so, and names no shard."""
    files = column.files
    run = Run(*(file.path for file in files), refusals=files[0].refusals)
    if len(files) > 1 and not column.is_partial and len({file.filters for file in files}) == 1:
        run.provenance["selection"] = {key: value for key, value in files[0].selection.items() if key != "shard"}
    return run
