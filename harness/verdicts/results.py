"""The results file: JSON Lines, a line of provenance and then one for each verdict. docs/results.md has the fields."""

import contextlib
import fcntl
import io
import itertools
import json
import math
import os
import shutil
import stat
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import Any

from opconform.backends.worker.wire import digest_of
from opconform.claims.usage import traits_of
from opconform.common.errors import UserError
from opconform.common.files import real_path, replacing
from opconform.harness.verdicts.results_fields import FORMAT, first_line_problem, verdict_problem
from opconform.harness.verdicts.results_lines import check_results_output, is_unfinished, name_aside, numbered_lines
from opconform.harness.verdicts.sample import sample
from opconform.harness.verdicts.verdict import FAULTS, Verdict

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def verdict_record(verdict: Verdict) -> dict[str, Any]:
    case, facts = verdict.case, verdict.case.facts
    record: dict[str, Any] = {
        "id": str(case.id),
        "ops": list(facts.ops),
        "opset": facts.opset,
        "backend": verdict.backend,
        "level": case.level,
        "outcome": verdict.outcome,
        "stage": verdict.stage,
        "op": facts.op,
        "family": facts.family,
        "version": facts.version,
        "types": facts.types,
        "scenario": facts.scenario,
        "values": case.id.values,
    }
    if verdict.error is not None:
        record["error"] = {name: _finite(value) for name, value in verdict.error._asdict().items()}
    optional = {
        "pattern": facts.pattern,
        "domain": facts.domain,
        "message": verdict.message,
        "details": verdict.details,
        "signal": verdict.signal,
        "stderr": verdict.stderr,
        "deaths": verdict.deaths,
        "loaded": verdict.loaded,
        "note": verdict.note,
        "expectation": verdict.expectation,
        "varies": verdict.varies,
        "waiver": verdict.waiver,
        "unexpected": verdict.is_unexpected,
        "blame": verdict.blame,
        "traits": verdict.concrete and traits_of(verdict.concrete),
        "digest": verdict.digest,
        "returned": "" if verdict.got is None else digest_of(verdict.got),
        "sample": sample(verdict) if verdict.outcome in FAULTS and verdict.concrete else None,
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
    """Writes each line as it comes, so an interrupted run keeps what it had.

    An earlier run's results stay in place until this run has a verdict, and are then moved aside. They are removed only
    if they were of a finished run, and only once this run has finished too.
    """

    def __init__(self, path: Path) -> None:
        """Takes the file for this run alone, and changes nothing in it."""
        self.path = path
        check_results_output(path)
        self._first_line = b""  # while it waits for the first verdict
        self._missing = 0  # verdicts
        self._aside: Path | None = None
        self._keeps_aside = False
        with self._writing():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._locked(path)

    def begin(self, provenance: Mapping[str, Any]) -> None:
        self._first_line, self._missing = encoded({"format": FORMAT, **provenance}), provenance["planned"]
        if not self.path.is_file() or not self.path.stat().st_size:
            with self._writing():
                self._start()

    def carry_on(self, provenance: Mapping[str, Any], lines: Container[int] | None = None) -> None:
        """Keeps the verdicts on these lines, or all, under a new first line. A failure leaves the file as it was."""
        with self._writing(), replacing(self.path) as copy:
            copy.write(encoded({"format": FORMAT, **provenance}))
            earlier = itertools.islice(numbered_lines(self.path), 1, None)
            copy.writelines(line.encode() for number, line in earlier if lines is None or number in lines)
            newer = self._locked(Path(copy.name))
        self._file.close()
        self._file = newer

    def restate(self, provenance: Mapping[str, Any]) -> None:
        """Changes the first line of a run that has begun, except where a pipe has already taken it."""
        if self._first_line:
            self.begin(provenance)
        elif self.path.is_file():
            self.carry_on(provenance)

    def write(self, line: bytes) -> None:
        """Adds a verdict."""
        with self._writing():
            if self._first_line:
                self._move_earlier_aside()
                self._start()
            self._put(line)
            self._missing -= 1
            if not self._missing and self._aside and not self._keeps_aside:
                self._aside.unlink(missing_ok=True)
                self._aside = None

    def summary(self) -> list[str]:
        """The lines that close a run's output."""
        aside = [f"note: the results that were in {self.path} are kept as {self._aside}"] if self._aside else []
        return [*aside, f"results: {self.path}"]

    def close(self) -> None:
        self._file.close()

    def _move_earlier_aside(self) -> None:
        self._keeps_aside, self._aside = is_unfinished(self.path), name_aside(self.path)
        target, earlier = real_path(self.path), self._file
        target.rename(self._aside)
        self._file = self._locked(target)
        shutil.copymode(self._aside, target)
        earlier.close()

    def _start(self) -> None:
        line, self._first_line = self._first_line, b""
        self._put(line)

    def _put(self, line: bytes) -> None:
        while line:
            line = line[self._file.write(line) :]

    def _locked(self, path: Path) -> io.FileIO:
        file = path.open("ab", buffering=0)
        try:
            if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise UserError(f"another run is writing {self.path}; give this one another file") from None
        except OSError:  # a file system without locks
            pass
        return file

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"cannot write the results to {self.path}: {error.strerror}") from None


def read_results(path: Path) -> Iterator[dict[str, Any]]:
    """The provenance, then each verdict. A last line that an interruption cut short is passed over."""
    return (record for _, record in numbered_results(path))


def numbered_results(path: Path, *, whole_lines: bool = False) -> Iterator[tuple[int, dict[str, Any]]]:
    """As `read_results`, each with the number of its line. With `whole_lines`, a verdict needs its line end too."""
    is_first = True
    for number, line in numbered_lines(path):
        is_cut = not is_first and not line.endswith("\n")
        if whole_lines and is_cut:
            return
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            if is_cut:
                return
            raise UserError(f"{path}:{number}: not a line of JSON") from None
        if problem := first_line_problem(record) if is_first else verdict_problem(record):
            raise UserError(f"{path}:{number}: {problem}")
        is_first = False
        yield number, record
    if is_first:
        raise UserError(f"{path}: the file is empty")
