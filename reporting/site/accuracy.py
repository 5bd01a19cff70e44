"""The data of the accuracy plots: how much of its error bound each backend uses, for each dtype of one operator."""

import math
import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from opconform.cases.types import parse_type
from opconform.harness.verdicts.schema import VerdictRecord


def finite(value: float | None) -> float | None:
    """A number that JSON can hold. None stands for infinity, as it does in a results file."""
    return value if value is not None and value < 1e308 else None


class _WorstCase(NamedTuple):
    """The case with the largest error, by one measure."""

    size: float = -1.0
    id: str = ""

    def beside(self, size: float, id: str) -> "_WorstCase":
        """The worse of this and another case."""
        return _WorstCase(size, id) if size > self.size else self

    def describe(self) -> dict[str, Any]:
        return {"size": finite(self.size), "id": self.id}


@dataclass
class _Lane:
    """One backend's errors on one operator and dtype, which the plot draws as one line."""

    shares: list[float] = field(default_factory=list)  # of its bound, that each passing case used
    worst_pass: _WorstCase = _WorstCase()  # noqa: RUF009
    most_ulps: _WorstCase = _WorstCase()  # noqa: RUF009
    failures: int = 0
    worst_failure: _WorstCase = _WorstCase()  # noqa: RUF009

    def describe(self) -> dict[str, Any]:
        found: dict[str, Any] = {"passed": len(self.shares), "failed": self.failures}
        if self.shares:
            found["median"] = finite(statistics.median_high(self.shares))
            found |= {"worst": self.worst_pass.describe(), "ulps": self.most_ulps.describe()}
        if self.failures:
            found["beyond"] = self.worst_failure.describe()
        return found


class AccuracyTable:
    """One operator's errors. Failing cases are kept apart, since one NaN would hide how accurate the others are."""

    def __init__(self, op: str) -> None:
        self._op = op
        self._lanes: dict[str, dict[int, _Lane]] = defaultdict(lambda: defaultdict(_Lane))  # by dtype and column

    def add(self, column: int, record: VerdictRecord) -> None:
        """Counts a verdict that has a measured `error`."""
        error = record["error"]
        share, ulps = (math.inf if each is None else each for each in (error["of_bound"], error["ulps"]))
        if record["outcome"] != "pass" and share <= 1:
            return  # it is wrong for another reason than its accuracy
        lane = self._lanes[_float_dtypes(record)][column]
        if record["outcome"] == "pass":
            lane.shares.append(share)
            lane.worst_pass = lane.worst_pass.beside(share, record["id"])
            lane.most_ulps = lane.most_ulps.beside(ulps, record["id"])
        else:
            lane.failures += 1
            lane.worst_failure = lane.worst_failure.beside(share, record["id"])

    def rows(self) -> list[dict[str, Any]]:
        """A row for each dtype, with a lane for each backend."""
        return [
            {"op": self._op, "dtype": dtype, "lanes": [{"column": n, **lanes[n].describe()} for n in sorted(lanes)]}
            for dtype, lanes in self._lanes.items()
        ]


def _float_dtypes(record: VerdictRecord) -> str:
    """The name of a verdict's row. A verdict does not say which dtype its output has, so a mix has its own row."""
    dtypes = (parse_type(each).tensor.dtype for each in record["types"].values())
    return ", ".join(dict.fromkeys(each for each in dtypes if "float" in each or "complex" in each)) or "other"
