"""Digests of the files that can change a verdict. Each takes whole folders, so a new file needs no mention here."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from opconform.harness import paths
from opconform.harness.errors import UserError
from opconform.harness.results_lines import is_results

# With these, every folder that is installed. tests/test_digests.py holds them to pyproject.toml.
DECIDING = ("backends", "cli", "expectations", "generator", "harness", "references", "specs", "templates")
BY_THEIR_INDEX = ("generated_tests",)  # a run may take its modules from another folder
AFTER_THE_VERDICT = ("reporting", "repro", "templates/report", "templates/repro")

_LEFTOVERS = ("__pycache__", "~", ".pyc", ".orig", ".rej", ".bak", ".log", "nohup.out")  # how their names end


def package_digest(*, without: tuple[str, ...] = ()) -> str:
    """Of the installed code and data, but for the folders `without`. A checkout and its wheel have the same."""
    return _package_digest(paths.ROOT, without)


@cache
def _package_digest(root: Path, without: tuple[str, ...]) -> str:
    return digest_of_files((file.relative_to(root).as_posix(), file) for file in package_files(root, without))


def package_files(root: Path, without: tuple[str, ...] = ()) -> list[Path]:
    left_out = {root / name for name in AFTER_THE_VERDICT}
    return [file for name in DECIDING if name not in without for file in _under(root / name, left_out.__contains__)]


def users_digest(location: Path) -> str:
    """Of a user's folder of specs, with its helpers and their data, wherever it lies. Results in it do not count.

    A lone spec may lie in any folder. So beside it count only the Python files, and the folders that it could import.
    """
    if location.is_dir():
        folder = location
        files = [file for file in _under(folder, _is_environment) if file.stat().st_size and not is_results(file)]
    else:
        folder, text = location.parent, location.read_bytes()
        beside = _under(folder, lambda each: os.fsencode(each.name) not in text and not (each / "__init__.py").exists())
        files = [location, *(file for file in beside if file.suffix == ".py")]
    return digest_of_files((file.relative_to(folder).as_posix(), file) for file in files)


def _is_environment(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").exists()


def digest_of_files(files: Iterable[tuple[str, Path]]) -> str:
    """Of each file's name and content, whatever their order."""
    digest = hashlib.sha256()
    for name, file in sorted(files):
        try:
            with file.open("rb", buffering=0) as content:
                digest.update(os.fsencode(name) + b"\0" + hashlib.file_digest(content, "sha256").digest())
        except OSError as error:
            raise UserError(f"cannot read {file} for the suite's digest: {error.strerror}") from None
    return digest.hexdigest()


def _under(top: Path, is_left_out: Callable[[Path], bool]) -> Iterator[Path]:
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
