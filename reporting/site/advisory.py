"""What the backends do with one operator where ONNX is silent, and where they part."""

from collections import Counter
from typing import Any

from opconform.reporting.scores import Record

_BEHAVIOURS = {"pass": "same", "fail": "other", "unsupported": "refused", "not_run": "refused"}  # or else it "raised"


class Advisory:
    def __init__(self) -> None:
        self._behaviours: dict[str, dict[int, Counter[str]]] = {}  # by note and column
        self._answers: dict[tuple[str, str], set[object]] = {}  # by note and case

    def add(self, column: int, record: Record) -> None:
        note, behaviour = record.get("note", ""), _BEHAVIOURS.get(record["outcome"], "raised")
        if record["outcome"] != "not_run":
            self._behaviours.setdefault(note, {}).setdefault(column, Counter())[behaviour] += 1
        answers = self._answers.setdefault((note, record["id"]), set())
        if behaviour == "other":
            answers.add(record.get("returned") or (record.get("message"), *record.get("details", ())))
        elif behaviour != "refused":
            answers.add(behaviour)

    def disputed(self) -> set[str]:
        """The cases on which two backends that took them did not do the same."""
        return {case for (_, case), answers in self._answers.items() if len(answers) > 1}

    def rows(self, op: str) -> list[dict[str, Any]]:
        rows: dict[str, dict[str, Any]] = {}
        for (note, case), answers in self._answers.items():
            if note not in rows:
                behaviours = self._behaviours.get(note, {})
                rows[note] = {"op": op, "note": note, "cases": 0, "disputed": 0, "example": case, "columns": behaviours}
            row = rows[note]
            if len(answers) > 1 and not row["disputed"]:
                row["example"] = case
            row["cases"] += 1
            row["disputed"] += len(answers) > 1
        return list(rows.values())
