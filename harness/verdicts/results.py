"""To be deleted: use reader.py, writer.py and record.py."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.record import verdict_record

__all__ = ["numbered_results", "read_results", "verdict_record"]


def read_results(path: Path) -> Iterator[Any]:
    return (record for _, record in numbered_results(path))


def numbered_results(path: Path) -> Iterator[tuple[int, Any]]:
    reader = ResultsReader(path)
    yield reader.line, reader.provenance
    for record in reader:
        yield reader.line, record
