"""Verdicts sorted by operator on disk, so that memory holds one operator's at a time."""

import marshal
from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from opconform.reporting.scores import Record, axes_of
from opconform.reporting.site.columns import Part

_HELD_BYTES = 8 << 20


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._parts: dict[Part, int] = {}
        self._held: dict[str, list[bytes]] = defaultdict(list)
        self._held_bytes = 0
        self._blocks: dict[str, list[int]] = defaultdict(list)  # where each operator's lie in the file

    def add(self, part: Part, record: Record) -> None:
        op, version, types = axes_of(record)
        whole = {**record, "op": op, "version": version, "types": types}
        packed = marshal.dumps((self._parts.setdefault(part, len(self._parts)), whole))
        self._held[op].append(packed)
        self._held_bytes += len(packed)
        if self._held_bytes > _HELD_BYTES:
            self._flush()

    def _flush(self) -> None:
        for op, held in self._held.items():
            self._blocks[op].append(self._file.tell())
            marshal.dump(held, self._file)
        self._held.clear()
        self._held_bytes = 0

    def operators(self) -> list[str]:
        """Once every verdict has been added."""
        self._flush()
        return sorted(self._blocks, key=str.lower)

    def verdicts(self, op: str) -> Iterator[tuple[Part, Record]]:
        """Each states its `op`, `version` and `types`."""
        parts = list(self._parts)
        for position in self._blocks[op]:
            self._file.seek(position)
            for packed in marshal.load(self._file):
                number, record = marshal.loads(packed)
                yield parts[number], record
