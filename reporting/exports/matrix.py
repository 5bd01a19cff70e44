"""The support matrix as CSV: a row for each cell, and a column for each backend."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from opconform.common.files import head_of
from opconform.common.text import spreadsheet
from opconform.reporting.cells import Cell
from opconform.reporting.scores import CellState, Scores

_STATES = set(get_args(CellState))
_ROWS_CHECKED = 50


def matrix(scores: Mapping[str, Scores], *, partial: bool) -> str:
    """The file's text. `scores` are by the backend's label. One that ran only patterns gets no column."""
    scores = {label: each for label, each in scores.items() if each.unscored != "patterns only"}
    states = [each.states for each in scores.values()]
    names = [f"{label} (partial run)" if partial else label for label in scores]
    cells = sorted({cell for each in states for cell in each})
    rows: list[list[object]] = [[*Cell._fields, *names]]
    rows += [[*cell, *(each.get(cell, "not_run") for each in states)] for cell in cells]
    text = io.StringIO()
    csv.writer(text).writerows(map(spreadsheet, row) for row in rows)
    return text.getvalue()


def is_matrix(file: Path) -> bool:
    """Whether a file is a matrix that we wrote: it has our headings, and nothing but states under the backends."""
    headings, *rows = csv.reader(head_of(file).splitlines()[:_ROWS_CHECKED] or [""])
    axes = len(Cell._fields)
    return tuple(headings[:axes]) == Cell._fields and all(_STATES.issuperset(row[axes:]) for row in rows)
