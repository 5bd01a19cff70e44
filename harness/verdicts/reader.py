"""Reading a results file: JSON Lines, with the provenance first and then a line for each verdict."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from opconform.common.errors import UserError
from opconform.harness.verdicts.refusals import RefusalTable
from opconform.harness.verdicts.schema import Provenance, VerdictRecord, provenance_problem, verdict_problem

LONGEST_LINE = 2**24  # characters. A verdict takes a few thousand
_MOST_BLANK_LINES = 1000  # in a row
_START = '{"format":1,"started":"'


class ResultsReader:
    """One pass over a results file. It reads the provenance at once, and iterating over it gives the verdicts.

    Every line is checked against the schema, and a bad one raises UserError with its number. A last line that an
    interruption cut short is passed over. With `whole_lines`, so is a last line that lacks only its line end.
    With `refusals`, it gives the lines that the run would have written with those in place of its own.
    """

    def __init__(self, path: Path, *, whole_lines: bool = False, refusals: RefusalTable | None = None) -> None:
        self.path, self._whole_lines, self.refusals = path, whole_lines, refusals
        self.count = 0  # of the verdicts read so far
        self._lines = numbered_lines(path)
        self.line, text = next(self._lines, (0, ""))  # the number of the line that was read last
        if not text:
            raise UserError(f"{path}: the file is empty")
        self.provenance: Provenance = self._checked(_parsed(text), provenance_problem)
        if refusals:
            self.provenance = refusals.recorded_in(self.provenance)

    def __iter__(self) -> Iterator[VerdictRecord]:
        for number, text in self._lines:
            value = _parsed(text)
            if not text.endswith("\n") and (self._whole_lines or value is _NOT_JSON):
                return
            self.line = number
            record = self._checked(value, verdict_problem)
            self.count += 1
            yield self.refusals.applied_to_record(record) if self.refusals else record

    @property
    def is_search(self) -> bool:
        return "search" in self.provenance.get("selection", {})

    def refuse_search(self, purpose: str) -> None:
        """Raises UserError if these are a search's results. `purpose` ends the words "so they cannot"."""
        if self.is_search:
            raise UserError(
                f"{self.path}: a search's results hold only what did not pass, so they cannot {purpose}. "
                "`opconform report` shows the findings of any number of searches"
            )

    def error(self, message: str) -> UserError:
        """An error that names the file, and the line that was read last."""
        return UserError(f"{self.path}:{self.line}: {message}")

    def _checked(self, value: Any, find_problem: Callable[[Any], str]) -> Any:
        if problem := "not a line of JSON" if value is _NOT_JSON else find_problem(value):
            raise self.error(problem)
        return value


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number in the file. Only the last one can lack its line end."""
    latest = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), start=1):
                if len(line) > LONGEST_LINE:
                    raise UserError(f"{path}:{number}: the line is longer than {LONGEST_LINE:,} characters")
                if not line.isspace():
                    latest = number
                    yield number, line
                elif number - latest > _MOST_BLANK_LINES:
                    raise UserError(f"{path}:{latest + 1}: more than {_MOST_BLANK_LINES:,} blank lines in a row")
    except EOFError:  # compressed, and cut short
        return
    except UnicodeDecodeError:
        raise UserError(f"{path}: this is not UTF-8 text, as a results file is") from None
    except (OSError, zlib.error) as error:
        raise UserError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def is_results(path: Path) -> bool:
    """Whether a file starts with the provenance of a run, or with as much of one as a full disk had room for."""
    try:
        _, line = next(numbered_lines(path), (0, ""))
        return line.startswith(_START) or _object_in(line).keys() >= {"format", "started", "planned"}
    except UserError:
        return False


def is_unfinished(path: Path) -> bool:
    """Whether a results file holds some verdicts, but not all that its run planned. A damaged one counts too."""
    if not path.is_file():
        return False
    try:
        lines = numbered_lines(path)
        planned = _object_in(next(lines, (0, ""))[1]).get("planned")
        count = sum(line.endswith("\n") or bool(_object_in(line)) for _, line in lines)
    except UserError:
        return True
    return count not in (0, planned)


_NOT_JSON = object()


def _parsed(line: str) -> Any:
    """A line's JSON value, by Python's parser: pydantic's refuses the lone surrogates that a message can hold."""
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return _NOT_JSON


def _object_in(line: str) -> dict[str, Any]:
    """The JSON object on a line. Empty if the line holds anything else."""
    return value if isinstance(value := _parsed(line), dict) else {}
