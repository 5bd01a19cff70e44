"""The files for other tools that go with a report: JUnit XML, the support matrix, and badges."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Self

from opconform.common.errors import UserError
from opconform.common.files import check_output
from opconform.reporting.exports.badge import badge, file_name, is_badge
from opconform.reporting.exports.junit import JUnit, is_junit
from opconform.reporting.exports.matrix import is_matrix, matrix
from opconform.reporting.files import replacing
from opconform.reporting.runs import read_provenance, series_of
from opconform.reporting.scores import Scores

JUNIT, MATRIX, BADGES = "junit.xml", "support.csv", "badges"


def check_exports(folder: Path, labels: Iterable[str] = ()) -> None:
    """Raises UserError if a file of someone else's is in the way of these, or of these backends' badges."""
    check_output(folder / JUNIT, "the report", is_junit)
    check_output(folder / MATRIX, "the report", is_matrix)
    for name in _badge_names(labels).values():
        check_output(folder / BADGES / name, "the report", is_badge)


def _badge_names(labels: Iterable[str]) -> dict[str, str]:
    """The name of each backend's file."""
    names: dict[str, str] = {}
    for label in sorted(labels, key=len):  # a plain label keeps the plain address, which others link to
        name, taken = series_of(label), names.values()
        names[label] = file_name(name if file_name(name, ()) not in taken else label, taken)
    return names


class Exports:
    """Takes verdicts one at a time, and writes the files when its block ends without an error."""

    def __init__(self, folder: Path, provenance: Mapping[str, Any], *, partial: bool = False) -> None:
        self.partial = partial
        self.badges: dict[str, str] = {}  # each backend's, from the folder
        self._folder, self._provenance = folder, read_provenance(provenance, "the provenance")
        self._scores = {backend.name: Scores() for backend in self._provenance.backends}
        check_exports(folder, self._scores)
        self._junit, self._count = JUnit(), 0
        self._dying: set[str] = set()  # backends with a death that no case is blamed for

    def add(self, record: Mapping[str, Any]) -> None:
        if record["backend"] not in self._scores:
            self._scores[record["backend"]] = Scores()
        self._scores[record["backend"]].add(record)
        self._count += 1
        if record.get("deaths"):
            self._dying.add(record["backend"])
        try:
            self._junit.add(record)
        except OSError as error:
            raise UserError(f"cannot write a temporary file for {JUNIT}: {error.strerror}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with closing(self._junit):
            if failure is None:
                self._write()

    def _write(self) -> None:
        check_exports(self._folder, self._scores)  # the verdicts may name backends that the provenance does not
        self.partial |= self._count < self._provenance.planned
        versions = {label: self._provenance.version_of(label) for label in self._scores}
        with replacing(self._folder / JUNIT) as file:
            self._junit.write(file, versions, partial=self.partial)
        with replacing(self._folder / MATRIX) as file:
            file.write(matrix(self._scores, partial=self.partial).encode())
        self._write_badges(versions)

    def _write_badges(self, versions: Mapping[str, str]) -> None:
        scope = self._provenance.scope
        caveat = "filtered run" if scope.selection else "smoke tier" if scope.tier == "smoke" else ""
        names = _badge_names(self._scores)
        for label, chosen in names.items():
            name, version = series_of(label), versions[label]
            title = name if name.endswith(version) else f"{name} {version}"
            warnings = ["partial run" if self.partial else caveat, "workers died" if label in self._dying else ""]
            with replacing(self._folder / BADGES / chosen) as file:
                file.write(badge(title, self._scores[label], ", ".join(filter(None, warnings))).encode())
            self.badges[label] = f"{BADGES}/{chosen}"
        for other in (self._folder / BADGES).glob("*.svg"):
            if other.name not in names.values() and not other.is_symlink() and is_badge(other):
                other.unlink()
