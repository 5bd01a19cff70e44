"""A results file as lines: reading them within a limit, and telling whether a file is one, and is finished."""

import gzip
import itertools
import json
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from opconform.common.errors import UserError
from opconform.common.files import check_output, real_path

LONGEST_LINE = 2**24  # characters. A verdict takes a few thousand
_MOST_BLANK_LINES = 1000  # in a row
_START = '{"format":1,"started":"'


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


def check_results_output(path: Path, *, inputs: Iterable[Path] = ()) -> None:
    """Raises UserError unless results may be written to `path`."""
    if path.suffix == ".gz":
        raise UserError(f"{path}: results are written as plain text, so that an interrupted run keeps them")
    check_output(path, "the results", is_results, inputs=inputs)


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


def name_aside(path: Path) -> Path:
    """The first free name of FILE.1, FILE.2 and so on. A pattern such as `*.jsonl` takes in none of them."""
    file = real_path(path) if path.is_symlink() else path
    names = (file.with_name(f"{file.name}.{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())


def _object_in(line: str) -> dict[str, Any]:
    """Empty unless the line is a JSON object."""
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
