"""The digest of a user's specs, which is part of the suite's."""

import os
from pathlib import Path

from opconform.common.digests import digest_of_files, files_under
from opconform.harness.verdicts.reader import is_results


def users_digest(location: Path) -> str:
    """Of a user's folder of specs, with its helpers and their data, wherever it lies. Results in it do not count.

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
