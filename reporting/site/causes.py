"""Grouping faults and refusals: by their cause where a known fault names it, and otherwise as `triage` does."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opconform.common.text import without_middle
from opconform.harness.verdicts.known_faults import Expectation, faults_of, load_expectations
from opconform.harness.verdicts.schema import VerdictRecord, is_unexplained_fault
from opconform.harness.verdicts.verdict import FAULTS
from opconform.reporting.cells import Cell, cells_of, is_graph
from opconform.reporting.grouping.groups import Group, Grouper
from opconform.reporting.grouping.parts import Signature
from opconform.reporting.messages import gist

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


class LikelyCauses:
    """The groups of the faults that no expectation explains, for each column."""

    def __init__(self, verdicts: Iterable[tuple[int, VerdictRecord]]) -> None:
        """Takes every verdict on the operators that have such faults, each with its column."""
        groupers: dict[int, Grouper] = defaultdict(Grouper)
        for column, record in verdicts:
            groupers[column].add(record, is_wanted=is_unexplained_fault(record))
        self._groups = {
            (column, record["id"], record["outcome"]): group
            for column, grouper in groupers.items()
            for group in grouper.groups()
            for record in group.records
        }

    def group_of(self, column: int, record: VerdictRecord) -> Group:
        return self._groups[column, record["id"], record["outcome"]]


class _CauseKey(NamedTuple):
    """What the verdicts of one group have in common."""

    column: int
    cause: str | Group | Signature  # the name of a known fault, a likely cause, or the words of a refusal


@dataclass
class Cause:
    """The verdicts of one backend on one operator that have one cause."""

    column: int
    first: VerdictRecord  # it stands for them all
    number: int  # its place among the operator's causes
    group: Group | None = None  # if no expectation explains them
    in_baseline: int = 0  # how many an unexplained expectation excuses
    outcomes: Counter[str] = field(default_factory=Counter)
    cells: set[Cell] = field(default_factory=set)

    def describe(self, known_faults: KnownFaultLookup) -> dict[str, Any]:
        name = "" if self.group else self.first.get("expectation", "")
        known = known_faults.find(self.first["backend"], name) if name else None
        return {
            "column": self.column,
            "name": name,
            "likely": self.group.name if self.group else "",
            "baseline": self.in_baseline,
            "does": known.does if known else "",
            "standard": known.standard if known else "",
            "message": without_middle(
                self.group.symptom if self.group else gist(self.first.get("message", "")), _MESSAGE_LENGTH
            ),
            "stage": self.first["stage"],
            "blame": self.first.get("blame", ""),
            "outcomes": dict(self.outcomes),
            "cells": 0 if is_graph(self.first["op"]) else len(self.cells),
            "example": self.first["id"],
        }


class OperatorCauses:
    """The causes of all that did not pass on one operator."""

    def __init__(self, groups: LikelyCauses) -> None:
        self._groups = groups
        self.found: dict[_CauseKey, Cause] = {}

    def add(self, column: int, record: VerdictRecord) -> int:
        """Counts a verdict under its cause, and returns that cause's number."""
        group = self._groups.group_of(column, record) if is_unexplained_fault(record) else None
        key = _CauseKey(column, group or record.get("expectation") or Signature.of(record))
        if key not in self.found:
            self.found[key] = Cause(column, record, len(self.found), group)
        cause = self.found[key]
        cause.outcomes[record["outcome"]] += 1
        cause.in_baseline += record.get("unexplained", False)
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
                row = self._rows.setdefault(
                    key, described | {"outcomes": Counter(), "cells": 0, "baseline": 0, "ops": []}
                )
                row["outcomes"].update(cause.outcomes)
                row["cells"] += described["cells"]
                row["baseline"] += cause.in_baseline
                row["ops"].append([cause.first["op"], cause.number, cause.outcomes.total()])

    def rows(self) -> list[dict[str, Any]]:
        """The data of the view of faults. Those that spoil the most cells come first."""
        return sorted(self._rows.values(), key=lambda row: (-row["cells"], -row["outcomes"].total()))
