"""The data of one operator's page, or one pattern's, and its row in the matrix."""

import json
from collections import Counter
from typing import Any

from onnx import defs

from opconform.cases.filters import LOWEST_OPSET
from opconform.harness.verdicts.verdict import FAULTS, OUTCOMES
from opconform.reporting.scores import Cell, Record, cells_of, is_pattern, version_in_force
from opconform.reporting.site.accuracy import Accuracy, finite
from opconform.reporting.site.advisory import Advisory
from opconform.reporting.site.causes import Causes, Glossary
from opconform.reporting.site.folder import Folder

UNEXPLAINED = 1 << len(OUTCOMES)  # in a cell's mask, after a bit for each outcome
_DETAILS = ("message", "details", "sample", "signal", "stderr", "deaths", "blame", "optimized_ops", "waiver")
_DETAILS_A_FILE = 250


class Details:
    """What only a case's own page shows. It is written as it comes, and loaded a file at a time."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._pending: dict[str, int] = {}
        self._files: list[str] = []

    def add(self, record: Record) -> list[int] | None:
        """Returns the file's number, and the place in it."""
        if not (found := {key: record[key] for key in _DETAILS if key in record}):
            return None
        if len(self._pending) == _DETAILS_A_FILE:
            self.flush()
        return [len(self._files), self._pending.setdefault(json.dumps(found), len(self._pending))]

    def flush(self) -> list[str]:
        if self._pending:
            self._files.append(self._folder.data([json.loads(text, parse_constant=str) for text in self._pending]))
            self._pending = {}
        return self._files


class OperatorPage:
    def __init__(self, op: str, columns: int, folder: Folder) -> None:
        self.op, self._columns, self._folder = op, columns, folder
        self.causes, self.accuracy, self.advisory = Causes(op), Accuracy(), Advisory()
        self.blamed: dict[int, Counter[str]] = {}  # a pattern's required cases, by column
        self._details = Details(folder)
        self._cases: dict[tuple[str, str], list[dict[str, Any]]] = {}  # by id and level; more than one if it repeats
        self._masks: dict[Cell, list[int]] = {}
        self._opsets: dict[int, set[int]] = {}  # by version
        self._notes: dict[str, int] = {}
        self._holds: dict[str, None] = {}
        self._family = ""

    def add(self, column: int, source: int, record: Record) -> None:
        outcome = record["outcome"]
        verdict = {"outcome": outcome, "stage": record["stage"], "source": source, "detail": self._details.add(record)}
        if error := record.get("error"):
            verdict["error"] = [finite(error["ulps"]), finite(error["of_bound"])]
        if record["level"] == "advisory":
            self.advisory.add(column, record)
        else:
            self._count(column, record)
            if outcome != "pass":
                verdict["cause"] = self.causes.add(column, record)
        packed = [verdict.get(key) for key in ("outcome", "stage", "source", "error", "cause", "detail")]
        self._case(column, record)["verdicts"][column] = packed

    def _count(self, column: int, record: Record) -> None:
        outcome = record["outcome"]
        mask = 1 << OUTCOMES.index(outcome) | UNEXPLAINED * (outcome in FAULTS and not record.get("expectation"))
        for cell in cells_of(record):
            (self._masks.get(cell) or self._masks.setdefault(cell, [0] * self._columns))[column] |= mask
        if "error" in record:
            self.accuracy.add(column, record)
        if is_pattern(self.op):
            blame = record["blame"] if record.get("blame") in ("optimizer", "kernel") else "fault"
            self.blamed.setdefault(column, Counter())[blame if outcome in FAULTS else outcome] += 1

    def _case(self, column: int, record: Record) -> dict[str, Any]:
        rows = self._cases.setdefault((record["id"], record["level"]), [])
        if not rows or rows[-1]["verdicts"][column] is not None:
            self._family = self._family or record.get("family", "")
            self._holds |= dict.fromkeys(record["ops"])
            self._opsets.setdefault(record["version"], set()).add(record["opset"])
            rows.append({key: record[key] for key in ("id", "version", "opset", "types")})
            rows[-1]["verdicts"] = [None] * self._columns
            if record["level"] == "advisory":
                rows[-1]["note"] = self._notes.setdefault(record.get("note", ""), len(self._notes))
        return rows[-1]

    def write(self, glossary: Glossary) -> dict[str, Any]:
        """Returns what the first page knows of it."""
        cases, disputed = [row for rows in self._cases.values() for row in rows], self.advisory.disputed()
        for row in cases:
            if "note" in row and row["id"] in disputed:
                row["disputed"] = True
        page = {
            "cases": cases,
            "notes": list(self._notes),
            "details": self._details.flush(),
            "causes": [cause.describe(glossary) for cause in self.causes.found.values()],
            "accuracy": self.accuracy.rows(self.op),
            "advisory": self.advisory.rows(self.op),
        }
        entry: dict[str, Any] = {"name": self.op, "family": self._family or "other", "file": self._folder.data(page)}
        if not all(row["id"].startswith(f"{self.op}-") for row in cases):
            entry["ownIds"] = True  # a search by id has to look inside
        if is_pattern(self.op):
            custom = [op for op in self._holds if not _is_standard(op)]
            return entry | {"holds": list(self._holds), "custom": custom, "blamed": self.blamed}
        return entry | {
            "standard": _is_standard(self.op),
            "opsets": {version: self._in_force(version) for version in self._opsets},
            "cells": [cell[1:] for cell in self._masks],
            "masks": [bytes(masks[column] for masks in self._masks.values()).hex() for column in range(self._columns)],
        }

    def _in_force(self, version: int) -> tuple[int, int]:
        """From and to which opset, whether or not the run had a case at each."""
        known = range(LOWEST_OPSET, defs.onnx_opset_version() + 1)
        opsets = self._opsets[version] | {opset for opset in known if version_in_force(self.op, opset) == version}
        return min(opsets), max(opsets)


def _is_standard(op: str) -> bool:
    return op.isidentifier() and defs.has(op)
