"""Finding the YAML files under a path, and refusing what cannot be read as a file."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from opconform.common.errors import UserError
from opconform.common.paths import shown


def yaml_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files under a folder. Hidden ones are passed over, and links are followed."""
    try:
        return sorted(_under(path, set())) if stat.S_ISDIR(path.stat().st_mode) else [regular_file(path)]
    except OSError as error:
        raise inaccessible(error, path) from None


def _under(folder: Path, seen: set[str]) -> Iterator[Path]:
    """The YAML files at any depth. `seen` has the folders read so far, since links may lead to one again."""
    if (real := os.path.realpath(folder)) not in seen:
        seen.add(real)
        for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
            if path.is_dir():
                yield from _under(path, seen)
            elif path.suffix.lower() in (".yaml", ".yml"):
                yield regular_file(path)


def regular_file(path: Path) -> Path:
    """Returns the path, unless it is a folder, a device or a pipe, whose reading may never end."""
    if not stat.S_ISREG(mode := path.stat().st_mode):
        raise UserError(f"{shown(path)}: {'a folder' if stat.S_ISDIR(mode) else 'a pipe or a device'}, not a file")
    return path


def inaccessible(error: OSError, path: Path) -> UserError:
    """The error to show for a path that could not be opened."""
    reason = "no such file or folder" if isinstance(error, FileNotFoundError) else error.strerror
    return UserError(f"{shown(Path(error.filename or path))}: {reason}")
