"""Writing the files for other tools that go with a report: JUnit XML, the support matrix, and badges."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from opconform.common.files import check_output, replace_file, replacing
from opconform.reporting.columns import Column
from opconform.reporting.exports.badge import badge, badge_names, in_domain, is_badge
from opconform.reporting.exports.junit import JUnit, is_junit
from opconform.reporting.exports.matrix import is_matrix, matrix
from opconform.reporting.results_file import FILTERED, PARTIAL
from opconform.reporting.scores import Scores
from opconform.reporting.series import series_of

JUNIT, MATRIX, BADGES = "junit.xml", "support.csv", "badges"


def exported_columns(columns: Sequence[Column]) -> list[Column]:
    """The last run of each backend, since these files have room for only one."""
    return list({column.label: column for column in columns}.values())


class _Badge(NamedTuple):
    """The figures of one backend in one domain, which is empty for the default one."""

    column: Column
    domain: str
    scores: Scores


def _badges(columns: Sequence[Column]) -> dict[str, _Badge]:
    """Each badge by the name of its file."""
    names, found = badge_names(column.label for column in columns), {}
    for column in columns:
        found[names[column.label]] = _Badge(column, "", column.scores)
        for domain, scores in column.scores.domains.items():
            found[in_domain(names[column.label], domain)] = _Badge(column, domain, scores)
    return found


def check_exports(folder: Path, columns: Sequence[Column] = ()) -> None:
    """Raises UserError if someone else's file is in the way of the XML, the CSV or these backends' badges."""
    check_output(folder / JUNIT, "the report", is_junit)
    check_output(folder / MATRIX, "the report", is_matrix)
    for name in _badges(columns):
        check_output(folder / BADGES / name, "the report", is_badge)


def write_exports(folder: Path, columns: Sequence[Column], junit: JUnit) -> dict[str, str]:
    """Writes the files, and removes stale badges. Returns the address of each badge. Raises OSError.

    `junit` has been given the columns' verdicts. If one column is partial, all the files say so.
    """
    partial = any(column.is_partial for column in columns)
    with replacing(folder / JUNIT) as file:
        junit.write(file, {column.label: column.version for column in columns}, partial=partial)
    replace_file(folder / MATRIX, matrix(columns, partial=partial).encode())
    badges, limit = _badges(columns), PARTIAL if partial else _narrowing(columns)
    for file_name, (column, domain, scores) in badges.items():
        name = series_of(column.label)
        title = name if name.endswith(column.version) else f"{name} {column.version}"
        warning = ", ".join(filter(None, [limit, column.unusual_profile, "workers died" if column.deaths else ""]))
        replace_file(folder / BADGES / file_name, badge(title, scores, warning, domain).encode())
    for other in (folder / BADGES).glob("*.svg"):
        if other.name not in badges and not other.is_symlink() and is_badge(other):
            other.unlink()
    return {f"{each.column.label} {each.domain}".strip(): f"{BADGES}/{name}" for name, each in badges.items()}


def _narrowing(columns: Sequence[Column]) -> str:
    """What every badge says if some backend's figures are of less than the standard tier. Otherwise it is empty."""
    for column in columns:
        if column.is_filtered and not all(each.unscored for each in column.scores.by_domain.values()):
            return FILTERED if column.files[0].selection else "smoke tier"
    return ""
