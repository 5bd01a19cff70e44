"""What changed: between the runs of a backend that the report was given, and from night to night."""

import itertools
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from opconform.harness.verdicts.results import read_results
from opconform.reporting.history.changes import compare_files
from opconform.reporting.history.folder import Night, read_changes
from opconform.reporting.runs import series_of
from opconform.reporting.site.columns import Column
from opconform.reporting.site.folder import Folder


def nights(history: Path, recorded: Sequence[Night], folder: Folder) -> list[dict[str, Any]]:
    found = []
    for night in recorded:
        changes = read_changes(history, night)
        file = folder.data(changes.model_dump()) if changes else None
        found.append(night.model_dump() | {"scope": str(night.scope), "file": file})
    return found


def comparisons(columns: Sequence[Column]) -> Iterator[dict[str, Any]]:
    """Each run of a backend against the one before it."""
    ran = [column for column in columns if any(part.verdicts for part in column.parts)]
    for old, new in itertools.pairwise(ran):
        if series_of(old.name) == series_of(new.name):
            with tempfile.TemporaryDirectory(prefix="opconform-") as scratch:
                files = _files(old, Path(scratch) / "old"), _files(new, Path(scratch) / "new")
                changes = compare_files(*files, old.name, new.name)
            yield {"old": columns.index(old), "new": columns.index(new), "changes": changes.model_dump()}


def _files(column: Column, scratch: Path) -> list[Path]:
    """Files that make a whole run between them are written as one, or each would be taken for a part."""
    sources = [part.source for part in column.parts]
    if len(sources) == 1 or column.is_partial or len({source.filters for source in sources}) > 1:
        return [source.path for source in sources]
    first: dict[str, Any] = {**sources[0].provenance, "backends": [column.backend]}
    selection = {key: value for key, value in first.get("selection", {}).items() if key != "shard"}
    with scratch.open("w") as file:
        print(json.dumps({**first, "selection": selection, "planned": sum(s.verdicts for s in sources)}), file=file)
        for source in sources:
            for record in itertools.islice(read_results(source.path), 1, None):
                print(json.dumps(record), file=file)
    return [scratch]
