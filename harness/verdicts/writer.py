"""Writing a results file, so that neither an interruption nor a second run loses a verdict."""

import itertools
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.files import check_output, real_path, writing
from opconform.common.locks import AppendedFile, InUse
from opconform.harness.verdicts.reader import is_results, is_unfinished, numbered_lines
from opconform.harness.verdicts.schema import FORMAT, Provenance, VerdictRecord

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def encoded(record: Provenance | VerdictRecord) -> bytes:
    """A line of a results file, with its line end."""
    return _ENCODER.encode(record).encode() + b"\n"


def check_results_output(path: Path, *, inputs: Iterable[Path] = ()) -> None:
    """Raises UserError unless results may be written to `path`."""
    if path.suffix == ".gz":
        raise UserError(f"{path}: results are written as plain text, so that an interrupted run keeps them")
    check_output(path, "the results", is_results, inputs=inputs)


def name_aside(path: Path) -> Path:
    """The first free name of FILE.1, FILE.2 and so on. A pattern such as `*.jsonl` takes in none of them."""
    file = real_path(path) if path.is_symlink() else path
    names = (file.with_name(f"{file.name}.{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())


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
        self._missing = 0  # how many verdicts are still to come
        self._aside: Path | None = None  # where the earlier results have been moved to
        self._keeps_aside = False
        with self._writing():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = AppendedFile(path)

    def begin(self, provenance: Provenance) -> None:
        """Starts a new run. Its first line is held back while the file still has an earlier run's."""
        self._first_line, self._missing = encoded({"format": FORMAT, **provenance}), provenance["planned"]
        with self._writing():
            if not self.path.is_file() or not self.path.stat().st_size:
                self._start()
            elif not self._missing:  # a search that found nothing has no verdict to wait for
                self._move_earlier_aside()
                self._start()
                self._drop_aside()

    def carry_on(self, provenance: Provenance, lines: Mapping[int, bytes] | None = None) -> None:
        """Keeps the verdicts on these lines, or all, under a new first line. A failure leaves the file as it was.

        A line's number comes with the text that takes its place, which is empty if it stays as it is.
        """
        with self._writing(), self._file.replacing() as copy:
            copy.write(encoded({"format": FORMAT, **provenance}))
            earlier = itertools.islice(numbered_lines(self.path), 1, None)
            if lines is None:
                copy.writelines(line.encode() for _, line in earlier)
            else:
                copy.writelines(lines[number] or line.encode() for number, line in earlier if number in lines)

    def restate(self, provenance: Provenance) -> None:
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
            self._file.write(line)
            self._missing -= 1
            if not self._missing:
                self._drop_aside()

    def _drop_aside(self) -> None:
        if self._aside and not self._keeps_aside:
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
        self._file.move_aside(self._aside)

    def _start(self) -> None:
        line, self._first_line = self._first_line, b""
        self._file.write(line)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with writing("the results", self.path):
                yield
        except InUse:
            raise UserError(f"another run is writing {self.path}; give this one another file") from None
