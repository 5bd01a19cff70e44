"""The support matrix as CSV: a row for each cell, and a column for each backend. Its last rows describe the runs."""

import csv
import io
from collections import ChainMap
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from opconform.common.files import head_of
from opconform.common.text import spreadsheet
from opconform.reporting.cells import Cell
from opconform.reporting.columns import Column
from opconform.reporting.run_facts import run_facts
from opconform.reporting.scores import CellState

_STATES = set(get_args(CellState))
_ROWS_CHECKED = 50
_FACT = "# "  # how a row begins that describes the runs


def matrix(columns: Sequence[Column], *, partial: bool) -> str:
    """The matrix as CSV text. A backend that ran only patterns gets no column."""
    columns = [column for column in columns if column.has_operators]
    states = [ChainMap(*(each.states for each in column.scores.by_domain.values())) for column in columns]
    names = [f"{column.label} (partial run)" if partial else column.label for column in columns]
    cells = sorted({cell for each in states for cell in each})
    rows: list[list[object]] = [[*Cell._fields, *names]]
    rows += [[*cell, *(each.get(cell, "not_run") for each in states)] for cell in cells]
    facts = [run_facts(column) for column in columns]
    for title in dict.fromkeys(title for each in facts for title, fact in each.items() if fact):
        rows.append([f"{_FACT}{title}", *[""] * (len(Cell._fields) - 1), *(each[title] for each in facts)])
    text = io.StringIO()
    csv.writer(text).writerows(map(spreadsheet, row) for row in rows)
    return text.getvalue()


def is_matrix(file: Path) -> bool:
    """Whether a file is a matrix that we wrote: it has our headings, and nothing but states in the rows of cells."""
    lines = [line for line in head_of(file).splitlines()[:_ROWS_CHECKED] if not line.startswith(_FACT)]
    headings, *rows = csv.reader(lines or [""])
    axes = len(Cell._fields)
    return tuple(headings[:axes]) == Cell._fields and all(_STATES.issuperset(row[axes:]) for row in rows)
