"""Measured error against the bound, for each type of one operator."""

import math
import statistics
from dataclasses import dataclass, field
from typing import Any

from opconform.cases.dtypes import element
from opconform.reporting.scores import Record


def finite(value: float | None) -> float | None:
    """None stands for infinity, as it does in a results file."""
    return value if value is not None and value < 1e308 else None


@dataclass
class _Errors:
    within: list[float] = field(default_factory=list)  # the share of the bound that each passing case used
    worst: tuple[float, str] = (-1.0, "")
    ulps: float = 0.0
    beyond: int = 0
    worst_beyond: tuple[float, str] = (-1.0, "")

    def describe(self) -> dict[str, Any]:
        found: dict[str, Any] = {"passed": len(self.within), "failed": self.beyond}
        if self.within:
            found |= {"median": finite(statistics.median(self.within)), "ulps": finite(self.ulps)}
            found |= {"worst": finite(self.worst[0]), "worstCase": self.worst[1]}
        if self.beyond:
            found |= {"beyond": finite(self.worst_beyond[0]), "beyondCase": self.worst_beyond[1]}
        return found


class Accuracy:
    """Cases beyond the bound are kept apart, since one NaN would hide how accurate all the others are."""

    def __init__(self) -> None:
        self._found: dict[str, dict[int, _Errors]] = {}

    def add(self, column: int, record: Record) -> None:
        share, ulps = (math.inf if (x := record["error"][key]) is None else x for key in ("of_bound", "ulps"))
        if record["outcome"] != "pass" and share <= 1:
            return  # it is wrong for another reason than its accuracy
        by_column = self._found.setdefault(_float_types(record), {})
        errors = by_column.get(column) or by_column.setdefault(column, _Errors())
        if record["outcome"] == "pass":
            errors.within.append(share)
            errors.ulps = max(errors.ulps, ulps)
            if share > errors.worst[0]:
                errors.worst = (share, record["id"])
        else:
            errors.beyond += 1
            if share > errors.worst_beyond[0]:
                errors.worst_beyond = (share, record["id"])

    def rows(self, op: str) -> list[dict[str, Any]]:
        return [
            {"op": op, "dtype": dtype, "lanes": [{"column": c, **lanes[c].describe()} for c in sorted(lanes)]}
            for dtype, lanes in self._found.items()
        ]


def _float_types(record: Record) -> str:
    """A verdict does not say which type its output has, so a case that mixes float types gets a row for the mix."""
    floats = [each for each in map(element, record["types"].values()) if "float" in each or "complex" in each]
    return ", ".join(dict.fromkeys(floats)) or "other"
