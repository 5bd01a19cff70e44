"""The suite's digest, by which two runs are known to have had the same cases and the same judge."""

import ast
import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from opconform.common.digests import digest_of_files, files_under, package_digest
from opconform.harness.verdicts.reader import is_results

_HELPER = re.compile(r"beside\(__file__, (.*?\.py):\w+(['\"])\)")  # as a user's generated module names one


def suite_digest(modules: Mapping[str, Path], specs: Iterable[Path]) -> str:
    """The digest of the installed code and data, of a folder's generated `modules`, and of the user's specs."""
    helpers = (folder for module in modules.values() for folder in _folders_of_helpers(module))
    users = sorted({_users_digest(each) for each in {*specs, *helpers} if each.exists()})
    parts = [package_digest(), digest_of_files(modules.items()), *users]
    return f"sha256:{hashlib.sha256(' '.join(parts).encode()).hexdigest()}"


def _folders_of_helpers(module: Path) -> set[Path]:
    """Where the Python files lie that a module takes its references from, if it was generated from a user's spec."""
    named = _HELPER.findall(module.read_text(encoding="utf-8")) if module.parent.name == "user" else []
    return {(module.parent / ast.literal_eval(path + quote)).resolve().parent for path, quote in named}


def _users_digest(location: Path) -> str:
    """The digest of a user's folder of specs, with its helpers and their data, but without any results in it.

    A lone spec may lie in any folder. So beside it count only the Python files, and the folders that it could import.
    """
    if location.is_dir():
        folder = location
        files = [file for file in files_under(folder, _is_environment) if file.stat().st_size and not is_results(file)]
    else:
        folder, text = location.parent, location.read_bytes()
        beside = files_under(
            folder, lambda each: os.fsencode(each.name) not in text and not (each / "__init__.py").exists()
        )
        files = [location, *(file for file in beside if file.suffix == ".py")]
    return digest_of_files((file.relative_to(folder).as_posix(), file) for file in files)


def _is_environment(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").exists()
