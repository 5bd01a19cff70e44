"""Digests of the files that can change a verdict. They take whole folders, so a new file needs no mention here."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from opconform.common import paths
from opconform.common.errors import os_errors

# These two lists name every installed folder but generated_tests, since a run may take its modules from another one.
DECIDING = (
    *("common", "references", "backends", "cases", "oracle", "claims", "generator", "harness", "workflows", "cli"),
    *("expectations", "specs", "templates"),
)
AFTER_THE_VERDICT = ("reporting", "workflows/repro", "workflows/triage", "templates/report", "templates/repro")

_LEFTOVERS = ("__pycache__", "~", ".pyc", ".orig", ".rej", ".bak", ".log", "nohup.out")  # how their names end


def package_digest(*, without: tuple[str, ...] = ()) -> str:
    """The digest of the installed code and data, leaving out the folders `without`. A checkout and its wheel agree."""
    return _package_digest(paths.ROOT, without)


@cache
def _package_digest(root: Path, without: tuple[str, ...]) -> str:
    return digest_of_files((file.relative_to(root).as_posix(), file) for file in package_files(root, without))


def package_files(root: Path, without: tuple[str, ...] = ()) -> list[Path]:
    """The files of the package that can change a verdict."""
    left_out = {root / name for name in AFTER_THE_VERDICT}
    return [
        file for name in DECIDING if name not in without for file in files_under(root / name, left_out.__contains__)
    ]


def digest_of_files(files: Iterable[tuple[str, Path]]) -> str:
    """A digest of the files' names and contents, whatever their order."""
    digest = hashlib.sha256()
    for name, file in sorted(files):
        with os_errors(f"cannot read {file} for the suite's digest"), file.open("rb", buffering=0) as content:
            digest.update(os.fsencode(name) + b"\0" + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


def files_under(top: Path, is_left_out: Callable[[Path], bool]) -> Iterator[Path]:
    """The regular files at any depth, through links. Hidden ones are passed over, as is what tools leave behind."""
    seen = {os.path.realpath(top)}
    for folder, folders, names in os.walk(top, followlinks=True):
        inner, folders[:] = sorted(filter(_counts, folders)), []
        for name in inner:
            if (real := os.path.realpath(path := Path(folder, name))) not in seen and not is_left_out(path):
                seen.add(real)
                folders.append(name)
        yield from filter(Path.is_file, (Path(folder, name) for name in filter(_counts, names)))


def _counts(name: str) -> bool:
    return not name.startswith((".", "#")) and not name.endswith(_LEFTOVERS)
