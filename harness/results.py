"""The results file: JSON Lines, a line of provenance and then one for each verdict. docs/results.md has the fields."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opconform.harness.errors import UserError
from opconform.harness.sample import digest_of, sample
from opconform.harness.verdict import FAULTS, OUTCOMES, Verdict

FORMAT = 1
_ALWAYS = ("id", "ops", "opset", "backend", "level", "outcome", "stage")


def verdict_record(verdict: Verdict) -> dict[str, Any]:
    case, node = verdict.case, verdict.case.node
    record: dict[str, Any] = {
        "id": case.id,
        "ops": case.ops,
        "opset": node.opset,
        "backend": verdict.backend,
        "level": case.level,
        "outcome": verdict.outcome,
        "stage": verdict.stage,
        "op": node.operator.qualified_name,
        "family": node.operator.family,
        "version": node.operator.version,
        "types": node.types,
        "scenario": node.scenario.name,
        "values": case.values,
    }
    if verdict.error is not None:
        record["error"] = {name: _finite(value) for name, value in verdict.error._asdict().items()}
    optional = {
        "pattern": node.operator.name if node.operator.graph else "",
        "domain": node.operator.domain,
        "message": verdict.message,
        "details": verdict.details,
        "signal": verdict.signal,
        "stderr": verdict.stderr,
        "note": verdict.note,
        "expectation": verdict.expectation,
        "blame": verdict.blame,
        "digest": verdict.digest,
        "returned": "" if verdict.got is None else digest_of(verdict.got),
        "sample": sample(verdict) if verdict.outcome in FAULTS and verdict.trial else None,
    }
    if verdict.optimized_ops is not None:
        record["optimized_ops"] = verdict.optimized_ops
    return record | {key: value for key, value in optional.items() if value}


def _finite(value: float) -> float | None:
    """JSON has no infinity."""
    return float(f"{value:.4g}") if value < 1e308 and math.isfinite(value) else None


class ResultsWriter:
    """Each line reaches the file as it is written, so an interrupted run keeps what it had."""

    def __init__(self, path: Path, provenance: dict[str, Any]) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise self._cannot_write(error) from None
        self._write({"format": FORMAT, **provenance})

    def add(self, verdict: Verdict) -> None:
        self._write(verdict_record(verdict))

    def close(self) -> None:
        self._file.close()

    def _write(self, record: dict[str, Any]) -> None:
        line = json.dumps(record, separators=(",", ":")).encode() + b"\n"
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError as error:
            raise self._cannot_write(error) from None

    def _cannot_write(self, error: OSError) -> UserError:
        return UserError(f"cannot write the results to {self.path}: {error.strerror}")


def read_results(path: Path) -> Iterator[dict[str, Any]]:
    """The provenance, then each verdict. A last line that an interruption cut short is passed over."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    number = 0
    with file:
        for number, line in enumerate(file, start=1):
            try:
                record = json.loads(line)
            except ValueError:
                if number > 1 and not line.endswith(b"\n"):
                    return
                raise UserError(f"{path}:{number}: not a line of JSON") from None
            if problem := _problem(record, is_first=number == 1):
                raise UserError(f"{path}:{number}: {problem}")
            yield record
    if number == 0:
        raise UserError(f"{path}: the file is empty")


def _problem(record: Any, *, is_first: bool) -> str:
    if not isinstance(record, dict):
        return "expected a JSON object"
    if is_first:
        found = record.get("format")
        return "" if found == FORMAT else f"this file has format {found}, and this opconform reads format {FORMAT}"
    if missing := [key for key in _ALWAYS if key not in record]:
        return f"the verdict lacks: {', '.join(missing)}"
    return "" if record["outcome"] in OUTCOMES else f"unknown outcome '{record['outcome']}'"
