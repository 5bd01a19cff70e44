"""The data of the advisory view: what each backend does where no answer is demanded, and where the backends differ."""

import itertools
import math
import re
from collections import Counter, defaultdict
from typing import Any

from opconform.harness.verdicts.schema import TensorSample, VerdictRecord
from opconform.oracle.under_profile import NOT_DEMANDED
from opconform.reporting.cells import is_graph

_BEHAVIOURS = {"pass": "same", "fail": "other", "unsupported": "refused", "not_run": ""}  # any other is "raised"
_LAST_BITS = 4  # ULPs
# For each dtype with bits to spare, the relative distance within which two backends' answers count as one.
_ALIKE = {"bfloat16": 2**-5, "float16": 2**-8, "float32": 2**-10, "float64": 2**-10}


def behaviour_of(record: VerdictRecord) -> str:
    """What a backend did with an advisory case: a key of BEHAVIOURS in outcomes.js. Empty if it never got the case."""
    ulps = _worst_ulps(record)
    if ulps is not None and 0 < ulps <= _LAST_BITS:
        return "close"
    return _BEHAVIOURS.get(record["outcome"], "raised")


def reason_of(record: VerdictRecord) -> str:
    """The first reason in an advisory case's note. The name of a node or an input in it is left out."""
    reason = record.get("note", "").partition("; ")[0] or "no reason given"
    reason = re.sub(r"\bits input \S+ leaves", "an input leaves", reason)
    if is_graph(record["op"]) and record["ops"]:
        return re.sub(rf"\b(?:{'|'.join(map(re.escape, record['ops']))})\b", "a node", reason)
    return reason


class AdvisoryTable:
    """One operator's advisory cases, grouped by their reason."""

    def __init__(self, op: str) -> None:
        self._op = op
        self._behaviours: dict[str, dict[int, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))  # by column
        self._cases: dict[str, dict[str, None]] = defaultdict(dict)  # each reason's ids, in their order
        self._answers: dict[str, list[VerdictRecord]] = defaultdict(list)  # by id, of the backends that took the case

    def add(self, column: int, record: VerdictRecord) -> None:
        reason, behaviour = reason_of(record), behaviour_of(record)
        self._cases[reason][record["id"]] = None
        if behaviour:
            self._behaviours[reason][column][behaviour] += 1
        if behaviour not in ("", "refused"):
            self._answers[record["id"]].append(record)

    def disputed(self) -> set[str]:
        """The cases on which two backends that took them did not do the same."""
        pairs = ((case, itertools.combinations(answers, 2)) for case, answers in self._answers.items())
        return {case for case, each in pairs if not all(itertools.starmap(_agree, each))}

    def rows(self) -> list[dict[str, Any]]:
        """A row for each reason. Its example is a disputed case, if there is one."""
        disputed = self.disputed()
        return [
            {
                "op": self._op,
                "reason": reason,
                "byProfile": reason.startswith(NOT_DEMANDED),
                "cases": len(cases),
                "disputed": len(disputed.intersection(cases)),
                "example": max(cases, key=disputed.__contains__),
                "columns": self._behaviours[reason],
            }
            for reason, cases in self._cases.items()
        ]


def _agree(one: VerdictRecord, other: VerdictRecord) -> bool:
    """Whether two backends did the same, but for the last bits of their floats."""
    behaviours = {behaviour_of(one), behaviour_of(other)}
    if behaviours != {"other"}:
        return len(behaviours) == 1 or behaviours == {"same", "close"}
    if one.get("message") != other.get("message"):
        return False
    checksums = [key for key in ("returned", "fingerprint") if key in one and key in other]
    if any(one.get(key) == other.get(key) for key in checksums):
        return True
    return _look_alike(one, other) or (not checksums and one.get("details") == other.get("details"))


def _look_alike(one: VerdictRecord, other: VerdictRecord) -> bool:
    """Whether the worst errors and the samples are nearly equal. A checksum changes if a float rounds the other way."""
    errors = _worst_ulps(one), _worst_ulps(other)
    if (
        errors[0] is None
        or errors[1] is None
        or not math.isclose(errors[0], errors[1], rel_tol=1e-2, abs_tol=_LAST_BITS)
    ):
        return False
    ours, theirs = _wrong_outputs(one), _wrong_outputs(other)
    return ours.keys() == theirs.keys() and all(_are_near(ours[name], theirs[name]) for name in ours)


def _are_near(one: TensorSample, other: TensorSample) -> bool:
    try:
        return one["start"] == other["start"] and all(
            x == y or math.isclose(float(x), float(y), rel_tol=_ALIKE[one["dtype"]])
            for x, y in zip(one["values"], other["values"], strict=True)
        )
    except ValueError:  # the results of another tool may have any text there
        return False


def _wrong_outputs(record: VerdictRecord) -> dict[str, TensorSample]:
    return {name: each for name, each in record.get("sample", {}).get("actual", {}).items() if "wrong" in each}


def _worst_ulps(record: VerdictRecord) -> float | None:
    """How far an answer is from the suite's. None unless it differs only in finite floats of 16 bits or more."""
    outputs = _wrong_outputs(record).values()
    if outputs and "error" in record and all(each["dtype"] in _ALIKE for each in outputs):
        return record["error"]["ulps"]
    return None
