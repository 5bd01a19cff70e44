"""Writing the files for other tools that go with a report: JUnit XML, the support matrix, and badges."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from opconform.common.files import check_output, replace_file, replacing
from opconform.reporting.columns import Column
from opconform.reporting.exports.badge import badge, badge_names, is_badge
from opconform.reporting.exports.junit import JUnit, is_junit
from opconform.reporting.exports.matrix import is_matrix, matrix
from opconform.reporting.results_file import FILTERED, PARTIAL
from opconform.reporting.series import series_of

JUNIT, MATRIX, BADGES = "junit.xml", "support.csv", "badges"


def exported_columns(columns: Sequence[Column]) -> list[Column]:
    """The last run of each backend, since these files have room for only one."""
    return list({column.label: column for column in columns}.values())


def check_exports(folder: Path, labels: Iterable[str] = ()) -> None:
    """Raises UserError if someone else's file is in the way of the XML, the CSV or these backends' badges."""
    check_output(folder / JUNIT, "the report", is_junit)
    check_output(folder / MATRIX, "the report", is_matrix)
    for name in badge_names(labels).values():
        check_output(folder / BADGES / name, "the report", is_badge)


def write_exports(folder: Path, columns: Sequence[Column], junit: JUnit) -> dict[str, str]:
    """Writes the files, and removes stale badges. Returns the address of each backend's badge. Raises OSError.

    `junit` has been given the columns' verdicts. If one column is partial, all the files say so.
    """
    partial = any(column.is_partial for column in columns)
    with replacing(folder / JUNIT) as file:
        junit.write(file, {column.label: column.version for column in columns}, partial=partial)
    replace_file(folder / MATRIX, matrix({column.label: column.scores for column in columns}, partial=partial).encode())
    names, limit = badge_names(column.label for column in columns), PARTIAL if partial else _narrowing(columns)
    for column in columns:
        name = series_of(column.label)
        title = name if name.endswith(column.version) else f"{name} {column.version}"
        warning = ", ".join(filter(None, [limit, "workers died" if column.deaths else ""]))
        replace_file(folder / BADGES / names[column.label], badge(title, column.scores, warning).encode())
    for other in (folder / BADGES).glob("*.svg"):
        if other.name not in names.values() and not other.is_symlink() and is_badge(other):
            other.unlink()
    return {label: f"{BADGES}/{name}" for label, name in names.items()}


def _narrowing(columns: Sequence[Column]) -> str:
    """What every badge says if some backend's figures are of less than the standard tier. Otherwise it is empty."""
    for column in columns:
        if column.is_filtered and not column.scores.unscored:
            return FILTERED if column.files[0].selection else "smoke tier"
    return ""
