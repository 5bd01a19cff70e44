"""The results file: JSON Lines, a line of provenance and then one for each verdict. docs/results.md has the fields."""

import contextlib
import fcntl
import gzip
import io
import json
import math
import os
import stat
import zlib
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from opconform.harness.errors import UserError
from opconform.harness.sample import digest_of, sample
from opconform.harness.traits import traits_of
from opconform.harness.verdict import FAULTS, OUTCOMES, Verdict

FORMAT = 1
_ALWAYS = {"id": str, "ops": list, "opset": int, "backend": str, "level": str, "outcome": str, "stage": str}
_KINDS = {
    **_ALWAYS,
    **dict.fromkeys(("op", "pattern", "message", "digest", "returned", "expectation", "note", "waiver"), str),
    **dict.fromkeys(("types", "error", "traits"), dict),
    **dict.fromkeys(("details", "deaths"), list),
    "version": int,
}
_PROVENANCE = {
    **dict.fromkeys(("suite", "selection", "profile", "claim", "versions"), dict),
    "started": str,
    "planned": int,
    "backends": list,
}
_NOUNS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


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
        "deaths": verdict.deaths,
        "note": verdict.note,
        "expectation": verdict.expectation,
        "varies": verdict.varies,
        "waiver": verdict.waiver,
        "unexpected": verdict.is_unexpected,
        "blame": verdict.blame,
        "traits": verdict.trial and traits_of(verdict.trial),
        "digest": verdict.digest,
        "returned": "" if verdict.got is None else digest_of(verdict.got),
        "sample": sample(verdict) if verdict.outcome in FAULTS and verdict.trial else None,
    }
    if verdict.claimed is not None:
        record["claimed"] = verdict.claimed
    if verdict.optimized_ops is not None:
        record["optimized_ops"] = verdict.optimized_ops
    return record | {key: value for key, value in optional.items() if value}


def _finite(value: float) -> float | None:
    """JSON has no infinity."""
    return float(f"{value:.4g}") if value < 1e308 and math.isfinite(value) else None


def encoded(record: Mapping[str, Any]) -> bytes:
    return _ENCODER.encode(record).encode() + b"\n"


class ResultsWriter:
    """Each line reaches the file as it is written, so an interrupted run keeps what it had."""

    def __init__(self, path: Path) -> None:
        """Takes the file for this run alone, and leaves what it holds until `begin`."""
        self.path = path
        if path.suffix == ".gz":
            raise UserError(f"{path}: results are written as plain text, so that an interrupted run keeps them")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._locked(path.open("ab", buffering=0))
        except OSError as error:
            raise self._cannot_write(error) from None

    def begin(self, provenance: Mapping[str, Any]) -> None:
        with contextlib.suppress(OSError):  # a pipe or a terminal
            self._file.truncate(0)
        self.write(encoded({"format": FORMAT, **provenance}))

    def carry_on(self, provenance: Mapping[str, Any], lines: Container[int]) -> None:
        """Keeps the lines with these numbers, under a new first line. A failure leaves the file as it was."""
        try:
            with self.path.open("rb") as earlier, replacing(self.path) as copy:
                copy.write(encoded({"format": FORMAT, **provenance}))
                copy.writelines(line for number, line in enumerate(earlier, start=1) if number in lines)
                newer = self._locked(Path(copy.name).open("ab", buffering=0))  # noqa: SIM115 - it outlives the block
        except OSError as error:
            raise self._cannot_write(error) from None
        self._file.close()
        self._file = newer

    def write(self, line: bytes) -> None:
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError as error:
            raise self._cannot_write(error) from None

    def close(self) -> None:
        self._file.close()

    def _locked(self, file: io.FileIO) -> io.FileIO:
        try:
            if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise UserError(f"another run is writing {self.path}; give this one another file") from None
        except OSError:  # a file system without locks
            pass
        return file

    def _cannot_write(self, error: OSError) -> UserError:
        return UserError(f"cannot write the results to {self.path}: {error.strerror}")


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` if the block ends well."""
    aside = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        with aside.open("wb") as file:
            yield file
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


def read_results(path: Path, *, whole_lines: bool = False) -> Iterator[dict[str, Any]]:
    """The provenance, then each verdict. A last line that an interruption cut short is passed over."""
    number = 0
    for number, line in enumerate(_lines(path), start=1):
        if whole_lines and number > 1 and not line.endswith(b"\n"):
            return
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            if number > 1 and not line.endswith(b"\n"):
                return
            raise UserError(f"{path}:{number}: not a line of JSON") from None
        if problem := _first_line_problem(record) if number == 1 else _verdict_problem(record):
            raise UserError(f"{path}:{number}: {problem}")
        yield record
    if number == 0:
        raise UserError(f"{path}: the file is empty")


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            yield from file
    except EOFError:  # compressed, and cut short
        return
    except (OSError, zlib.error) as error:
        raise UserError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _first_line_problem(record: Any) -> str:
    if not isinstance(record, dict):
        return "expected a JSON object"
    if (found := record.get("format")) != FORMAT:
        return f"this file has format {found}, and this opconform reads format {FORMAT}"
    if problem := _wrong_kind(record, _PROVENANCE):
        return problem
    is_named = all(isinstance(each, dict) and type(each.get("name")) is str for each in record.get("backends", ()))
    return "" if is_named else "each of `backends` has to be an object with a `name`"


def _verdict_problem(record: Any) -> str:
    if not isinstance(record, dict):
        return "expected a JSON object"
    if not record.keys() >= _ALWAYS.keys():
        return f"the verdict lacks: {', '.join(key for key in _ALWAYS if key not in record)}"
    if problem := _wrong_kind(record, _KINDS):
        return problem
    if any(
        type(text) is not str
        for text in (*record["ops"], *record.get("details", ()), *record.get("types", {}).values())
    ):
        return "`ops`, `details` and `types` can hold only text"
    if record["level"] not in ("required", "advisory"):
        return f"unknown level '{record['level']}'"
    return "" if record["outcome"] in OUTCOMES else f"unknown outcome '{record['outcome']}'"


def _wrong_kind(record: dict[str, Any], kinds: Mapping[str, type]) -> str:
    for key, value in record.items():
        if (kind := kinds.get(key)) is not None and type(value) is not kind:
            return f"`{key}` has to be {_NOUNS[kind]}, not {json.dumps(value):.40}"
    return ""
