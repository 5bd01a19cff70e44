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
    is_invalid_input: bool
    cause: str | Group | tuple[str, Signature]  # a known fault's name, a likely cause, or an operator and its refusal


@dataclass
class _Tally:
    """Some verdicts of one cause, counted."""

    example: str  # the id of the first
    outcomes: Counter[str] = field(default_factory=Counter)
    blames: Counter[str] = field(default_factory=Counter)
    in_baseline: int = 0  # how many an unexplained expectation excuses
    cells: set[Cell] = field(default_factory=set)
    ops: Counter[tuple[str, int]] = field(default_factory=Counter)  # each with the number that the cause has there

    def add(self, record: VerdictRecord, number: int) -> None:
        self.outcomes[record["outcome"]] += 1
        self.blames.update(filter(None, [record.get("blame")]))
        self.in_baseline += record.get("unexplained", False)
        self.ops[record["op"], number] += 1
        if not is_graph(record["op"]) and "invalid" not in record:
            self.cells.update(cells_of(record))

    def describe(self) -> dict[str, Any]:
        return {
            "outcomes": self.outcomes,
            "blames": self.blames,
            "baseline": self.in_baseline,
            "cells": len(self.cells),
            "example": self.example,
            "ops": [[*op, count] for op, count in self.ops.items()],
        }


class Causes:
    """The causes of all that did not pass. Those of faults are also counted across the operators."""

    def __init__(self, groups: LikelyCauses, known_faults: KnownFaultLookup) -> None:
        self._groups, self._known_faults = groups, known_faults
        self._descriptions: dict[_CauseKey, dict[str, Any]] = {}
        self._numbers: dict[str, dict[_CauseKey, int]] = defaultdict(dict)  # each cause's place among an operator's
        self._tallies: dict[_CauseKey, dict[str, _Tally]] = defaultdict(dict)  # of each outcome, and of "all"

    def add(self, column: int, record: VerdictRecord) -> int:
        """Counts a verdict under its cause, and returns that cause's place in `of_operator`."""
        group = self._groups.group_of(column, record) if is_unexplained_fault(record) else None
        cause = group or record.get("expectation") or (record["op"], Signature.of(record))
        key = _CauseKey(column, "invalid" in record, cause)
        if key not in self._descriptions:
            self._descriptions[key] = {"column": column, **self._describe(record, group)}
        numbers = self._numbers[record["op"]]
        number = numbers.setdefault(key, len(numbers))
        if record["outcome"] in FAULTS:
            for part in ("all", record["outcome"]):
                self._tallies[key].setdefault(part, _Tally(record["id"])).add(record, number)
        return number

    def _describe(self, record: VerdictRecord, group: Group | None) -> dict[str, Any]:
        """What all the verdicts of this one's cause have in common."""
        name = "" if group else record.get("expectation", "")
        known = self._known_faults.find(record["backend"], name) if name else None
        return {
            "name": name,
            "invalid": "invalid" in record,
            "likely": group.name if group else "",
            "does": known.does if known else "",
            "standard": known.standard if known else "",
            "message": without_middle(group.symptom if group else gist(record.get("message", "")), _MESSAGE_LENGTH),
            "refusal": record["refusal"]["message"] if "refusal" in record else "",
        }

    def of_operator(self, op: str) -> list[dict[str, Any]]:
        return [self._descriptions[key] for key in self._numbers[op]]

    def faults(self) -> list[dict[str, Any]]:
        """The data of the view of faults."""
        return [
            self._descriptions[key] | {"tallies": {part: tally.describe() for part, tally in tallies.items()}}
            for key, tallies in self._tallies.items()
        ]
