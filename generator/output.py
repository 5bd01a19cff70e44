"""Putting rendered files in place, so that a failure leaves the folder as it was."""

import json
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.files import head_of, real_path
from opconform.generator.index import INDEX

# How our files begin.
_INDEX = re.compile(r'\A\{\s*"format": 1,\s*"tier": "\w+",\s*"modules": \{')
_MODULE = re.compile(r'\A""".*\n\nGenerated from (.* by )?templates/\w+\.py\.j2\. Edit th\w+, then run `make generate`')


def _generated_earlier(out: Path) -> list[str]:
    """Only these are ever replaced or removed."""
    try:
        listed = list(json.loads((out / INDEX).read_bytes())["modules"])
    except (OSError, ValueError, KeyError, TypeError):
        return []
    return [name for name in listed if isinstance(name, str) and name.endswith(".py") and _is_inside(out, name)]


def _is_inside(out: Path, name: str) -> bool:
    """A link in the folder may lead out of it."""
    return "\0" not in name and Path(os.path.realpath(out / name)).is_relative_to(os.path.realpath(out))


def check_folder(out: Path) -> None:
    """Raises UserError if the files that every rendering writes would replace someone else's. Call it before that."""
    try:
        for name in (INDEX, "conftest.py"):
            _check(out, name)
    except OSError as error:
        raise UserError(f"cannot write to {out}: {error.strerror}") from None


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
    kept = json.loads(files[INDEX])["modules"]
    return changed + [name for name in _generated_earlier(out) if name not in kept and (out / name).exists()]


def write(out: Path, files: Mapping[str, str]) -> list[str]:
    """Every new file is written aside first, and only then moved in."""
    try:
        changed = differences(out, files)
        for name in changed:
            _check(out, name)
        if not changed:
            return []
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".new-", dir=out) as aside:
            staged = {name: Path(aside, str(number)) for number, name in enumerate(changed) if name in files}
            for name, file in staged.items():
                file.write_bytes(files[name].encode())
            for name in changed:
                if name in staged:
                    (out / name).parent.mkdir(exist_ok=True)
                    staged[name].replace(real_path(out / name))
                else:
                    (out / name).unlink()
    except OSError as error:
        raise UserError(f"cannot write to {out}: {error.strerror}") from None
    return changed
