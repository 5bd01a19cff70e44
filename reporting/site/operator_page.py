"""The data of one operator's page, or one pattern's, and its row in the matrix. common/cases.js unpacks them."""

import json
from collections import Counter, defaultdict
from typing import Any

from opconform.cases.ids import CaseId
from opconform.cases.operators.domains import shown_domain
from opconform.cases.operators.schemas import versions_of
from opconform.harness.verdicts.schema import VerdictRecord, is_unexplained_fault
from opconform.harness.verdicts.verdict import FAULTS, OUTCOMES
from opconform.reporting.cells import Cell, cells_of, domain_of, is_graph
from opconform.reporting.scores import state_of
from opconform.reporting.site.accuracy import AccuracyTable, finite
from opconform.reporting.site.advisory import AdvisoryTable, behaviour_of, reason_of
from opconform.reporting.site.causes import Causes
from opconform.reporting.site.folder import SiteFolder
from opconform.reporting.site.rewrites import describe_rewrite
from opconform.reporting.site.standards import Standard, page_of, standard_of

# What a backend did in a cell is one byte, its mask: a bit for each outcome, and one for a fault with no known cause.
_UNEXPLAINED = 1 << len(OUTCOMES)
MASK_LEGEND = {  # for the scripts: the outcome of each bit, and the cell's state for each mask
    "outcomes": OUTCOMES,
    "states": [state_of({each: mask >> bit & 1 for bit, each in enumerate(OUTCOMES)}) for mask in range(_UNEXPLAINED)],
}
_DETAILS = (
    "message",
    "details",
    "sample",
    "signal",
    "stderr",
    "deaths",
    "optimized_ops",
    "waiver",
    "refusal",
    "portability",
)
_DETAILS_A_FILE = 250


class _DetailFiles:
    """The fields that only a case's own page shows. They are written as they come, and loaded a file at a time."""

    def __init__(self, folder: SiteFolder) -> None:
        self._folder = folder
        self._pending: dict[str, int] = {}  # as JSON, so that equal ones are stored once, with their places
        self._files: list[str] = []

    def add(self, record: VerdictRecord) -> list[int] | None:
        """Returns the number of the file that will have the verdict's details, and their place in it."""
        if not (found := {key: record.get(key) for key in _DETAILS if key in record}):
            return None
        if len(self._pending) == _DETAILS_A_FILE:
            self.flush()
        return [len(self._files), self._pending.setdefault(json.dumps(found), len(self._pending))]

    def flush(self) -> list[str]:
        """Writes what is pending, and returns the addresses of all the files."""
        if self._pending:
            self._files.append(self._folder.add_data([json.loads(text, parse_constant=str) for text in self._pending]))
            self._pending = {}
        return self._files


def _remarks(record: VerdictRecord) -> list[dict[str, object]]:
    """The end of a packed verdict: the fields that few verdicts have, if it has any."""
    remarks: dict[str, object] = {
        "did": record["level"] == "advisory" and behaviour_of(record),
        "blame": record["outcome"] in FAULTS and record.get("blame"),
        "baseline": record.get("unexplained"),
        "answered": any(note["kind"] == "answered_invalid_input" for note in record.get("portability", ())),
    }
    return [found] if (found := {key: value for key, value in remarks.items() if value}) else []


class OperatorPage:
    """Collects every backend's verdicts on one operator, and then writes the page's data."""

    def __init__(self, op: str, columns: int, folder: SiteFolder, causes: Causes) -> None:
        self._op, self._columns, self._folder, self._causes = op, columns, folder, causes
        self.accuracy, self.advisory = AccuracyTable(op), AdvisoryTable(op)
        self._details = _DetailFiles(folder)
        self._rows: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)  # by id and level. An id may repeat
        self._masks: dict[Cell, bytearray] = defaultdict(lambda: bytearray(columns))
        self._blames: dict[int, Counter[str]] = defaultdict(Counter)  # of a graph's required cases, by column
        self._opsets: dict[int, set[int]] = defaultdict(set)  # at which each version has a case
        self._notes: dict[tuple[str, str], int] = {}  # each advisory case's note and reason, with their number
        self._ran: set[int] = set()  # the columns that have a verdict
        self._ops_in_graph: dict[str, None] = {}  # a set that keeps its order
        self._standards: dict[int, Standard] = {}  # by version
        self._family = ""

    def add(self, column: int, file: int, record: VerdictRecord) -> None:
        """Takes a verdict that states its axes. `column` and `file` are places in the site's lists of those."""
        outcome, measured, cause = record["outcome"], record.get("error"), None
        if record["level"] == "advisory":
            self.advisory.add(column, record)
        else:
            if "invalid" not in record:
                self._count(column, record)
            if outcome != "pass":
                cause = self._causes.add(column, record)
        error = measured and [finite(measured["ulps"]), finite(measured["of_bound"])]
        packed = [outcome, record["stage"], file, error, cause, self._details.add(record)]  # names would cost space
        self._row_for(column, record)["verdicts"][column] = packed + _remarks(record)
        self._ran.add(column)

    def _count(self, column: int, record: VerdictRecord) -> None:
        outcome = record["outcome"]
        mask = 1 << OUTCOMES.index(outcome)
        if is_unexplained_fault(record):
            mask |= _UNEXPLAINED
        for cell in cells_of(record):
            self._masks[cell][column] |= mask
        if "error" in record:
            self.accuracy.add(column, record)
        if is_graph(self._op):
            blame = record["blame"] if record.get("blame") in ("optimizer", "kernel") else "fault"
            self._blames[column][blame if outcome in FAULTS else outcome] += 1

    def _row_for(self, column: int, record: VerdictRecord) -> dict[str, Any]:
        """The case's row in the list of cases. A new one is made if there is none, or if this column is taken in it."""
        rows = self._rows[record["id"], record["level"]]
        if not rows or rows[-1]["verdicts"][column] is not None:
            self._family = self._family or record.get("family", "")
            self._ops_in_graph |= dict.fromkeys(record["ops"])
            self._opsets[record["version"]].add(record["opset"])
            if record["version"] not in self._standards:
                self._standards[record["version"]] = standard_of(record)
            rows.append({key: record.get(key) for key in ("id", "version", "opset", "types")})
            rows[-1]["verdicts"] = [None] * self._columns
            if "invalid" in record:
                rows[-1]["invalid"] = record["invalid"]
            if record["level"] == "advisory":
                note = record.get("note", ""), reason_of(record)
                rows[-1]["note"] = self._notes.setdefault(note, len(self._notes))
        return rows[-1]

    def write(self) -> dict[str, Any]:
        """Writes the page's data file, and returns the operator's entry in the data of the first page."""
        cases = [row for rows in self._rows.values() for row in rows]
        disputed = self.advisory.disputed()
        for row in cases:
            if "note" in row and row["id"] in disputed:
                row["disputed"] = True
        page = {
            "cases": cases,
            "notes": [{"text": text or reason, "reason": reason} for text, reason in self._notes],
            "details": self._details.flush(),
            "causes": self._causes.of_operator(self._op),
            "rewrite": describe_rewrite(self._op) if is_graph(self._op) else None,
            "links": self._links(),
        }
        entry: dict[str, Any] = {
            "name": self._op,
            "domain": shown_domain(domain_of(self._op)),
            "standard": max(each.name for each in self._standards.values()),
            "family": self._family or "other",
            "file": self._folder.add_data(page),
            "ran": sorted(self._ran),
        }
        if any(case.op != self._op or case.version is None for case in (CaseId(row["id"]) for row in cases)):
            entry["ownIds"] = True  # not all its ids start with its name, so a search by id has to load the page
        if is_graph(self._op):
            return entry | {"holds": list(self._ops_in_graph), "blamed": self._blames}
        if not domain_of(self._op):  # another domain's versions are in force at every opset of the default one
            entry["opsets"] = {version: self._opset_range(version) for version in self._opsets}
        return entry | {
            "cells": [(cell.version, cell.parameter, cell.type) for cell in self._masks],
            "masks": [bytes(masks[column] for masks in self._masks.values()).hex() for column in range(self._columns)],
        }

    def _links(self) -> dict[str, str]:
        """The addresses of the standard's text: for each version of an operator, or for each operator in a graph."""
        if is_graph(self._op):
            return {op: page_of(op) for op in self._ops_in_graph}
        return {str(version): each.link for version, each in self._standards.items()}

    def _opset_range(self, version: int) -> tuple[int, int]:
        """The first and the last opset at which a version is in force, whether or not the run had a case at each."""
        in_force = (schema.in_force for schema in versions_of(self._op) if schema.version == version)
        opsets = self._opsets[version].union(*in_force)
        return min(opsets), max(opsets)
