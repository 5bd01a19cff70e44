"""The counts that a run closes with."""

from collections import Counter
from collections.abc import Sequence

from opconform.harness.verdict import OUTCOMES, Verdict


class Tally:
    """One backend's. Advisory cases are kept apart: they never count for it or against it."""

    def __init__(self) -> None:
        self.required: Counter[str] = Counter()
        self.advisory: Counter[str] = Counter()
        self.unexpected = 0

    def add(self, verdict: Verdict) -> None:
        (self.required if verdict.case.level == "required" else self.advisory)[verdict.outcome] += 1
        self.unexpected += verdict.is_unexpected

    @property
    def ran_anything(self) -> bool:
        counts = self.required or self.advisory
        return any(outcome not in ("unsupported", "not_run") for outcome in counts)

    def cells(self) -> list[object]:
        differing = self.advisory.total() - sum(self.advisory[o] for o in ("pass", "unsupported", "not_run"))
        return [*(self.required[outcome] for outcome in OUTCOMES), self.unexpected, self.advisory.total(), differing]


HEADINGS = ("backend", *OUTCOMES, "unexpected", "advisory", "differing", "compilations")


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Plain text, the first column to the left and the others to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *(cell.rjust(w) for cell, w in zip(row[1:], widths[1:], strict=True))])
        for row in cells
    ]
