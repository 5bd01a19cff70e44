"""Sorting verdicts by operator on disk, so that memory holds only one operator's at a time.

Held in memory, a verdict takes about 3 kB, and a report may have a million. The disk makes it no slower.
"""

import marshal
from array import array
from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from opconform.harness.verdicts.schema import VerdictRecord, is_unexplained_fault
from opconform.reporting.cells import axes_of
from opconform.reporting.results_file import BackendResults

_LENGTH_BYTES = 4


class Spool:
    """Takes verdicts in any order, and once it has them all, gives them back by operator."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._file = scratch
        self._parts: dict[BackendResults, int] = {}  # the number that stands for each on disk
        self._offsets: dict[str, array[int]] = defaultdict(lambda: array("Q"))  # of each operator's verdicts
        self._size = 0
        self.with_unexplained: set[str] = set()  # the operators that have a fault with no known cause

    def add(self, part: BackendResults, record: VerdictRecord) -> None:
        axes = axes_of(record)
        kept = {**record, **axes._asdict()}
        packed = marshal.dumps((self._parts.setdefault(part, len(self._parts)), kept))
        if is_unexplained_fault(record):
            self.with_unexplained.add(axes.op)
        self._offsets[axes.op].append(self._size)
        self._size += self._file.write(len(packed).to_bytes(_LENGTH_BYTES) + packed)

    def operators(self) -> list[str]:
        return sorted(self._offsets, key=str.lower)

    def verdicts(self, op: str) -> Iterator[tuple[BackendResults, VerdictRecord]]:
        """One operator's verdicts, in the order in which they came. Each states its `op`, `version` and `types`."""
        parts = list(self._parts)
        for offset in self._offsets[op]:
            self._file.seek(offset)
            number, record = marshal.loads(self._file.read(int.from_bytes(self._file.read(_LENGTH_BYTES))))
            yield parts[number], record
