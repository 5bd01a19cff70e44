"""Putting rendered files in place, so that a failure leaves the folder as it was."""

import re
from collections.abc import Mapping
from pathlib import Path

from opconform.common.errors import UserError, os_errors
from opconform.common.files import head_of, real_path, replace_files
from opconform.generator.index import INDEX, Index, load_index

# How generated files begin, in every release.
_INDEX = re.compile(r'\A\{\s*"format": 1,\s*"tier": "\w+",\s*"modules": \{')
_MODULE = re.compile(r'\A""".*\n\nGenerated from (.* by )?templates/\w+\.py\.j2\. Edit th\w+, then run `make generate`')


def _generated_earlier(out: Path) -> list[str]:
    """The modules that the folder's index lists. No other file is ever removed."""
    try:
        listed = load_index(out).modules
    except UserError:
        return []
    return [name for name in listed if name.endswith(".py") and _is_inside(out, name)]


def _is_inside(out: Path, name: str) -> bool:
    """Whether a name stays in the folder once its links are followed."""
    return "\0" not in name and real_path(out / name).is_relative_to(real_path(out))


def check_folder(out: Path) -> None:
    """Raises UserError if the index or conftest.py would replace someone else's file. Call it before the rendering."""
    with os_errors(f"cannot write to {out}"):
        for name in (INDEX, "conftest.py"):
            _check(out, name)


def _check(out: Path, name: str) -> None:
    if not _is_inside(out, name):
        raise UserError(f"{out / name} leads out of {out}, so it is not written")
    if (out / name).exists() and not _is_generated(out / name):
        raise UserError(f"{out / name} was not generated, so it is not replaced; choose another --out")


def _is_generated(file: Path) -> bool:
    return file.is_file() and bool((_INDEX if file.name == INDEX else _MODULE).search(head_of(file)))


def differences(out: Path, files: Mapping[str, str]) -> list[str]:
    """The files that writing would add, change or remove."""
    changed = [n for n, text in files.items() if not (out / n).is_file() or (out / n).read_bytes() != text.encode()]
    kept = Index.model_validate_json(files[INDEX]).modules
    return changed + [name for name in _generated_earlier(out) if name not in kept and (out / name).exists()]


def write(out: Path, files: Mapping[str, str]) -> list[str]:
    """Makes the folder hold these files, and returns the names of those that were added, changed or removed."""
    with os_errors(f"cannot write to {out}"):
        changed = differences(out, files)
        for name in changed:
            _check(out, name)
        replace_files({out / name: files[name].encode() for name in changed if name in files})
        for name in changed:
            if name not in files:
                (out / name).unlink()
    return changed
