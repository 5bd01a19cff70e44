"""What a backend supports, and how much of that is right. Both are counted by cell, so that no operator outweighs."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from onnx import defs

from opconform.cases.dtypes import TYPES
from opconform.harness.verdicts.verdict import FAULTS

Record = Mapping[str, Any]
State = Literal["right", "partial", "wrong", "unsupported", "not_run"]
STATES: tuple[State, ...] = ("right", "partial", "wrong", "unsupported", "not_run")

_ID = re.compile(r"([^/]+)-(\d{1,9})(?:/([^/]*)|$)")


class Cell(NamedTuple):
    """An operator with no type parameter has one cell a version, whose `parameter` and `type` are empty."""

    op: str
    version: int
    parameter: str = ""
    type: str = ""


class Figure(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> str:
        """Rounded down, so that only a whole is 100%. There is no share of nothing."""
        if not self.whole:
            return "n/a"
        return f"{self.part * 1000 // self.whole / 10:.{0 if self.part in (0, self.whole) else 1}f}%"

    def __str__(self) -> str:
        return f"{self.percent} ({self.part:,} of {self.whole:,})" if self.whole else "n/a"


def axes_of(record: Record) -> tuple[str, int, dict[str, str]]:
    """The operator, its version and its types. A record that does not state them has them read from its id."""
    if "op" in record and "version" in record and "types" in record:
        return record["op"], record["version"], record["types"]
    named = _ID.match(record["id"])
    op = named[1] if named and _is_named(named[1], record) else next(iter(record["ops"]), "unknown")
    op = record.get("op") or (f"pattern.{record['pattern']}" if record.get("pattern") else op)
    version = int(named[2]) if named and named[1] == op else version_in_force(op, record["opset"]) or record["opset"]
    words = named[3].split(",") if named and named[3] else []
    words = words if all(word in TYPES for word in words) else []
    types = {"T": words[0]} if len(words) == 1 else {f"T{n}": word for n, word in enumerate(words, start=1)}
    return op, record.get("version", version), record.get("types", types)


def _is_named(name: str, record: Record) -> bool:
    return is_pattern(name) or name.rpartition(".")[2] in record["ops"]


@cache
def version_in_force(op: str, opset: int) -> int | None:
    try:
        return defs.get_schema(op, opset).since_version
    except (defs.SchemaError, TypeError):
        return None


def is_pattern(op: str) -> bool:
    return op.startswith("pattern.")


def cells_of(record: Record) -> list[Cell]:
    op, version, types = axes_of(record)
    return [Cell(op, version, *typed) for typed in types.items()] or [Cell(op, version)]


def state_of(outcomes: Mapping[str, int]) -> State:
    """One fault makes a cell wrong. It is partial if the backend refuses some of its cases and passes the others."""
    if any(outcomes.get(fault) for fault in FAULTS):
        return "wrong"
    if outcomes.get("pass"):
        return "partial" if outcomes.get("unsupported") else "right"
    return "unsupported" if outcomes.get("unsupported") else "not_run"


def figures(states: Iterable[State]) -> tuple[Figure, Figure]:
    """Support and correctness. A cell that never reached the backend is in neither."""
    n = Counter(states)
    right = n["right"] + n["partial"]
    supported = right + n["wrong"]
    return Figure(supported, supported + n["unsupported"]), Figure(right, supported)


class Scores:
    """One backend's. Advisory cases and patterns are counted apart, and never in a cell."""

    def __init__(self) -> None:
        self.cells: dict[Cell, Counter[str]] = {}  # the outcomes of each one's required cases
        self.required: Counter[str] = Counter()  # the outcomes of the operators' required cases
        self.patterns: Counter[str] = Counter()  # and of the patterns'
        self.advisory: Counter[str] = Counter()

    def add(self, record: Record) -> None:
        outcome = record["outcome"]
        if record["level"] != "required":
            self.advisory[outcome] += 1
        elif is_pattern((cells := cells_of(record))[0].op):
            self.patterns[outcome] += 1
        else:
            self.required[outcome] += 1
            for cell in cells:
                self._outcomes(cell)[outcome] += 1

    def update(self, other: "Scores") -> None:
        for cell, outcomes in other.cells.items():
            self._outcomes(cell).update(outcomes)
        self.required.update(other.required)
        self.patterns.update(other.patterns)
        self.advisory.update(other.advisory)

    def _outcomes(self, cell: Cell) -> Counter[str]:
        if cell not in self.cells:
            self.cells[cell] = Counter()
        return self.cells[cell]

    @property
    def states(self) -> dict[Cell, State]:
        return {cell: state_of(outcomes) for cell, outcomes in self.cells.items()}

    @property
    def support(self) -> Figure:
        """The cells in which it takes some case, of those that reached it."""
        return figures(self.states.values())[0]

    @property
    def correctness(self) -> Figure:
        """The cells without a fault, of those that it supports."""
        return figures(self.states.values())[1]

    @property
    def unscored(self) -> str:
        """What to show in place of the figures, or nothing if there are figures."""
        if _reached(self.required):
            return ""
        return "patterns only" if _reached(self.patterns) else "advisory only" if _reached(self.advisory) else "not run"


def _reached(outcomes: Counter[str]) -> bool:
    return outcomes.total() > outcomes["not_run"]
