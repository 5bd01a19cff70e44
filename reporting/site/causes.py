"""Grouping faults and refusals: by their cause where a known fault names it, and otherwise by their symptom."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opconform.common.text import without_middle
from opconform.harness.verdicts.known_faults import Expectation, faults_of, load_expectations
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.cells import Cell, cells_of, is_graph
from opconform.reporting.symptom import Symptom

_MESSAGE_LENGTH = 400


class KnownFaultLookup:
    """Finds the known fault that a verdict names, among the shipped ones and the user's, for its text."""

    def __init__(self, locations: Sequence[Path]) -> None:
        self._users = load_expectations(locations)
        self._by_label: dict[str, dict[str, Expectation]] = {}

    def find(self, label: str, name: str) -> Expectation | None:
        if label not in self._by_label:
            backend = label.partition(":")[0]
            names = (Path(backend).stem, Path(backend).name, backend, label)  # what a user's file may call it
            self._by_label[label] = {fault.name: fault for fault in faults_of(backend, names, self._users)}
        return self._by_label[label].get(name)


class _CauseKey(NamedTuple):
    """What the verdicts of one group have in common."""

    column: int
    cause: str | Symptom  # the name of a known fault, or else the symptom
    op: str = ""  # empty if the group may span operators


@dataclass
class Cause:
    """The verdicts of one backend on one operator that have one cause."""

    column: int
    first: VerdictRecord  # it stands for them all
    number: int  # its place among the operator's causes
    outcomes: Counter[str] = field(default_factory=Counter)
    cells: set[Cell] = field(default_factory=set)

    def describe(self, known_faults: KnownFaultLookup) -> dict[str, Any]:
        name = self.first.get("expectation", "")
        known = known_faults.find(self.first["backend"], name) if name else None
        return {
            "column": self.column,
            "name": name,
            "does": known.does if known else "",
            "standard": known.standard if known else "",
            "message": without_middle(self.first.get("message", "").strip().partition("\n")[0], _MESSAGE_LENGTH),
            "stage": self.first["stage"],
            "blame": self.first.get("blame", ""),
            "outcomes": dict(self.outcomes),
            "cells": 0 if is_graph(self.first["op"]) else len(self.cells),
            "example": self.first["id"],
        }


class OperatorCauses:
    """The causes of all that did not pass on one operator."""

    def __init__(self) -> None:
        self.found: dict[_CauseKey, Cause] = {}

    def add(self, column: int, record: VerdictRecord) -> int:
        """Counts a verdict under its cause, and returns that cause's number."""
        if name := record.get("expectation"):
            key = _CauseKey(column, name)
        else:
            symptom = Symptom.of(record)
            key = _CauseKey(column, symptom, "" if symptom.spans_operators else record["op"])
        if key not in self.found:
            self.found[key] = Cause(column, record, len(self.found))
        cause = self.found[key]
        cause.outcomes[record["outcome"]] += 1
        cause.cells.update(cells_of(record))
        return cause.number


class FaultList:
    """The causes of faults across all operators. Refusals are left out."""

    def __init__(self, known_faults: KnownFaultLookup) -> None:
        self._known_faults = known_faults
        self._rows: dict[_CauseKey, dict[str, Any]] = {}

    def add(self, causes: OperatorCauses) -> None:
        for key, cause in causes.found.items():
            if cause.first["outcome"] in FAULTS:
                described = cause.describe(self._known_faults)
                row = self._rows.setdefault(key, described | {"outcomes": Counter(), "cells": 0, "ops": []})
                row["outcomes"].update(cause.outcomes)
                row["cells"] += described["cells"]
                row["ops"].append([cause.first["op"], cause.number, cause.outcomes.total()])

    def rows(self) -> list[dict[str, Any]]:
        """The data of the view of faults. Those that spoil the most cells come first."""
        return sorted(self._rows.values(), key=lambda row: (-row["cells"], -row["outcomes"].total()))
