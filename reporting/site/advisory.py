"""The data of the advisory view: what each backend does where ONNX is silent, and where the backends differ."""

from collections import Counter, defaultdict
from typing import Any

from opconform.harness.verdicts.schema import VerdictRecord

# What a backend did, for each outcome: it gave the suite's answer or another one, or refused. Any other is "raised".
_BEHAVIOURS = {"pass": "same", "fail": "other", "unsupported": "refused", "not_run": "refused"}


class AdvisoryTable:
    """One operator's advisory cases, grouped by their note, which says why ONNX does not decide them."""

    def __init__(self, op: str) -> None:
        self._op = op
        self._behaviours: dict[str, dict[int, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))  # by column
        self._answers: dict[str, dict[str, set[object]]] = defaultdict(lambda: defaultdict(set))  # by case

    def add(self, column: int, record: VerdictRecord) -> None:
        note, behaviour = record.get("note", ""), _BEHAVIOURS.get(record["outcome"], "raised")
        if record["outcome"] != "not_run":
            self._behaviours[note][column][behaviour] += 1
        answers = self._answers[note][record["id"]]
        if behaviour == "other":  # two such answers are the same only if their bits are
            answers.add(record.get("returned") or (record.get("message"), *record.get("details", ())))
        elif behaviour != "refused":
            answers.add(behaviour)

    def disputed(self, note: str) -> list[str]:
        """The cases with this note on which two backends that took them did not do the same."""
        return [case for case, answers in self._answers[note].items() if len(answers) > 1]

    def rows(self) -> list[dict[str, Any]]:
        """A row for each note. Its example is a disputed case, if there is one."""
        return [self._row(note, list(cases), self.disputed(note)) for note, cases in self._answers.items()]

    def _row(self, note: str, cases: list[str], disputed: list[str]) -> dict[str, Any]:
        counts = {"cases": len(cases), "disputed": len(disputed)}
        example, columns = (disputed or cases)[0], self._behaviours[note]
        return {"op": self._op, "note": note, **counts, "example": example, "columns": columns}
