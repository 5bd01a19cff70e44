"""Faults and refusals, grouped by their cause where an expectation names it, and otherwise by their symptom."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from opconform.common import paths
from opconform.harness.verdicts.known_faults import Expectation, load_expectations
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.scores import Cell, Record, cells_of, is_pattern

_MESSAGE_LENGTH = 400
_INCIDENTAL = re.compile(r"\b(?:b?float|u?int|double|bool|complex)\w*|0x[0-9a-f]+|[-\d.,\s]+")


class Glossary:
    """The expectations that verdicts name."""

    def __init__(self, locations: Sequence[Path]) -> None:
        self._users = load_expectations(locations)
        self._by_backend: dict[str, dict[str, Expectation]] = {}

    def find(self, label: str, name: str) -> Expectation | None:
        if label not in self._by_backend:
            backend = label.partition(":")[0]
            shipped = load_expectations(folder for folder in paths.EXPECTATIONS.iterdir() if folder.name == backend)
            names = (Path(backend).stem, Path(backend).name, backend, label)
            faults = [*shipped.get(backend, ()), *(fault for each in names for fault in self._users.get(each, ()))]
            self._by_backend[label] = {fault.name: fault for fault in faults}
        return self._by_backend[label].get(name)


@dataclass
class Cause:
    """One backend's, within one operator."""

    column: int
    op: str
    first: Record
    number: int
    outcomes: Counter[str] = field(default_factory=Counter)
    cells: set[Cell] = field(default_factory=set)

    def describe(self, glossary: Glossary) -> dict[str, Any]:
        name = self.first.get("expectation", "")
        known = glossary.find(self.first["backend"], name) if name else None
        return {
            "column": self.column,
            "name": name,
            "does": known.does if known else "",
            "standard": known.standard if known else "",
            "message": _shortened(self.first.get("message", "")),
            "stage": self.first["stage"],
            "blame": self.first.get("blame", ""),
            "outcomes": dict(self.outcomes),
            "cells": 0 if is_pattern(self.op) else len(self.cells),
            "example": self.first["id"],
        }


class Causes:
    """One operator's."""

    def __init__(self, op: str) -> None:
        self._op = op
        self.found: dict[tuple[Any, ...], Cause] = {}

    def add(self, column: int, record: Record) -> int:
        """Returns the cause's number."""
        if name := record.get("expectation"):
            key: tuple[Any, ...] = (column, name)
        else:  # an exception is often shared by many operators, and a wrong answer seldom is
            where = "" if record["outcome"] == "error" else self._op
            symptom = _symptom(record.get("message", "").partition("\n")[0], self._op)
            key = (column, record["outcome"], record["stage"], record.get("blame"), where, symptom)
        if (cause := self.found.get(key)) is None:
            cause = self.found[key] = Cause(column, self._op, record, len(self.found))
        cause.outcomes[record["outcome"]] += 1
        cause.cells.update(cells_of(record))
        return cause.number


class Faults:
    """The causes of faults across all operators."""

    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self._found: dict[tuple[Any, ...], dict[str, Any]] = {}

    def add(self, causes: Iterable[tuple[tuple[Any, ...], Cause]]) -> None:
        for key, cause in causes:
            if cause.first["outcome"] in FAULTS:
                described = cause.describe(self._glossary)
                fault = self._found.setdefault(key, described | {"outcomes": Counter(), "cells": 0, "ops": []})
                fault["outcomes"].update(cause.outcomes)
                fault["cells"] += described["cells"]
                fault["ops"].append([cause.op, cause.number, cause.outcomes.total()])

    def described(self) -> list[dict[str, Any]]:
        """The widest first."""
        return sorted(self._found.values(), key=lambda fault: (-fault["cells"], -fault["outcomes"].total()))


@lru_cache(maxsize=4096)
def _symptom(line: str, op: str) -> str:
    return " ".join(_INCIDENTAL.sub(" ", line.replace(op, "")).split())


def _shortened(message: str) -> str:
    """C++ runtimes put a file and a signature before the words that matter, so the middle goes."""
    line = message.strip().partition("\n")[0]
    keep = _MESSAGE_LENGTH // 5
    return line if len(line) <= _MESSAGE_LENGTH else f"{line[:keep]} … {line[keep - _MESSAGE_LENGTH :]}"
